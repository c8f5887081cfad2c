package sanity

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

func partyCommand() feature.Command {
	return feature.Command{Name: "party", Description: "See how the party is holding up", Topic: feature.Investigators, ReadOnly: true, Run: showParty}
}

func showParty(t *game.Turn, _ chat.Request) error {
	if t.IsKeeper() {
		screen, err := keepersScreen(t)
		t.Reply(screen)
		return err
	}
	glance, err := playersGlance(t)
	t.Reply(glance)
	return err
}

func keepersScreen(t *game.Turn) (view.CoCPartyScreen, error) {
	p, err := Play(t)
	if err != nil {
		return view.CoCPartyScreen{}, err
	}
	screen := view.CoCPartyScreen{Scene: p.Deck.Scene.Present}
	cast, err := t.Cast()
	if err != nil {
		return screen, err
	}
	for _, inv := range cast {
		row := inv.CoC.PartyRow(p.Rules)
		if inv.Who.Player != "" {
			if row.Undelivered, err = t.Undelivered(inv.Who.Player); err != nil {
				return screen, err
			}
		}
		screen.Rows = append(screen.Rows, row)
	}
	return screen, nil
}

func playersGlance(t *game.Turn) (view.CoCPartyGlance, error) {
	var glance view.CoCPartyGlance
	rules, err := feature.CoCSettings.Load(t)
	if err != nil {
		return glance, err
	}
	seats, err := t.Roster()
	if err != nil {
		return glance, err
	}
	for _, seat := range seats {
		switch {
		case seat.Retired:
		case seat.Player != t.Caller.User:
			glance.Others = append(glance.Others, seat.Who)
		default:
			inv, err := t.Own(seat.ID)
			if err != nil {
				return glance, err
			}
			glance.Own = append(glance.Own, inv.CoC.PartyMember(*rules))
		}
	}
	return glance, nil
}
