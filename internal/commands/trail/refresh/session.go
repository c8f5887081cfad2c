package refresh

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/ledger"
	"whisperer/internal/commands/trail/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

func calendarCommands() []feature.Command {
	rest := trailgame.Flag("rest", "False if the time was too hard for Health to return")
	commands := []feature.Command{{
		Name: "session start", Description: "Begin a session, with a look at the party", Run: startSession,
	}, {
		Name: "session end", Description: "End the session, and tell the table what it cost", Run: endSession,
	}, {
		Name: "adventure end", Description: "Refresh pools, give experience and offer denial", Instead: "develop", Run: endAdventure,
		Options: []feature.Option{{Name: "sessions", Description: "How many sessions it took, if the bot's count is wrong", Type: chat.Integer, Min: 1, Max: 50}},
	}, {
		Name: "time pass", Description: "Move the game clock on by some hours", Run: passTime,
		Options: []feature.Option{{Name: "hours", Description: "How many hours", Required: true, Type: chat.Integer, Min: 1, Max: maxHours}, rest},
	}, {
		Name: "time new-day", Description: "Begin a new game day, after a safe rest", Run: newDay, Options: []feature.Option{rest},
	}}
	for i := range commands {
		commands[i].Access, commands[i].Topic = game.KeeperOnly, feature.Keeping
	}
	return commands
}

func startSession(t *game.Turn, _ chat.Request) error {
	party, err := t.Party()
	if err != nil {
		return err
	}
	for _, inv := range party {
		inv.Trail.StartSession()
	}
	asked, err := dawnAsked.Load(t)
	if err != nil {
		return err
	}
	screen, err := trailgame.Screen(t)
	if err != nil {
		return err
	}
	*asked, screen.NewDay = t.Token, t.Token
	t.Reply(screen)
	return ledger.StartSession(t)
}

func endSession(t *game.Turn, _ chat.Request) error {
	party, err := t.Party()
	if err != nil {
		return err
	}
	for _, inv := range party {
		inv.Trail.CountSession()
	}
	err = refreshAll(t, view.TrailRefreshed{Occasion: view.TrailSessionEnd}, func(inv *trail.Investigator, at trail.Table) view.TrailRefreshRow {
		return inv.EndSession(at.Settings)
	})
	if err != nil {
		return err
	}
	return ledger.EndSession(t)
}

func endAdventure(t *game.Turn, req chat.Request) error {
	offer := view.TrailDenialOffer{Token: t.Token}
	var book view.TrailCasebook
	err := refreshAll(t, view.TrailRefreshed{Occasion: view.TrailAdventureEnd}, func(inv *trail.Investigator, at trail.Table) view.TrailRefreshRow {
		row := inv.EndAdventure(req.Int("sessions"), at)
		if inv.OfferedDenial(t.Token) == nil {
			offer.Candidates, offer.Purist = append(offer.Candidates, inv.Who), at.Settings.Mode == trail.Purist
		}
		if c := inv.Case(); len(c.Illnesses)+c.Due > 0 && !inv.Gone() {
			book.Cases = append(book.Cases, c)
		}
		return row
	})
	if len(book.Cases) > 0 {
		t.Reply(book)
	}
	if len(offer.Candidates) > 0 {
		t.TellKeeper(offer)
	}
	return err
}
