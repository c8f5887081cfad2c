package game

import (
	"context"
	"slices"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// The quotas on what is stored, in bytes. A table that plays every week stores about
// a hundredth of MaxCampaignSize in a year.
const (
	MaxCampaignSize = 400 << 20
	MaxServerSize   = 4 << 30
)

// quotaMargin is for turns that change no sheet, so that a full campaign can still undo,
// resume play and change its Keepers.
const quotaMargin = 1 << 20

// rowSize is about what a row and its indexes take besides their JSON.
const rowSize = 100

// change is one step of a turn's change set. It only writes, and may be run again.
type change func(*store.Tx) error

// step is part of a write that may be too long for one commit. It reports whether there may be more.
type step func(*store.Tx) (more bool, err error)

// write adds to the turn's change set.
func (t *Turn) write(c change) { t.changes = append(t.changes, c) }

// writeInSteps adds a first step to the change set. Any others follow the turn's answer.
func (t *Turn) writeInSteps(s step) {
	rest := &remainder{step: s}
	t.outcome.rests = append(t.outcome.rests, rest)
	t.write(func(tx *store.Tx) (err error) {
		rest.needed, err = s(tx)
		return err
	})
}

type remainder struct {
	step   step
	needed bool
}

// inSteps repeats a step for as long as there may be more to do.
func (g *Game) inSteps(ctx context.Context, s step) (err error) {
	for more := true; more && err == nil; {
		err = g.store.Write(ctx, func(tx *store.Tx) (err error) {
			more, err = s(tx)
			return err
		})
	}
	return err
}

// guard puts first in the change set the checks that the request is new, and that the
// campaigns that it read are as they were. Found is the one in which the turn began.
func (t *Turn) guard(found *Campaign) error {
	var checks []change
	if !t.request.resumed && (!t.request.ReadOnly || len(t.changes) > 0) {
		checks = append(checks, t.claim)
	}
	for _, c := range slices.Compact([]*Campaign{found, t.Campaign}) {
		// A campaign may have been read twice, and one that is new has no version.
		if c == nil || c.ID == 0 || t.request.ReadOnly || c != t.Campaign && t.Campaign != nil && c.ID == t.Campaign.ID {
			continue
		}
		var grown int64
		if c == t.Campaign {
			grown = t.grown
		}
		checks = append(checks, func(tx *store.Tx) error { return tx.Advance(c.ID, c.version, grown) })
	}
	if found != nil && found.expiring && found.Guild == t.Caller.Guild {
		checks = append(checks, func(tx *store.Tx) error { return tx.CancelExpiry(found.Guild) })
	}
	t.changes = append(checks, t.changes...)
	return t.checkQuota()
}

func (t *Turn) claim(tx *store.Tx) error {
	fresh, err := tx.ClaimRequest(int64(t.Token), t.Now.UnixMilli())
	if err == nil && !fresh {
		return ErrRepeated
	}
	return err
}

// commit runs on the writer.
func commit(tx *store.Tx, changes []change) error {
	for _, c := range changes {
		if err := c(tx); err != nil {
			return err
		}
	}
	return nil
}

func (t *Turn) checkQuota() error {
	c := t.Campaign
	switch {
	case c == nil || t.grown <= 0 || t.request.Urgent:
		return nil
	case !t.undoable && c.size+t.grown <= MaxCampaignSize+quotaMargin:
		return t.checkServerQuota(quotaMargin)
	case c.size+t.grown > MaxCampaignSize:
		return view.Refuse("**%s** has stored its limit of %d MiB, so nothing was changed. Start a new campaign, "+
			"and bring each investigator over with `/investigator export`.", c.Name, MaxCampaignSize>>20)
	}
	return t.checkServerQuota(0)
}

// checkServerQuota adds up a server's campaigns only when this one passes a whole MiB.
func (t *Turn) checkServerQuota(margin int64) error {
	if size := t.Campaign.size; size>>20 == (size+t.grown)>>20 {
		return nil
	}
	left, err := t.roomOnServer()
	if err == nil && t.grown > left+margin {
		return serverFull()
	}
	return err
}

// roomOnServer returns how many more bytes the server's campaigns may store.
func (t *Turn) roomOnServer() (int64, error) {
	guild := t.Caller.Guild
	if t.away {
		guild = t.Campaign.Guild
	}
	size, err := t.read.SizeOfGuild(guild)
	return MaxServerSize - size, err
}

func serverFull() error {
	return view.Refuse("That would take this server's campaigns past their limit of %d GiB, so nothing was changed. "+
		"`/campaign delete` makes room.", MaxServerSize>>30)
}
