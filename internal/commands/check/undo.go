package check

import (
	"slices"

	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// AfterUndo offers again the push, the Luck or the contest that an undo has reopened.
func AfterUndo(t *game.Turn, restored game.Restored) error {
	for _, id := range restored.Investigators {
		if shown := restored.Shown[id]; slices.ContainsFunc(shown, settlesAChoice) {
			if err := reopen(t, id, shown); err != nil {
				return err
			}
		}
	}
	return nil
}

func settlesAChoice(k view.Kind) bool {
	return k == view.SkillCheck{}.Kind() || k == view.LuckBought{}.Kind() || k == view.OpposedRoll{}.Kind()
}

func reopen(t *game.Turn, id int, undone []view.Kind) error {
	inv, err := t.Load(id)
	if err != nil {
		return err
	}
	rules, err := feature.CoCSettings.Load(t)
	if err != nil {
		return err
	}
	t.TellAs(inv, inv.CoC.Sheet.Setback.Check.Visibility, inv.CoC.ShowSetback(*rules)...)
	challenge := inv.CoC.Sheet.Challenge
	if challenge.Token == 0 || !slices.Contains(undone, view.OpposedRoll{}.Kind()) {
		return nil
	}
	seats, err := t.Roster()
	if at := slices.IndexFunc(seats, func(s game.Seat) bool { return s.ID == challenge.Opponent }); at >= 0 {
		t.Tell(inv, inv.CoC.Challenge(challenge, seats[at].Who)...)
	}
	return err
}
