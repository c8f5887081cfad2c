package game

import (
	"context"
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
)

// sequel is the part of a request that is too long for one transaction. It runs
// once the turn is committed, in steps short enough to keep no other table
// waiting, and ends by playing req as a second turn that gives the answer.
type sequel func(ctx context.Context, g *Game, req Request) (Outcome, error)

// detach puts a campaign in limbo.
func detach(tx *store.Tx, campaign int64, now time.Time) error {
	return tx.Detach(campaign, now.Add(limbo-Grace).UnixMilli())
}

// DeleteCampaign deletes the turn's campaign, posts the notice at its table, and
// runs then as a turn of its own.
func (t *Turn) DeleteCampaign(notice view.Public, then func(*Turn) error) error {
	c := t.Campaign
	if err := detach(t.tx, c.ID, t.Now); err != nil {
		return err
	}
	if err := announce(t.tx, c.ID, c.Table, notice, t.Now); err != nil {
		return err
	}
	t.Campaign = nil
	t.sequel = func(ctx context.Context, g *Game, req Request) (Outcome, error) {
		g.wakeOutbox()
		_ = g.purge(ctx, c.ID) // The campaign is gone for its users. What is left, Sweep takes.
		req.ReadOnly = true
		return g.Play(context.WithoutCancel(ctx), req, then)
	}
	return nil
}

// announce posts a card that is in no journal.
func announce(tx *store.Tx, campaign int64, channel string, v view.Public, now time.Time) error {
	d, err := newDelivery(campaign, v, now)
	if err != nil || channel == "" {
		return err
	}
	d.Address = store.ChannelAddress(channel)
	_, err = tx.Enqueue(d)
	return err
}

// inSteps repeats a write for as long as it reports that there may be more to do.
func (g *Game) inSteps(ctx context.Context, step func(*store.Tx) (more bool, err error)) (err error) {
	for more := true; more && err == nil; {
		err = g.store.Write(ctx, func(tx *store.Tx) (err error) {
			more, err = step(tx)
			return err
		})
	}
	return err
}

// purge empties a detached campaign.
func (g *Game) purge(ctx context.Context, campaign int64) error {
	if err := g.inSteps(ctx, func(tx *store.Tx) (bool, error) { return tx.PurgeSome(campaign) }); err != nil {
		return err
	}
	return g.store.Scour(ctx)
}

// Sweep deletes the campaigns whose Grace has run out, whatever an interrupted
// import or deletion left behind, and old requests' ids. Call it hourly.
func (g *Game) Sweep(ctx context.Context) error {
	now, deleted := g.now(), false
	err := g.inSteps(ctx, func(tx *store.Tx) (bool, error) {
		expired, err := tx.LeftBefore(now.Add(-Grace).UnixMilli())
		if err != nil {
			return false, err
		}
		if expired == 0 {
			return tx.DropSomeRequests(now.Add(-requestMemory).UnixMilli())
		}
		deleted = true
		return true, expire(tx, expired)
	})
	if err != nil || !deleted {
		return err
	}
	return g.store.Scour(ctx)
}

// expire takes one step in deleting a campaign. Detaching it first keeps it from
// coming back half deleted, should the bot return to its server.
func expire(tx *store.Tx, campaign int64) error {
	if err := tx.Detach(campaign, 0); err != nil {
		return err
	}
	if some, err := tx.PurgeSome(campaign); some || err != nil {
		return err
	}
	return tx.DeleteCampaign(campaign)
}
