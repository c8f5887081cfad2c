// Package reveal lets the Keeper tell the table what hidden events have done.
package reveal

import (
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/offers"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// Feature returns /reveal and its button.
func Feature() feature.Feature {
	whom := feature.RequiredInvestigatorOption()
	whom.Description = "Whom to tell of; /party lists what the table does not know"
	return feature.Feature{
		Topic: feature.Secrets,
		Commands: []feature.Command{{
			Name: "reveal", Description: "Tell the table what hidden rolls have done to an investigator", Access: game.KeeperOnly, Run: byName,
			Options: []feature.Option{whom},
		}},
		Controls: []feature.Control{{Action: view.ActionReveal, Access: game.KeeperOnly, Run: byControl}},
	}
}

func byName(t *game.Turn, req chat.Request) error {
	inv, err := feature.Investigator(t, req)
	if err != nil {
		return err
	}
	return reveal(t, inv, 0)
}

func byControl(t *game.Turn, req chat.Request) error {
	id, err := strconv.Atoi(req.Choice)
	if err != nil {
		id = req.Control.Investigator
	}
	inv, err := t.ActFor(id)
	if err != nil {
		return err
	}
	return reveal(t, inv, req.Control.Token)
}

func reveal(t *game.Turn, inv *game.Investigator, cause view.Token) error {
	if inv.Who.KeeperRun() {
		return view.Refuse("The table is never shown the scores of **%s**. To show it one roll's outcome, use `visibility:table`.", inv.Who.Name)
	}
	open, err := offers.Of(t, inv)
	if err != nil {
		return err
	}
	told, err := t.Reveal(inv, cause, func() {
		for _, o := range open {
			if _, bare := o.Card.(view.OfferRenewed); bare && o.Visibility.Hidden() {
				t.Tell(inv, o.Card)
			}
		}
	})
	if inv.CoC != nil && inv.CoC.Bout.Waiting {
		t.Say("Their bout still waits for you: `/bout next` begins it.")
	}
	if err == nil && !told {
		t.Say("The table already knows how **%s** stands.", inv.Who.Name)
	}
	return err
}
