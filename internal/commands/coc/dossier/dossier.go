// Package dossier is Call of Cthulhu's /sheet.
package dossier

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// Feature returns /sheet.
func Feature() feature.Feature {
	return feature.For(view.CoC, feature.Feature{Topic: feature.Investigators, Commands: []feature.Command{{
		Name: "sheet", Description: "Show an investigator's sheet, to you alone", ReadOnly: true,
		Options: []feature.Option{feature.InvestigatorOption()}, Run: sheet,
	}}})
}

func sheet(t *game.Turn, req chat.Request) error {
	inv, err := feature.InvestigatorOrRetired(t, req)
	if err != nil {
		return err
	}
	rules, err := game.CoCSettings.Load(t)
	if err != nil {
		return err
	}
	if t.IsKeeper() {
		t.Reply(inv.CoC.KeepersDossier(*rules))
	} else {
		t.Reply(inv.CoC.PlayersDossier(*rules))
	}
	return nil
}
