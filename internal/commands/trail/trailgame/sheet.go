package trailgame

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// Feature returns /sheet, /party and /campaign settings.
func Feature() feature.Feature {
	return feature.For(view.Trail, feature.Feature{
		Topic: feature.Investigators,
		Commands: []feature.Command{{
			Name: "sheet", Description: "Show an investigator's sheet, to you alone", ReadOnly: true, Run: showSheet,
			Options: []feature.Option{feature.InvestigatorOption()},
		}, {
			Name: "party", Description: "See how the party is holding up", ReadOnly: true, Run: showParty,
		}, {
			Name: "campaign settings", Description: "See or change the optional rules", Topic: feature.Setup,
			Access: game.KeeperOnly, Run: changeSettings,
			Options: []feature.Option{
				{Name: "mode", Description: "The style of play", Choices: chat.Choices(standard, string(trail.Purist), string(trail.Pulp))},
				{Name: "refresh", Description: "At the end of which Stability refreshes", Choices: chat.Choices("session", "adventure")},
				Flag("sources", "Stability refreshes only for those with a Source of Stability"),
				Flag("show-difficulty", "Show the Difficulty of General tests to the table"),
			},
		}},
	})
}

func showSheet(t *game.Turn, req chat.Request) error {
	inv, err := feature.InvestigatorOrRetired(t, req)
	if err != nil {
		return err
	}
	s, err := feature.TrailSettings.Load(t)
	if err != nil {
		return err
	}
	if sheet := inv.Trail.Sheet(*s); t.IsKeeper() {
		t.Reply(view.TrailKeeperSheet{Sheet: sheet, Secrets: inv.Trail.Secrets()})
	} else {
		t.Reply(sheet)
	}
	return nil
}

// showParty gives a player their own investigator's figures, and only the others' names.
func showParty(t *game.Turn, _ chat.Request) error {
	if t.IsKeeper() {
		screen, err := Screen(t)
		t.Reply(screen)
		return err
	}
	s, err := feature.TrailSettings.Load(t)
	if err != nil {
		return err
	}
	party, err := t.Party()
	var card view.TrailParty
	for _, inv := range party {
		if inv.Who.Player == t.Caller.User {
			card.Own = append(card.Own, inv.Trail.Standing(*s))
		} else {
			card.Others = append(card.Others, inv.Who)
		}
	}
	t.Reply(card)
	return err
}

// Screen returns everyone in play, as the Keeper sees them.
func Screen(t *game.Turn) (screen view.TrailScreen, err error) {
	s, err := feature.TrailSettings.Load(t)
	if err != nil {
		return screen, err
	}
	cast, err := t.Cast()
	for _, inv := range cast {
		row := view.TrailScreenRow{Standing: inv.Trail.Standing(*s), Secrets: inv.Trail.Secrets()}
		if inv.Who.Player != "" {
			if row.Undelivered, err = t.Undelivered(inv.Who.Player); err != nil {
				return screen, err
			}
		}
		screen.Rows = append(screen.Rows, row)
	}
	return screen, err
}
