package sanity

import (
	"fmt"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/call"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// terms is what a call keeps from the table.
type terms struct {
	Loss     string `json:"loss"`
	Creature string `json:"creature,omitempty"`
	Mythos   bool   `json:"mythos,omitempty"`
	Gore     bool   `json:"gore,omitempty"`
	Alone    bool   `json:"alone,omitempty"`
}

func groupRoll() call.Kind[terms] {
	return call.Kind[terms]{Name: "sanity", System: view.CoC, Roll: rollCalled}
}

func callCommand() feature.Command {
	loss := LossOption("Such as 1/1D6. The table sees only what each investigator loses")
	loss.Required = true
	shared := call.Options()
	return feature.Command{
		Name: "call sanity", Description: "Call for a Sanity roll from the group", Access: game.KeeperOnly, Instead: "call stability",
		Options: slices.Concat([]feature.Option{loss, shared[0], creatureOption(), mythosOption()}, shared[1:], []feature.Option{AloneOption(), goreOption()}),
		Run:     openCall,
	}
}

func openCall(t *game.Turn, req chat.Request) error {
	s, err := shockOf(req)
	if err != nil {
		return err
	}
	t.Say("Called for **%s**%s%s%s. The table is shown neither the loss nor any creature.",
		s.Loss, clause(s.Loss.Fixed, ", lost with no roll"), clause(s.Creature != "", ", facing "+s.Creature), clause(s.Mythos, ", with a Mythos cause"))
	return groupRoll().Open(t, req, "Sanity roll", terms{Loss: s.Loss.String(), Creature: s.Creature, Mythos: s.Mythos, Gore: s.Gore, Alone: s.Alone})
}

func clause(applies bool, words string) string {
	if applies {
		return words
	}
	return ""
}

func rollCalled(t *game.Turn, c call.Call[terms], inv *game.Investigator) error {
	loss, err := dice.ParseLoss(c.Terms.Loss)
	if err != nil {
		return fmt.Errorf("read the loss of call %d: %w", c.ID, err)
	}
	shock := coc.Shock{
		Loss: &loss, Reason: c.Reason, Creature: c.Terms.Creature, Mythos: c.Terms.Mythos, Gore: c.Terms.Gore,
		Veiled: true, Called: true, Staging: coc.Staging{Alone: c.Terms.Alone},
	}
	shown, err := Apply(t, game.Deed{Who: inv, Visibility: c.Visibility, Follows: c.ID}, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) {
		p.Call = c.ID
		return inv.RollSanity(p, shock)
	})
	if err != nil {
		return err
	}
	return c.Answer(t, inv, outcomeOf(shown))
}

// outcomeOf puts a roll's public card, if any, into a few words for the call's.
func outcomeOf(card view.View) string {
	switch card := card.(type) {
	case view.SanityRolled:
		if card.Check != nil {
			return card.Check.Verdict() + ", " + tollOutcome(card.Toll)
		}
		return tollOutcome(card.Toll)
	case view.SanitySpared:
		return "beyond harm for now"
	}
	return ""
}

func tollOutcome(toll view.SanityToll) string {
	label := toll.Fate.Label()
	return fmt.Sprintf("lost %d", toll.Lost) + clause(label != "", ": "+label)
}
