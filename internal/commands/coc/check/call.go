package check

import (
	"cmp"
	"fmt"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/call"
	"whisperer/internal/commands/coc/sanity"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

// calledTerms is a called check. Each investigator finds Skill on their own sheet.
type calledTerms struct {
	Skill string    `json:"skill"`
	Check coc.Check `json:"check"`
}

func calledCheck() call.Kind[calledTerms] {
	return call.Kind[calledTerms]{Name: "coc-check", System: view.CoC, Roll: answerCall, Possible: possible}
}

func possible(terms calledTerms, inv *game.Investigator) error {
	_, err := inv.CoC.Score(terms.Skill)
	return err
}

func eachOption() feature.Option {
	return feature.Option{Name: "each", Description: "For Luck: everyone rolls, not just the unluckiest for all", Type: chat.Boolean}
}

func callCheck(t *game.Turn, req chat.Request) error {
	called, err := call.Named(t, req)
	if err != nil {
		return err
	}
	terms := calledTerms{Check: termsOf(req)}
	if terms.Skill, err = calledSkill(t, called, req.Text("skill")); err != nil {
		return err
	}
	if called, err = calledCheck().Called(t, req, terms); err != nil {
		return err
	}
	if coc.IsLuck(terms.Skill) && len(called) > 1 && !req.Bool("each") {
		terms.Check.ForGroup = true
		if called, err = unluckiest(t, req, called); err != nil {
			return err
		}
	}
	return calledCheck().OpenFor(t, req, called, terms.title(), terms)
}

// calledSkill returns the full name of what typed means. It refuses what nobody
// who is called could roll.
func calledSkill(t *game.Turn, called []*game.Investigator, typed string) (string, error) {
	var refusal error
	for _, inv := range called {
		told, err := inv.AsToldIn(t.Room())
		if err != nil {
			return "", err
		}
		score, err := told.CoC.Score(typed)
		name, known := coc.CanonicalSkill(typed)
		switch _, isNumber, _ := coc.NumberScore(typed); {
		case err != nil:
			refusal = cmp.Or(refusal, err)
		case isNumber:
			return typed, nil
		case known:
			return name, nil
		default:
			return score.Name, nil
		}
	}
	return "", refusal
}

// unluckiest narrows a group to the one who rolls its Luck. It asks the Keeper first if
// the room would have expected another.
func unluckiest(t *game.Turn, req chat.Request, group []*game.Investigator) (_ []*game.Investigator, err error) {
	told := make([]*game.Investigator, len(group))
	for i, inv := range group {
		if told[i], err = inv.AsToldIn(t.Room()); err != nil {
			return nil, err
		}
	}
	lowest := func(sheets []*coc.Investigator) int { return max(0, slices.Index(sheets, coc.Unluckiest(sheets))) }
	at := lowest(sheetsOf(group))
	if at != lowest(sheetsOf(told)) {
		ask := view.Say("**%s** has the least Luck, which the table does not know. The call would show it; `each:true` would not.", group[at].Who.Name)
		err = feature.Confirm(req, view.Question{Name: "luck", Ask: ask}, "Call anyway")
	}
	return group[at : at+1], err
}

func (c calledTerms) title() string {
	title := c.Skill + " roll"
	if score, isNumber, _ := coc.NumberScore(c.Skill); isNumber {
		title = fmt.Sprintf("%s roll against %d", cmp.Or(score.Name, "D100"), score.Value)
	}
	if c.Check.ForGroup {
		title = "Group " + title
	}
	if c.Check.Needed > view.LevelRegular {
		title = c.Check.Needed.String() + " " + title
	}
	return title
}

// answerCall makes an investigator's check, for a call or with none.
func answerCall(t *game.Turn, c call.Call[calledTerms], inv *game.Investigator) error {
	shown, err := sanity.Apply(t, game.Deed{Who: inv, Visibility: c.Visibility, Follows: c.ID}, func(inv *coc.Investigator, p coc.Play) (_ []view.View, err error) {
		check := c.Terms.Check
		if check.Score, err = inv.Score(c.Terms.Skill); err != nil {
			return nil, err
		}
		p.Call = c.ID
		return inv.Check(p, check), nil
	})
	if err != nil {
		return err
	}
	return c.Answer(t, inv, outcomeOf(shown))
}

// outcomeOf puts a roll's public card, if any, into a few words for the call's.
func outcomeOf(card view.View) string {
	switch card := card.(type) {
	case view.LuckBought:
		return card.Roll.Outcome() + ", by Luck"
	case view.SkillCheck:
		if card.Pushed {
			return fmt.Sprintf("%s (%d), pushed", card.Roll.Outcome(), card.Roll.Dice.Result)
		}
		return fmt.Sprintf("%s (%d)", card.Roll.Outcome(), card.Roll.Dice.Result)
	}
	return ""
}
