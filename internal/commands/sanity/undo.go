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
		shown := restored.Shown[id]
		if slices.ContainsFunc(shown, view.IsBoutCard) {
			if err := mendBout(t, id); err != nil {
				return err
			}
		}
		if slices.Contains(shown, view.LossBoughtDown{}.Kind()) {
			if err := mendBargain(t, id); err != nil {
				return err
			}
		}
	}
	return nil
}

// mendBout shows a bout that has been wound back, or retires one that is gone.
func mendBout(t *game.Turn, id int) error {
	inv, err := t.Load(id)
	switch {
	case err != nil:
		return err
	case inv.CoC.InBout():
		return Apply(t, inv, inv.CoC.BoutVisibility(), infallible((*coc.Investigator).ShowBout))
	}
	return t.RetireSlot(view.BoutRound{Who: inv.Who}.Slot())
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
