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

// answerCall answers an investigator's oldest open call, if there is one. The
// roller may hide the roll further than the call does, but never less.
func answerCall(t *game.Turn, inv *game.Investigator, own coc.Staging) (answered bool, err error) {
	c, found, err := groupRoll().Oldest(t, inv)
	if err != nil || !found {
		return false, err
	}
	if own.Visibility.Hidden() && c.Visibility != view.ToKeeper {
		c.Visibility = own.Visibility
	}
	c.Terms.Alone = c.Terms.Alone || own.Alone
	return true, rollCalled(t, c, inv)
}

func rollCalled(t *game.Turn, c call.Call[terms], inv *game.Investigator) error {
	loss, err := dice.ParseLoss(c.Terms.Loss)
	if err != nil {
		return fmt.Errorf("read the loss of call %d: %w", c.ID, err)
	}
	c.Visibility = inv.CoC.RollVisibility(c.Visibility)
	shock := coc.Shock{
		Loss: &loss, Reason: c.Reason, Creature: c.Terms.Creature, Mythos: c.Terms.Mythos, Gore: c.Terms.Gore,
		Veiled: true, Called: true, Staging: coc.Staging{Alone: c.Terms.Alone, Visibility: c.Visibility},
	}
	var outcome string
	err = Apply(t, inv, c.Visibility, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) {
		views, err := inv.RollSanity(p, shock)
		if err == nil {
			outcome = outcomeOf(views[0])
		}
		return views, err
	})
	if err != nil {
		return err
	}
	return c.Answer(t, inv, outcome)
}

// outcomeOf puts a roll's public card into a few words for the call's.
func outcomeOf(card view.View) string {
	rolled, ok := card.(view.SanityRolled)
	if !ok {
		return "beyond harm for now"
	}
	outcome := fmt.Sprintf("lost %d", rolled.Toll.Lost)
	if c := rolled.Check; c != nil {
		outcome = c.Verdict() + ", " + outcome
	}
	label := rolled.Toll.Fate.Label()
	return outcome + clause(label != "", ": "+label)
}
