package sanity

import (
	"slices"

	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// AfterUndo shows a bout that an undo or a redo has wound back, and retires the table's
// card of one that is gone or hidden again.
func AfterUndo(t *game.Turn, restored game.Restored) error {
	for _, id := range restored.Investigators {
		tableSaw := slices.ContainsFunc(restored.Shown[id], view.IsBoutCard)
		if !tableSaw && !slices.ContainsFunc(restored.Confided[id], view.IsBoutCard) {
			continue
		}
		if err := mendBout(t, id, tableSaw); err != nil {
			return err
		}
	}
	return nil
}

func mendBout(t *game.Turn, id int, tableSaw bool) error {
	inv, err := t.Load(id)
	if err != nil {
		return err
	}
	running, visibility := inv.CoC.InBout(), inv.CoC.BoutVisibility()
	if tableSaw && (!running || visibility.Hidden()) {
		t.RetireUndone(inv, view.BoutRound{Who: inv.Who}.Slot())
	}
	if !running || !tableSaw && !visibility.Hidden() {
		return nil
	}
	p, err := Play(t)
	t.TellAs(inv, visibility, inv.CoC.ShowBout(p)...)
	return err
}
