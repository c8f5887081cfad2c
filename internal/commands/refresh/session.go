package refresh

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/ledger"
	"whisperer/internal/commands/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// maxHours is a year.
const maxHours = 365 * 24

// dawnAsked holds the question of a new day, until the clock moves.
const dawnAsked game.Key[view.Token] = "trail/dawn-asked"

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

// refreshAll applies a refresh to everyone in play, and tells the table its card.
// The rows of the Keeper's own characters go on a second card, for the Keeper, and a
// row that follows from a hidden roll goes to its player and the Keeper.
func refreshAll(t *game.Turn, card view.TrailRefreshed, refresh func(*trail.Investigator, trail.Table) (view.TrailRefreshRow, error)) error {
	at, err := trailgame.Table(t, view.ToTable)
	if err != nil {
		return err
	}
	cast, err := t.Cast()
	if err != nil {
		return err
	}
	blank, keepers := card, card
	for _, inv := range cast {
		switch row, err := refresh(inv.Trail, at); {
		case err != nil:
			return err
		case row.Who.ID == 0:
		case inv.Who.Player == "":
			if row.Changed() {
				keepers.Rows = append(keepers.Rows, row)
			}
		case row.Veiled:
			own := blank
			own.Rows = []view.TrailRefreshRow{row}
			t.TellAs(inv, view.ToPlayer, own)
			if card.Occasion != view.TrailRest { // Which lists only those whom time has changed.
				card.Rows = append(card.Rows, view.TrailRefreshRow{Who: inv.Who, Hold: view.TrailHoldUntold})
			}
		default:
			card.Rows = append(card.Rows, row)
		}
	}
	t.TellTable(card)
	if len(keepers.Rows) > 0 {
		t.TellTableAs(view.ToKeeper, keepers)
	}
	return nil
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
	err = refreshAll(t, view.TrailRefreshed{Occasion: view.TrailSessionEnd}, func(inv *trail.Investigator, at trail.Table) (view.TrailRefreshRow, error) {
		return inv.EndSession(at.Settings), nil
	})
	if err != nil {
		return err
	}
	return ledger.EndSession(t)
}

func endAdventure(t *game.Turn, req chat.Request) error {
	offer := view.TrailDenialOffer{Token: t.Token}
	var book view.TrailCasebook
	err := refreshAll(t, view.TrailRefreshed{Occasion: view.TrailAdventureEnd}, func(inv *trail.Investigator, at trail.Table) (view.TrailRefreshRow, error) {
		row := inv.EndAdventure(req.Int("sessions"), at)
		if inv.OfferedDenial(t.Token) == nil {
			offer.Candidates, offer.Purist = append(offer.Candidates, inv.Who), at.Settings.Mode == trail.Purist
		}
		if c := inv.Case(); len(c.Illnesses)+c.Due > 0 && !inv.Gone() {
			book.Cases = append(book.Cases, c)
		}
		return row, nil
	})
	if len(book.Cases) > 0 {
		t.Reply(book)
	}
	if len(offer.Candidates) > 0 {
		t.TellKeeper(offer)
	}
	return err
}

// moveClock lets hours pass for everyone, which answers any question of a new day.
func moveClock(t *game.Turn, req chat.Request, hours int, check func(*trail.Investigator) error) error {
	asked, err := dawnAsked.Load(t)
	if err != nil {
		return err
	}
	*asked = 0
	resting := req.Bool("rest") || !req.Has("rest")
	return refreshAll(t, view.TrailRefreshed{Occasion: view.TrailRest, Hours: hours}, func(inv *trail.Investigator, _ trail.Table) (view.TrailRefreshRow, error) {
		if err := check(inv); err != nil {
			return view.TrailRefreshRow{}, err
		}
		if row := inv.PassTime(hours, resting); row.Changed() {
			return row, nil
		}
		return view.TrailRefreshRow{}, nil
	})
}

func passTime(t *game.Turn, req chat.Request) error {
	return moveClock(t, req, req.Int("hours"), func(*trail.Investigator) error { return nil })
}

func newDay(t *game.Turn, req chat.Request) error {
	return moveClock(t, req, trail.HoursInDay, (*trail.Investigator).SeesMorning)
}

func confirmNewDay(t *game.Turn, req chat.Request) error {
	asked, err := dawnAsked.Load(t)
	if err != nil {
		return err
	}
	if *asked != req.Control.Token {
		return view.Refuse("The clock has moved since that was asked. `/time new-day` begins another day.")
	}
	return newDay(t, req)
}
