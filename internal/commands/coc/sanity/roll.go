package sanity

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

func rollCommand() feature.Command {
	return feature.Command{
		Name: "sanity", Description: "Make a Sanity roll, with the loss and all that follows", Access: game.Anyone, Instead: "stability",
		Options: []feature.Option{
			LossOption("Such as 1/1D6, or 2D4 with no roll. Leave it out to answer the Keeper's call"),
			feature.ReasonOption(), creatureOption(), mythosOption(), AloneOption(), goreOption(),
			{Name: "san", Description: "Roll against this number instead, with no sheet; nothing is kept", Type: chat.Integer, Min: 1, Max: coc.MaxSAN},
			feature.InvestigatorOption(), feature.VisibilityOption(),
		},
		Run: roll,
	}
}

func rollControls() []feature.Control {
	return []feature.Control{
		{Action: view.ActionBuyDownLoss, After: feature.Retire, Run: buyDownLoss},
		{Action: view.ActionMythosCause, Access: game.KeeperOnly, Run: setCause},
	}
}

// LossOption is the `loss` that Loss reads.
func LossOption(description string) feature.Option {
	return feature.Option{Name: "loss", Description: description, Max: dice.MaxLossLength}
}

// Loss returns the request's loss, or nil if it gives none.
func Loss(req chat.Request) (*dice.Loss, error) {
	if !req.Has("loss") {
		return nil, nil
	}
	loss, err := dice.ParseLoss(req.Text("loss"))
	if err != nil {
		return nil, view.Refuse("That `loss` cannot be rolled: %s.", err)
	}
	return &loss, nil
}

func mythosOption() feature.Option {
	return feature.Option{Name: "mythos", Description: "Whether the Mythos is the cause; true if a creature is named", Type: chat.Boolean}
}

func goreOption() feature.Option {
	return feature.Option{Name: "gore", Description: "Pulp: a corpse, gore or violence, which the Hardened talent ignores", Type: chat.Boolean}
}

// shockOf reads what is being faced. Our ruling: a creature is of the Mythos
// unless the request says otherwise.
func shockOf(req chat.Request) (coc.Shock, error) {
	loss, err := Loss(req)
	return coc.Shock{
		Loss: loss, Reason: req.Text("reason"), Creature: req.Text("creature"), Gore: req.Bool("gore"), Staging: Staging(req),
		Mythos: req.Bool("mythos") || req.Has("creature") && !req.Has("mythos"),
	}, err
}

func roll(t *game.Turn, req chat.Request) error {
	shock, err := shockOf(req)
	if err != nil {
		return err
	}
	if req.Has("san") {
		return rollWithoutSheet(t, req, shock)
	}
	inv, err := feature.Investigator(t, req)
	if err != nil {
		return err
	}
	if shock.Loss == nil {
		if req.Has("creature") {
			return view.Refuse("Give the creature's `loss` too, such as 0/1D6. To answer the Keeper's call, leave both out.")
		}
		if answered, err := answerCall(t, inv, shock.Staging); answered || err != nil {
			return err
		}
	}
	// A creature that the Keeper names is a secret, and its loss would give it away.
	if shock.Veiled = t.IsKeeper() && req.Has("creature"); shock.Veiled {
		t.Discreet()
	}
	return Apply(t, inv, inv.CoC.RollVisibility(shock.Visibility), func(inv *coc.Investigator, p coc.Play) ([]view.View, error) { return inv.RollSanity(p, shock) })
}

func rollWithoutSheet(t *game.Turn, req chat.Request, shock coc.Shock) error {
	if req.Has("investigator") || req.Has("creature") {
		return view.Refuse("`san` rolls with no sheet, so it takes no `investigator` or `creature`. Leave out one or the other.")
	}
	tried := coc.TrySanity(t.Dice, req.Int("san"), shock)
	if shock.Visibility.Hidden() {
		t.TellTableAs(shock.Visibility, tried)
	} else {
		t.Aloud(tried)
	}
	return nil
}

func buyDownLoss(t *game.Turn, req chat.Request) error {
	inv, err := t.ActFor(req.Control.Investigator)
	if err != nil {
		return err
	}
	var visibility view.Visibility
	if deal := inv.CoC.Bargain; deal != nil {
		visibility = deal.Blow.Visibility
	}
	return Apply(t, inv, visibility, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) {
		return inv.BuyDownLoss(p, req.Control.Token)
	})
}

func setCause(t *game.Turn, req chat.Request) error {
	inv, err := t.ActFor(req.Control.Investigator)
	if err != nil {
		return err
	}
	return Apply(t, inv, view.ToTable, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) {
		return inv.SetCause(p, req.Control.Token, req.Control.N == 1)
	})
}
