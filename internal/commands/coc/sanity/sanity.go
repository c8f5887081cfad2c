// Package sanity holds Call of Cthulhu's Sanity as it is played at the table:
// rolls and calls, bouts, reality checks, the game clock and the Keeper's screen.
package sanity

import (
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/deck"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

// Feature returns the commands and their controls.
func Feature() feature.Feature {
	return feature.For(view.CoC, feature.Feature{
		Topic: feature.Madness,
		Commands: slices.Concat(
			[]feature.Command{rollCommand(), callCommand(), realityCommand()},
			boutCommands(), clockCommands(), settingsCommands(),
		),
		Controls: slices.Concat(rollControls(), groupRoll().Controls(), boutControls(), realityControls(), clockControls()),
	})
}

// Play returns what the Sanity rules need from a turn.
func Play(t *game.Turn) (coc.Play, error) {
	rules, err := feature.CoCSettings.Load(t)
	if err != nil {
		return coc.Play{}, err
	}
	cards, err := deck.Load(t)
	return coc.Play{Dice: t.Dice, Rules: *rules, Deck: cards, Token: t.Token}, err
}

// Rule is one of the Sanity rules, with its input bound.
type Rule func(inv *coc.Investigator, p coc.Play) ([]view.View, error)

// Apply runs a rule on an investigator and tells what came of it.
func Apply(t *game.Turn, inv *game.Investigator, visibility view.Visibility, rule Rule) error {
	p, err := Play(t)
	if err != nil {
		return err
	}
	earlier := inv.CoC.BoutVisibility()
	views, err := rule(inv.CoC, p)
	if err != nil {
		return err
	}
	for _, v := range views {
		switch v.(type) {
		case view.BoutEnded, view.BoutWaking: // Those who were told of a bout are told of its end.
			t.TellAs(inv, earlier, v)
		default:
			t.TellAs(inv, visibility, v)
		}
	}
	return nil
}

// Run applies a rule to the investigator whom a command names, with its visibility.
func Run(t *game.Turn, req chat.Request, rule Rule) error {
	inv, err := feature.Investigator(t, req)
	if err != nil {
		return err
	}
	return Apply(t, inv, feature.Visibility(req), rule)
}

// AloneOption is the `alone` that Staging reads.
func AloneOption() feature.Option {
	return feature.Option{Name: "alone", Description: "Nobody else is there, so any bout is summarised rather than played out", Type: chat.Boolean}
}

// Staging returns how a bout that follows from the request is to be played.
func Staging(req chat.Request) coc.Staging {
	return coc.Staging{Alone: req.Bool("alone"), Visibility: feature.Visibility(req)}
}
