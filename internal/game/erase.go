package game

import (
	"context"
	"errors"
	"time"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// How long things are kept.
const (
	// Grace is how long a campaign outlives the bot's removal from its server.
	Grace = 30 * 24 * time.Hour
	// requestMemory is how long a request's id is kept, to refuse a repeat.
	requestMemory = 24 * time.Hour
	// limbo is how long a detached campaign's row stays: time for its import to
	// finish, or for the news of its deletion to be posted.
	limbo = 24 * time.Hour
	// scrubPatience is how long a user waits for the traces of a deletion to be cleared.
	scrubPatience = 15 * time.Second
)

// afterCommit is the part of a request that is too long for one transaction. It runs
// once the turn is committed, in steps short enough to keep no other table
// waiting, and ends by playing req as a second turn that gives the answer.
type afterCommit func(ctx context.Context, g *Game, req Request) (Outcome, error)

// detach puts a campaign in limbo.
func detach(tx *store.Tx, campaign int64, now time.Time) error {
	return tx.Detach(campaign, now.Add(limbo-Grace).UnixMilli())
}

// DeleteCampaign deletes the turn's campaign, posts the notice at its table, and
// runs then as a turn of its own.
func (t *Turn) DeleteCampaign(notice view.Public, then func(*Turn) error) {
	c := t.Campaign
	t.write(func(tx *store.Tx) error {
		return errors.Join(detach(tx, c.ID, t.Now), announce(tx, c.ID, c.Table, notice, t.Now))
	})
	t.Campaign, t.outcome.queued = nil, true
	t.afterCommit = func(ctx context.Context, g *Game, req Request) (Outcome, error) {
		if g.purge(ctx, c.ID) == nil { // The campaign is gone for its users. What is left, Sweep takes.
			g.scrub(ctx)
		}
		req.ReadOnly = true
		return g.Play(context.WithoutCancel(ctx), req, then)
	}
}

// announce posts a card that is in no journal.
func announce(tx *store.Tx, campaign int64, channel string, v view.Public, now time.Time) error {
	d, err := newDelivery(v, now)
	if err != nil || channel == "" {
		return err
	}
	d.Campaign, d.Address = campaign, store.ChannelAddress(channel)
	_, err = tx.Enqueue(d)
	return err
}

// purge empties a detached campaign.
func (g *Game) purge(ctx context.Context, campaign int64) error {
	return g.inSteps(ctx, func(tx *store.Tx) (bool, error) { return tx.PurgeSome(campaign) })
}

// scrub clears the traces of what has been deleted, and reports whether that was done in
// good time. If not, the program's own calls to Store.Scrub finish it.
func (g *Game) scrub(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, scrubPatience)
	defer cancel()
	return g.store.Scrub(ctx) == nil
}

// erase deletes a campaign that is not in play. Detaching it first keeps it from coming back
// half deleted, and has the next Sweep finish the job should this be cut short.
func (g *Game) erase(ctx context.Context, campaign int64) error {
	if err := g.store.Write(ctx, func(tx *store.Tx) error { return tx.Detach(campaign, 0) }); err != nil {
		return err
	}
	if err := g.purge(ctx, campaign); err != nil {
		return err
	}
	defer g.scrub(ctx)
	return g.store.Write(ctx, func(tx *store.Tx) error { return tx.DeleteCampaign(campaign) })
}

// Expiry names a campaign that has outlived its Grace.
type Expiry struct {
	Campaign int64
	Guild    string
}

// Sweep deletes the campaigns whose Grace has run out, and returns them. It also deletes
// whatever an interrupted import or deletion left behind, and old requests' ids. Call it hourly.
func (g *Game) Sweep(ctx context.Context) (expired []Expiry, err error) {
	for {
		var c *store.Campaign
		err := g.store.Write(ctx, func(tx *store.Tx) (err error) {
			if c, err = tx.LeftBefore(g.now().Add(-Grace).UnixMilli()); err != nil || c == nil {
				return err
			}
			return tx.Detach(c.ID, 0) // In the same commit, since play would keep it.
		})
		if err != nil {
			return expired, err
		}
		if c == nil {
			break
		}
		if c.Guild != "" {
			expired = append(expired, Expiry{Campaign: c.ID, Guild: c.Guild})
		}
		if err := g.erase(ctx, c.ID); err != nil {
			return expired, err
		}
	}
	return expired, g.inSteps(ctx, func(tx *store.Tx) (bool, error) { return tx.DropSomeRequests(g.now().Add(-requestMemory).UnixMilli()) })
}
