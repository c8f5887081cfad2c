package refresh

import (
	"cmp"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// maxHours is a year.
const maxHours = 365 * 24

// dawnAsked holds the question of a new day, until the clock moves.
const dawnAsked game.Key[view.Token] = "trail/dawn-asked"

// moveClock lets hours pass for everyone, which answers any question of a new day.
func moveClock(t *game.Turn, req chat.Request, hours int) error {
	asked, err := dawnAsked.Load(t)
	if err != nil {
		return err
	}
	cast, err := t.Cast()
	var atRisk []view.Sentence
	for _, inv := range cast {
		if inv.Trail.BleedsOutIn(hours) {
			atRisk = append(atRisk, view.Say("**%s** is seriously wounded, and will bleed to death.", inv.Who.Name))
		}
	}
	if err = cmp.Or(err, feature.ConfirmDeaths(req, atRisk)); err != nil {
		return err
	}
	*asked = 0
	resting := req.Bool("rest") || !req.Has("rest")
	return refreshAll(t, view.TrailRefreshed{Occasion: view.TrailRest, Hours: hours}, func(inv *game.Investigator, _ trail.Table) view.TrailRefreshRow {
		if inv.Retired && inv.Trail.BleedsOutIn(hours) {
			return view.TrailRefreshRow{}
		}
		return inv.Trail.PassTime(hours, resting)
	})
}

func passTime(t *game.Turn, req chat.Request) error { return moveClock(t, req, req.Int("hours")) }

func newDay(t *game.Turn, req chat.Request) error { return moveClock(t, req, trail.HoursInDay) }

func confirmNewDay(t *game.Turn, req chat.Request) error {
	asked, err := dawnAsked.Load(t)
	if err != nil {
		return err
	}
	if *asked != req.Control.Token {
		return view.Refuse("The clock has moved since that was asked. `/time new-day` begins another day.")
	}
	t.MoveToMainTable()
	return newDay(t, req)
}
