package investigator

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
	"whisperer/internal/sheets"
)

func set(t *game.Turn, req chat.Request) error {
	inv, err := feature.Investigator(t, req)
	if err != nil {
		return err
	}
	rules, err := rulesOf(t)
	if err != nil {
		return err
	}
	doc := documentOf(inv)
	typed, err := sheets.ParseStats(t.Campaign.System, req.Text("stats"), doc.Sheet(rules).Names()...)
	if err != nil {
		return err
	}
	read, err := doc.Correct(typed, rules)
	if err != nil {
		return err
	}
	report(t, inv, read)
	if len(typed.Scores) > 0 {
		disclose(t, inv, view.SheetEdited{System: typed.System, Typed: typed.Scores})
	}
	return nil
}

// disclose tells the table of a player's own edit. It does so even if nothing
// changed, since silence would show that the values typed were the true ones.
func disclose(t *game.Turn, inv *game.Investigator, edit view.SheetEdited) {
	if !t.IsKeeper() {
		edit.Who = inv.Who
		t.Tell(inv, edit)
	}
}
