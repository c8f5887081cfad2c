// Package trailgame holds what the features of Trail of Cthulhu share, and the
// commands that show how a game stands: its settings, sheets and party.
package trailgame

import (
	"cmp"

	"whisperer/internal/chat"
	"whisperer/internal/commands/deck"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// Table returns what the rules need to know of this turn.
func Table(t *game.Turn, visibility view.Visibility) (trail.Table, error) {
	settings, err := feature.TrailSettings.Load(t)
	if err != nil {
		return trail.Table{}, err
	}
	boundaries, err := deck.Boundaries(t)
	return trail.Table{Settings: *settings, Dice: t.Dice, Token: t.Token, Visibility: visibility, Boundaries: boundaries}, err
}

// Rule is something that happens to one investigator.
type Rule func(inv *trail.Investigator, at trail.Table) ([]view.View, error)

// Play applies a rule to the investigator whom the request means, and tells
// what came of it with the request's visibility.
func Play(t *game.Turn, req chat.Request, rule Rule) error {
	inv, err := feature.Investigator(t, req)
	if err != nil {
		return err
	}
	return PlayFor(t, inv, feature.Visibility(req), rule)
}

// PlayFor is Play for an investigator whom the handler has loaded.
func PlayFor(t *game.Turn, inv *game.Investigator, visibility view.Visibility, rule Rule) error {
	at, err := Table(t, visibility)
	if err != nil {
		return err
	}
	views, err := rule(inv.Trail, at)
	t.TellAs(inv, visibility, views...)
	return err
}

// Aid applies a rule by which one investigator tends another. A private result is
// told to the patient's player, and shown to the helper's. Figures that the helper
// may not see go to the patient's player and the Keeper alone.
func Aid(t *game.Turn, req chat.Request, patient *game.Investigator, rule func(trail.Table) (trail.Care, error)) error {
	visibility := feature.Visibility(req)
	at, err := Table(t, visibility)
	if err != nil {
		return err
	}
	care, err := rule(at)
	if err != nil {
		return err
	}
	if visibility == view.ToPlayer && !t.IsKeeper() && patient.Who.Player != t.Caller.User {
		t.Reply(cmp.Or(care.Blind, care.Full))
	}
	if care.Blind != nil && !visibility.Hidden() {
		t.Tell(patient, care.Blind)
		visibility = view.ToPlayer
	}
	t.TellAs(patient, visibility, care.Full)
	return nil
}
