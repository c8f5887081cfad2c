package stability

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/call"
	"whisperer/internal/commands/trail/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// called is the Stability test as a kind of call. The absent spend nothing.
func called() call.Kind[trail.Horror] {
	return call.Kind[trail.Horror]{
		Name: "stability", System: view.Trail,
		Roll: func(t *game.Turn, c call.Call[trail.Horror], inv *game.Investigator) error {
			return answer(t, c, inv, 0)
		},
		Ask: func(t *game.Turn, c call.Call[trail.Horror], inv *game.Investigator) error {
			return ask(t, c, inv, false)
		},
	}
}

func openCall(t *game.Turn, req chat.Request) error {
	h, err := horror(t, req)
	if err != nil {
		return err
	}
	h.Reason = req.Text("reason") // An incident's name would give away the loss.
	return trailgame.Open(t, req, called(), "Stability test", h)
}

// ask has the player commit a spend.
func ask(t *game.Turn, c call.Call[trail.Horror], inv *game.Investigator, again bool) error {
	prompt, err := inv.Trail.AskStability(c.Terms)
	prompt.Call, prompt.Changed = c.ID, again
	t.Reply(prompt)
	return err
}

// commit rolls with the spend pressed, unless it now needs a warning that its button lacked.
func commit(t *game.Turn, req chat.Request) error {
	c, err := trailgame.Committed(t, req, called())
	if err != nil {
		return err
	}
	if c.Inv.Trail.SpendsInto(c.Spend) != "" && !c.Warned {
		return ask(t, c.Call, c.Inv, true)
	}
	return answer(t, c.Call, c.Inv, c.Spend)
}

func answer(t *game.Turn, c call.Call[trail.Horror], inv *game.Investigator, spend int) error {
	outcome, err := roll(t, inv, c.Terms, spend, c.Visibility)
	if err != nil {
		return err
	}
	return c.Answer(t, inv, outcome)
}
