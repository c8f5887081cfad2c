package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/commands/call"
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
	return call.Kind[calledTerms]{Name: "coc-check", System: view.CoC, Roll: answerCall}
}

func eachOption() feature.Option {
	return feature.Option{Name: "each", Description: "For Luck: everyone rolls, not just the unluckiest for all", Type: chat.Boolean}
}

func callCheck(t *game.Turn, req chat.Request) error {
	called, err := call.Called(t, req)
	if err != nil {
		return err
	}
	terms := calledTerms{Check: termsOf(req)}
	if terms.Skill, err = calledSkill(called, req.Text("skill")); err != nil {
		return err
	}
	if coc.IsLuck(terms.Skill) && len(called) > 1 && !req.Bool("each") {
		terms.Check.ForGroup, called = true, unluckiest(t, called)
	}
	return calledCheck().OpenFor(t, req, called, terms.title(), terms)
}

// calledSkill returns the full name of what typed means. It refuses what nobody
// who is called could roll.
func calledSkill(called []*game.Investigator, typed string) (string, error) {
	var refusal error
	for _, inv := range called {
		score, err := inv.CoC.Score(typed)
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

// unluckiest narrows a group to the one who rolls its Luck, and warns the Keeper
// of any who could not be compared.
func unluckiest(t *game.Turn, group []*game.Investigator) []*game.Investigator {
	var unknown []string
	for _, inv := range group {
		if inv.CoC.Sheet.Luck == nil {
			unknown = append(unknown, inv.Who.Name)
		}
	}
	if len(unknown) > 0 {
		t.Say("Left out, with no Luck on their sheets: %.1000s.", strings.Join(unknown, ", "))
	}
	sheets := sheetsOf(group)
	at := slices.Index(sheets, coc.Unluckiest(sheets))
	return group[at : at+1]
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

func answerCall(t *game.Turn, c call.Call[calledTerms], inv *game.Investigator) (err error) {
	check := c.Terms.Check
	if check.Score, err = inv.CoC.Score(c.Terms.Skill); err != nil {
		return err
	}
	made, err := checkFor(t, inv, check)
	if err != nil {
		return err
	}
	return c.Answer(t, inv, fmt.Sprintf("%s (%d)", made.Outcome(), made.Dice.Result))
}
