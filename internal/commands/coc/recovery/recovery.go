// Package recovery holds what happens between Call of Cthulhu's horrors: tomes,
// awards, treatment, self-help and the development phase.
package recovery

import (
	"errors"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/coc/sanity"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// Feature returns the commands and their controls.
func Feature() feature.Feature {
	return feature.For(view.CoC, feature.Feature{
		Topic:    feature.Recovery,
		Commands: slices.Concat([]feature.Command{tomeCommand(), awardCommand(), developCommand()}, treatmentCommands(), backstoryCommands()),
		Controls: []feature.Control{{Action: view.ActionBelieve, After: feature.Retire, Run: believe}},
	})
}

func partyOption() feature.Option {
	o := feature.InvestigatorOption()
	o.Description = "Whom it is for; from the Keeper, the whole party if left out"
	return o
}

func awardCommand() feature.Command {
	return feature.Command{
		Name: "recover award", Description: "Award SAN, rolled for each investigator", Access: game.KeeperOnly, Run: award,
		Options: []feature.Option{
			{Name: "amount", Description: "Dice or a number, such as 1D6", Required: true, Max: dice.MaxLength},
			feature.ReasonOption(), partyOption(), feature.VisibilityOption(),
		},
	}
}

func developCommand() feature.Command {
	return feature.Command{
		Name: "develop", Description: "Run the development phase: skills, Luck, fading horrors", Run: develop,
		Options: []feature.Option{
			partyOption(),
			{Name: "end-insanity", Description: "Keeper: also end any indefinite insanity", Type: chat.Boolean},
			feature.VisibilityOption(),
		},
	}
}

func award(t *game.Turn, req chat.Request) error {
	amount, err := dice.Parse(req.Text("amount"))
	if err != nil {
		return view.Refuse("That `amount` cannot be rolled: %s.", err)
	}
	if amount.Max() < 1 {
		return view.Refuse("That `amount` would give nothing. To take SAN away, use `/sanity`.")
	}
	return forParty(t, req, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) {
		return inv.Award(p, amount, req.Text("reason"))
	})
}

func develop(t *game.Turn, req chat.Request) error {
	if err := keepersOption(t, req, "end-insanity"); err != nil {
		return err
	}
	return forParty(t, req, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) {
		return inv.Develop(p, req.Bool("end-insanity"))
	})
}

func keepersOption(t *game.Turn, req chat.Request, name string) error {
	if req.Bool(name) && !t.IsKeeper() {
		return view.Refuse("`" + name + "` is for the Keeper to decide. Leave it out.")
	}
	return nil
}

// forParty applies a rule to the investigator meant or, for a Keeper who names
// none, to each of the party. One whom the rule refuses holds up nobody else.
func forParty(t *game.Turn, req chat.Request, rule sanity.Rule) error {
	if req.Has("investigator") || !t.IsKeeper() {
		return sanity.Run(t, req, rule)
	}
	party, err := t.Party()
	if err != nil {
		return err
	}
	if len(party) == 0 {
		return view.Refuse("No player has an investigator yet. They begin with `/investigator create`.")
	}
	t.Discreet()
	for _, inv := range party {
		err := sanity.Apply(t, inv, feature.Visibility(req), rule)
		if refusal, refused := errors.AsType[view.Refusal](err); refused {
			t.Reply(refusal)
		} else if err != nil {
			return err
		}
	}
	return nil
}
