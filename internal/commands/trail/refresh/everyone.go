package refresh

import (
	"whisperer/internal/commands/trail/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// refreshAll applies a refresh to everyone in play, and tells the table its card.
// The rows of the Keeper's own characters go on a second card, for the Keeper, and
// figures that would betray a hidden roll go to their player and the Keeper.
func refreshAll(t *game.Turn, blank view.TrailRefreshed, refresh func(*trail.Investigator, trail.Table) view.TrailRefreshRow) error {
	at, err := trailgame.Table(t, view.ToTable)
	if err != nil {
		return err
	}
	cast, err := t.Cast()
	if err != nil {
		return err
	}
	table, keepers := blank, blank
	for _, inv := range cast {
		row := refresh(inv.Trail, at)
		if inv.Who.Player == "" {
			if row.Changed() {
				keepers.Rows = append(keepers.Rows, row)
			}
			continue
		}
		shown, withheld := inv.Trail.ForTable(row)
		if withheld {
			own := blank
			own.Rows = []view.TrailRefreshRow{row}
			t.TellAs(inv, view.ToPlayer, own)
		}
		if shown.Changed() || blank.Occasion != view.TrailRest { // Time lists only those whom it has changed.
			table.Rows = append(table.Rows, shown)
		}
	}
	t.TellTable(table)
	if len(keepers.Rows) > 0 {
		t.TellTableAs(view.ToKeeper, keepers)
	}
	return nil
}
