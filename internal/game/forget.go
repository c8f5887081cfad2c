package game

import (
	"context"
	"errors"
	"slices"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// Holdings says what forgetting the caller would delete.
func (t *Turn) Holdings() (view.ForgetOffer, error) {
	var offer view.ForgetOffer
	ids, err := t.read.CampaignsHolding(t.Caller.User)
	if err != nil {
		return offer, err
	}
	for _, id := range ids {
		s, err := stakeIn(t.read, id, t.Caller.User)
		if err != nil {
			return offer, err
		}
		offer.Campaigns++
		offer.Investigators = append(offer.Investigators, s.investigators...)
		switch {
		case s.lastKeeper && s.others:
			offer.Keeperless = append(offer.Keeperless, s.campaign.Name)
		case s.lastOfAll():
			offer.Deserted = append(offer.Deserted, s.campaign.Name)
		}
	}
	return offer, nil
}

// Mention records that the campaign is about to store a user's id, so that they can be
// forgotten even if they never play.
func (t *Turn) Mention(user string) {
	t.write(func(tx *store.Tx) error { return tx.AddMember(t.Campaign.ID, user) })
}

// stake is a user's part in a campaign.
type stake struct {
	campaign      *store.Campaign
	investigators []view.Who
	lastKeeper    bool
	// others says that someone else keeps the campaign or has an investigator in it.
	others bool
}

// lastOfAll is never true of a campaign in limbo, which may be only half imported.
func (s stake) lastOfAll() bool {
	return !s.others && (s.lastKeeper || len(s.investigators) > 0) && s.campaign.Guild != ""
}

func stakeIn(read *store.Snapshot, campaign int64, user string) (s stake, err error) {
	if s.campaign, err = read.Campaign(campaign); err != nil || s.campaign == nil {
		return s, err
	}
	keepers := s.campaign.Keepers()
	s.lastKeeper = slices.Equal(keepers, []string{user})
	s.others = len(keepers) > 0 && !s.lastKeeper
	rows, err := read.Roster(campaign)
	for _, row := range rows {
		if row.Player == user {
			s.investigators = append(s.investigators, whoOf(row))
		} else if row.Player != "" {
			s.others = true
		}
	}
	return s, err
}

// Forgetting says how far forgetting a user got.
type Forgetting int

// The ends of forgetting.
const (
	// PartlyForgotten needs another run. Every campaign still works.
	PartlyForgotten Forgetting = iota
	// ForgottenButForTraces has deleted everything. Copies in the files' unused space go by themselves.
	ForgottenButForTraces
	Forgotten
)

// Forget deletes the caller's data in every campaign, and runs then as a turn of its own.
func (t *Turn) Forget(then func(*Turn, Forgetting) error) {
	t.afterCommit = func(ctx context.Context, g *Game, req Request) (Outcome, error) {
		result, _, err := g.Forget(ctx, req.Caller.User)
		req.ReadOnly = true
		out, answerErr := g.Play(context.WithoutCancel(ctx), req, func(t *Turn) error { return then(t, result) })
		out.Failure = err
		return out, answerErr
	}
}

// Forget deletes a user's data in every campaign, and returns how many held any.
func (g *Game) Forget(ctx context.Context, user string) (result Forgetting, campaigns int, err error) {
	defer g.wakeOutbox()
	var ids []int64
	err = g.store.Read(ctx, func(read *store.Snapshot) (err error) {
		ids, err = read.CampaignsHolding(user)
		return err
	})
	for _, id := range ids {
		if err == nil {
			err = g.forgetIn(ctx, id, user)
		}
	}
	switch {
	case err != nil:
		return PartlyForgotten, len(ids), err
	case !g.scrub(ctx):
		return ForgottenButForTraces, len(ids), nil
	}
	return Forgotten, len(ids), nil
}

// forgetIn works through the journal from its start. The step that reaches its end
// deletes the investigators too, so nothing new can be told of them in between.
func (g *Game) forgetIn(ctx context.Context, campaign int64, user string) error {
	r := redactorFor(user)
	person := store.Person{Campaign: campaign, User: user, Mention: r.mention}
	var span store.Span
	var deserted bool
	for more := true; more; {
		done := span.Last
		err := g.writeBetweenTurns(ctx, campaign, func(tx *store.Tx) (err error) {
			if span, more, err = tx.NextSpan(campaign, done); err == nil {
				err = forgetSpan(tx, person, span, r)
			}
			if err == nil && !more {
				deserted, err = g.forgetTheRest(tx, person, r)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	if !deserted {
		return nil
	}
	return g.purge(ctx, campaign)
}

// writeBetweenTurns changes a campaign from outside it, taking turns with its table.
func (g *Game) writeBetweenTurns(ctx context.Context, campaign int64, c change) error {
	l := lane{kind: writeLane, campaign: campaign}
	if err := g.lanes.enter(ctx, l); err != nil {
		return err
	}
	defer g.lanes.leave(l)
	return g.store.Write(ctx, func(tx *store.Tx) error { return errors.Join(tx.Touch(campaign), c(tx)) })
}

func forgetSpan(tx *store.Tx, person store.Person, span store.Span, r redactor) error {
	events, err := tx.EventsOf(person, span)
	if err != nil {
		return err
	}
	for _, e := range events {
		if e.Theirs || r.about(e.Body) {
			err = tx.DeleteEvent(person.Campaign, e.Event)
		} else {
			e.Body, e.Marks = r.redact(e.Body), r.redact(e.Marks)
			err = tx.RewriteEvent(e.Event)
		}
		if err != nil {
			return err
		}
	}
	return tx.ForgetInSpan(person, span, r.redact)
}

// forgetTheRest detaches a campaign in which nobody is left. One that has players
// but no Keeper waits for someone with Manage Server to name another.
func (g *Game) forgetTheRest(tx *store.Tx, person store.Person, r redactor) (deserted bool, err error) {
	s, err := stakeIn(&tx.Snapshot, person.Campaign, person.User)
	if err != nil {
		return false, err
	}
	switch err := tx.ForgetOutsideJournal(person, r.redact, r.redactNote); {
	case err != nil:
		return false, err
	case s.lastOfAll():
		return true, detach(tx, person.Campaign, g.now())
	case s.lastKeeper:
		return false, announce(tx, person.Campaign, s.campaign.Table, view.KeeperGone{}, g.now())
	}
	return false, nil
}
