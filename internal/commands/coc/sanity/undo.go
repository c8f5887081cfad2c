package sanity

import (
	"slices"

	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

// AfterUndo brings the cards of bouts and of Pulp Luck into line with an undo.
func AfterUndo(t *game.Turn, restored game.Restored) error {
	for _, id := range restored.Investigators {
		undone := slices.Concat(restored.Shown[id], restored.Confided[id])
		if slices.ContainsFunc(undone, view.IsBoutCard) {
			if err := mendBout(t, id, slices.ContainsFunc(restored.Shown[id], view.IsBoutCard)); err != nil {
				return err
			}
		}
		if slices.Contains(undone, view.LossBoughtDown{}.Kind()) {
			if err := mendBargain(t, id); err != nil {
				return err
			}
		}
	}
	return nil
}

// mendBout shows a bout that has been wound back, and retires the table's card
// of one that is gone or hidden again.
func mendBout(t *game.Turn, id int, tableSaw bool) error {
	inv, err := t.Load(id)
	if err != nil {
		return err
	}
	running, visibility := inv.CoC.InBout(), inv.CoC.BoutVisibility()
	if tableSaw && (!running || visibility.Hidden()) {
		err = t.RetireSlot(view.BoutRound{Who: inv.Who}.Slot())
	}
	if err != nil || !running {
		return err
	}
	return Apply(t, inv, visibility, infallible((*coc.Investigator).ShowBout))
}

func mendBargain(t *game.Turn, id int) error {
	inv, err := t.Load(id)
	if err != nil {
		return err
	}
	rules, err := feature.CoCSettings.Load(t)
	if err != nil {
		return err
	}
	if deal := inv.CoC.OpenBargain(*rules); deal != nil {
		t.TellAs(inv, deal.Blow.Visibility, view.LuckOfferedAgain{Who: inv.Who, Offer: deal.Offer})
	}
	return nil
}
