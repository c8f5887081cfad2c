// Package check is Call of Cthulhu's percentile rolls: /check, with pushing and
// Luck, /call check and /opposed.
package check

import (
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/call"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/roll"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

// Feature returns the commands and their buttons.
func Feature() feature.Feature {
	terms := slices.Concat([]feature.Option{difficultyOption()}, ExtraDiceOptions(), []feature.Option{fightOrFlightOption()})
	return feature.For(view.CoC, feature.Feature{
		Topic: feature.Dice,
		Commands: []feature.Command{
			{
				Name: "check", Description: "Roll a skill or an ability", Access: game.Anyone, Run: check,
				Options: slices.Concat([]feature.Option{skillOption(suggestOwnScores)}, terms, rollerOptions()),
			},
			{
				Name: "call check", Description: "Call on the group to roll a skill or an ability",
				Access: game.KeeperOnly, Run: callCheck,
				Options: slices.Concat([]feature.Option{skillOption(suggestPartySkills)}, terms, []feature.Option{eachOption()}, call.Options()),
			},
			{
				Name: "opposed", Description: "Roll one skill against another", Access: game.Anyone, Run: opposed,
				Options: opposedOptions(),
			},
		},
		Controls: append(calledCheck().Controls(),
			feature.Control{Action: view.ActionPush, After: feature.Retire, Run: push},
			feature.Control{Action: view.ActionSpendLuck, After: feature.Retire, Run: spendLuck},
			feature.Control{Action: view.ActionOppose, After: feature.Retire, Run: accept},
		),
	})
}

func check(t *game.Turn, req chat.Request) error {
	inv, err := roll.Roller(t, req)
	if err != nil {
		return err
	}
	c := termsOf(req)
	if c.Score, err = scoreOf(t, inv, req.Text("skill")); err != nil {
		return err
	}
	if inv == nil {
		t.TellTableAs(c.Visibility, view.SkillCheck{Who: view.Who{Player: req.User}, Roll: c.Roll(t.Dice), Reason: c.Reason})
		return nil
	}
	_, err = checkFor(t, inv, c)
	return err
}

// checkFor makes and tells an investigator's check, and returns its roll.
func checkFor(t *game.Turn, inv *game.Investigator, c coc.Check) (view.GradedRoll, error) {
	rules, err := feature.CoCSettings.Load(t)
	if err != nil {
		return view.GradedRoll{}, err
	}
	views := inv.CoC.Check(t.Dice, c, *rules, t.Token)
	t.TellAs(inv, c.Visibility, views...)
	return views[0].(view.SkillCheck).Roll, nil
}

// scoreOf finds what typed means for inv. With no investigator only a number
// will do, and anything else is refused with the way to get one.
func scoreOf(t *game.Turn, inv *game.Investigator, typed string) (coc.Score, error) {
	if inv != nil {
		return inv.CoC.Score(typed)
	}
	score, isNumber, err := coc.NumberScore(typed)
	if isNumber || err != nil {
		return score, err
	}
	refusal := view.Refusal{Offer: view.OfferInvestigator, Sentence: view.Sentence{
		Format: "There is no sheet to find **%s** on. Give its value, as in `55` or `Listen 55`, or ",
		Args:   []any{typed},
	}}
	switch {
	case t.Campaign == nil:
		refusal.Offer = view.OfferCampaign
		refusal.Sentence.Format += "start a campaign here."
	case t.IsKeeper():
		refusal.Offer = view.OfferNothing
		refusal.Sentence.Format += "say whom you mean with the `investigator` option."
	default:
		refusal.Sentence.Format += "make an investigator."
	}
	return score, refusal
}

func push(t *game.Turn, req chat.Request) error {
	return settle(t, req, func(inv *coc.Investigator) ([]view.View, error) { return inv.Push(t.Dice, req.Control.Token) })
}

func spendLuck(t *game.Turn, req chat.Request) error {
	rules, err := feature.CoCSettings.Load(t)
	if err != nil {
		return err
	}
	return settle(t, req, func(inv *coc.Investigator) ([]view.View, error) { return inv.SpendLuck(*rules, req.Control.Token) })
}

// settle applies a choice about a failed check, and tells those who saw it fail.
func settle(t *game.Turn, req chat.Request, choice func(*coc.Investigator) ([]view.View, error)) error {
	inv, err := t.ActFor(req.Control.Investigator)
	if err != nil {
		return err
	}
	visibility := inv.CoC.Sheet.Setback.Check.Visibility
	views, err := choice(inv.CoC)
	t.TellAs(inv, visibility, views...)
	return err
}
