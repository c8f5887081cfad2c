// Package offers brings back the buttons of choices that are open again, or that
// the table has only now heard of.
package offers

import (
	"cmp"
	"slices"

	"whisperer/internal/commands/deck"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// Of returns the choices that are open to an investigator, but for a bout's.
func Of(t *game.Turn, inv *game.Investigator) ([]view.Offering, error) {
	if inv == nil || inv.Retired {
		return nil, nil
	}
	if inv.Trail != nil {
		boundaries, err := deck.Boundaries(t)
		return inv.Trail.Offerings(trail.Table{Boundaries: boundaries}), err
	}
	rules, err := game.CoCSettings.Load(t)
	if err != nil {
		return nil, err
	}
	all, challenge := inv.CoC.Offerings(*rules), inv.CoC.Sheet.Challenge
	if challenge.Token == 0 {
		return all, nil
	}
	opponent, err := t.LoadIfThere(challenge.Opponent)
	if opponent != nil {
		all = append(all, view.Offering{Action: view.ActionOppose, Token: challenge.Token, Card: challenge.Card(inv.Who, opponent.Who)})
	}
	return all, err
}

// AfterUndo offers again each choice that an undo or a redo has reopened.
func AfterUndo(t *game.Turn, restored game.Restored) error {
	var renewed []view.Offering
	for _, id := range restored.Investigators {
		inv, err := t.Load(id)
		if err != nil {
			return err
		}
		now, err := Of(t, inv)
		former, formerErr := Of(t, restored.Former[id])
		if err = cmp.Or(err, formerErr); err != nil {
			return err
		}
		for _, o := range now {
			// Both sides of a contest hold one choice, and share its card.
			_, shared := o.Card.(view.OpposedRoll)
			if slices.ContainsFunc(former, o.Same) || shared && slices.ContainsFunc(renewed, o.Same) {
				continue
			}
			if err := renew(t, restored, inv, o); err != nil {
				return err
			}
			renewed = append(renewed, o)
		}
	}
	return nil
}

// renew tells an offer only to those who saw something undone, and the table as it knows it.
func renew(t *game.Turn, restored game.Restored, inv *game.Investigator, o view.Offering) error {
	id := inv.Who.ID
	if _, public := o.Card.(view.Public); !public {
		if !restored.Redone { // A redo brings back the note itself.
			t.Tell(inv, o.Card)
		}
		return nil
	}
	visibility := game.Visibility(o.Visibility, inv)
	if !visibility.Hidden() && len(restored.Shown[id]) > 0 {
		if told, err := tellAsKnown(t, inv, o); told || err != nil {
			return err
		}
	}
	if visibility == view.ToKeeper || len(restored.Confided[id]) > 0 {
		t.TellAs(inv, visibility.Narrowed(view.ToPlayer), o.Card)
	}
	return nil
}

func tellAsKnown(t *game.Turn, inv *game.Investigator, o view.Offering) (bool, error) {
	known, err := inv.AsToldIn(t.RoomOfUndone(inv))
	if err != nil {
		return false, err
	}
	all, err := Of(t, known)
	at := slices.IndexFunc(all, o.Same)
	if at >= 0 {
		t.TellAs(inv, view.ToTable, all[at].Card)
	}
	return at >= 0, err
}
