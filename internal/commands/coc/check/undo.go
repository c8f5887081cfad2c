package check

import (
	"errors"
	"slices"

	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// AfterUndo offers again the push, the Luck or the contest that an undo has reopened.
func AfterUndo(t *game.Turn, restored game.Restored) error {
	for _, id := range restored.Investigators {
		shown := restored.Shown[id]
		if !slices.ContainsFunc(slices.Concat(shown, restored.Confided[id]), settlesAChoice) {
			continue
		}
		inv, err := t.Load(id)
		if err == nil {
			err = errors.Join(reopenSetback(t, inv, shown), reopenChallenge(t, inv, shown))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func settlesAChoice(k view.Kind) bool {
	return k == view.SkillCheck{}.Kind() || k == view.LuckBought{}.Kind() || k == view.OpposedRoll{}.Kind()
}

// reopenSetback posts nothing at a table that saw no roll undone, which would
// tell it of a hidden one.
func reopenSetback(t *game.Turn, inv *game.Investigator, shown []view.Kind) error {
	rules, err := feature.CoCSettings.Load(t)
	if err != nil {
		return err
	}
	if visibility := inv.CoC.Sheet.Setback.Check.Visibility; visibility.Hidden() || slices.ContainsFunc(shown, settlesAChoice) {
		t.TellAs(inv, visibility, inv.CoC.ShowSetback(*rules)...)
	}
	return nil
}

func reopenChallenge(t *game.Turn, inv *game.Investigator, shown []view.Kind) error {
	challenge := inv.CoC.Sheet.Challenge
	if challenge.Token == 0 || !slices.Contains(shown, view.OpposedRoll{}.Kind()) {
		return nil
	}
	seats, err := t.Roster()
	if at := slices.IndexFunc(seats, func(s game.Seat) bool { return s.ID == challenge.Opponent }); at >= 0 {
		t.Tell(inv, inv.CoC.Challenge(challenge, seats[at].Who)...)
	}
	return err
}
