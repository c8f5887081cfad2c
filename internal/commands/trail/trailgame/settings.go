package trailgame

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

const standard = "standard"

func changeSettings(t *game.Turn, req chat.Request) error {
	s, err := feature.TrailSettings.Load(t)
	if err != nil {
		return err
	}
	before := *s
	switch mode := req.Text("mode"); mode {
	case "":
	case standard:
		s.Mode = trail.Standard
	default:
		s.Mode = trail.Mode(mode)
	}
	if req.Has("refresh") {
		s.RefreshByAdventure = req.Text("refresh") == "adventure"
	}
	if req.Has("sources") {
		s.NeedSources = req.Bool("sources")
	}
	if req.Has("show-difficulty") {
		s.ShowDifficulty = req.Bool("show-difficulty")
	}
	card := view.TrailSettings{Mode: string(s.Mode), RefreshByAdventure: s.RefreshByAdventure, NeedSources: s.NeedSources, ShowDifficulty: s.ShowDifficulty}
	if *s == before {
		t.Reply(card)
		return nil
	}
	t.TellTable(card)
	if s.Mode == trail.Purist && before.Mode != trail.Purist {
		return applyCaps(t, *s)
	}
	return nil
}

// applyCaps brings every sheet within the new settings, and tells each player what that cost.
func applyCaps(t *game.Turn, s trail.Settings) error {
	cast, err := t.Cast()
	for _, inv := range cast {
		capped, err := inv.Trail.Correct(nil, s)
		if err != nil {
			return err
		}
		if len(capped) > 0 {
			t.TellAs(inv, view.ToPlayer, view.TrailCapped{Who: inv.Who, Shifts: capped})
		}
	}
	return err
}
