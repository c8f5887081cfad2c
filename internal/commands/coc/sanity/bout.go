package sanity

import (
	"slices"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

const summaryKind = "summary"

func boutCommands() []feature.Command {
	return []feature.Command{
		{
			Name: "bout start", Description: "Start a bout of madness, with no roll or loss", Access: game.KeeperOnly, Run: startBout,
			Options: []feature.Option{
				feature.RequiredInvestigatorOption(),
				{Name: "kind", Description: "Round by round (the default), or skipped over", Choices: chat.Choices("real-time", summaryKind)},
				{Name: "entry", Description: "The row of the bout table; rolled if left out", Type: chat.Integer, Min: 1, Max: view.BoutEntries},
				{
					Name: "insanity", Description: "An insanity that begins with it; none if left out",
					Choices: chat.Choices(view.TemporaryInsanity.String(), view.IndefiniteInsanity.String()),
				},
				feature.VisibilityOption(),
			},
		},
		{Name: "bout next", Description: "Move a bout of madness on a round", Options: []feature.Option{feature.InvestigatorOption()}, Run: nextRound},
		{
			Name: "bout end", Description: "End a bout of madness now", Access: game.KeeperOnly,
			Options: []feature.Option{feature.RequiredInvestigatorOption()}, Run: endBout,
		},
	}
}

func boutControls() []feature.Control {
	return []feature.Control{
		{Action: view.ActionNextRound, After: feature.Retire, Run: pressNextRound},
		{Action: view.ActionEndBout, Access: game.KeeperOnly, After: feature.Retire, Run: pressEndBout},
		{Action: view.ActionPickBout, Access: game.KeeperOnly, After: feature.Retire, Run: pickBout},
		{Action: view.ActionRerollBout, Access: game.KeeperOnly, After: feature.Retire, Run: rerollBout},
		{Action: view.ActionSwitchBout, Access: game.KeeperOnly, After: feature.Retire, Run: switchBout},
	}
}

func startBout(t *game.Turn, req chat.Request) error {
	forced := coc.ForcedBout{Entry: req.Int("entry"), Staging: coc.Staging{Alone: req.Text("kind") == summaryKind, Visibility: feature.Visibility(req)}}
	if req.Has("insanity") {
		if err := forced.Insanity.UnmarshalText([]byte(req.Text("insanity"))); err != nil {
			return err
		}
	}
	return Run(t, req, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) { return inv.StartBout(p, forced) })
}

func nextRound(t *game.Turn, req chat.Request) error {
	inv, err := inBout(t, req)
	if err != nil {
		return err
	}
	return Apply(t, inv, inv.CoC.BoutVisibility(), func(inv *coc.Investigator, p coc.Play) ([]view.View, error) {
		return inv.NextRound(p, inv.Bout.Round)
	})
}

func endBout(t *game.Turn, req chat.Request) error {
	inv, err := inBout(t, req)
	if err != nil {
		return err
	}
	return Apply(t, inv, inv.CoC.BoutVisibility(), infallible((*coc.Investigator).EndBout))
}

// inBout loads the investigator whose bout a command means. A Keeper need not
// name the only one who is having one.
func inBout(t *game.Turn, req chat.Request) (*game.Investigator, error) {
	if t.IsKeeper() && !req.Has("investigator") {
		cast, err := t.Cast()
		if err != nil {
			return nil, err
		}
		switch raving := slices.DeleteFunc(cast, func(inv *game.Investigator) bool { return !inv.CoC.InBout() }); len(raving) {
		case 0:
			return nil, view.Refuse("Nobody is in a bout of madness. `/bout start` begins one.")
		case 1:
			return raving[0], nil
		}
	}
	inv, err := feature.Investigator(t, req)
	if err == nil && !inv.CoC.InBout() {
		err = view.Refuse("**%s** is not in a bout of madness.", inv.Who.Name)
	}
	return inv, err
}

// onBout applies a rule to the bout that a control names, if it is still running.
func onBout(t *game.Turn, req chat.Request, rule Rule) error {
	inv, err := t.ActFor(req.Control.Investigator)
	if err != nil {
		return err
	}
	if err := inv.CoC.RequireBout(req.Control.Token); err != nil {
		return err
	}
	return Apply(t, inv, inv.CoC.BoutVisibility(), rule)
}

// infallible adapts a rule that cannot refuse.
func infallible(rule func(*coc.Investigator, coc.Play) []view.View) Rule {
	return func(inv *coc.Investigator, p coc.Play) ([]view.View, error) { return rule(inv, p), nil }
}

func pressNextRound(t *game.Turn, req chat.Request) error {
	return onBout(t, req, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) { return inv.NextRound(p, req.Control.N) })
}

func pressEndBout(t *game.Turn, req chat.Request) error {
	return onBout(t, req, infallible((*coc.Investigator).EndBout))
}

func pickBout(t *game.Turn, req chat.Request) error {
	entry, _ := strconv.Atoi(req.Choice) // The rule refuses 0.
	return onBout(t, req, func(inv *coc.Investigator, p coc.Play) ([]view.View, error) { return inv.PickBout(p, entry) })
}

func rerollBout(t *game.Turn, req chat.Request) error {
	return onBout(t, req, infallible((*coc.Investigator).RerollBout))
}

func switchBout(t *game.Turn, req chat.Request) error {
	return onBout(t, req, infallible((*coc.Investigator).SwitchBout))
}
