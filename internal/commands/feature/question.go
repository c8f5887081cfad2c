package feature

import (
	"whisperer/internal/chat"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

// mostUnasked is the largest flat loss that is taken with no question. A larger one is
// more often a score typed in the wrong place.
const mostUnasked = 20

// Confirm returns a question, unless the caller has answered it. Its one choice is to
// go ahead, and has a label that says what will be done.
func Confirm(req chat.Request, q view.Question, label string) error {
	if req.Answers[q.Name] != "" {
		return nil
	}
	q.Choices = []view.Choice{{Label: label, Value: "yes", Grave: true}}
	return q
}

// ConfirmLoss asks before a flat loss of unusual size.
func ConfirmLoss(req chat.Request, points int, score string) error {
	if points <= mostUnasked {
		return nil
	}
	ask := view.Say("That is a loss of **%d %s**, which is far more than most horrors take. Is it really the loss, and not a score or a roll?", points, score)
	return Confirm(req, view.Question{Name: "loss", Ask: ask}, "Yes, it is the loss")
}

// ConfirmDeaths asks before time passes, if there are any whom it is likely to kill.
func ConfirmDeaths(req chat.Request, atRisk []view.Sentence) error {
	if len(atRisk) == 0 {
		return nil
	}
	return Confirm(req, view.Question{Name: "time", Ask: view.Say("This much time can kill. `/heal` could come first."), Details: atRisk}, "Let time pass")
}

// ConfirmCrossing asks a Keeper before something that crosses lines or veils, if any.
func ConfirmCrossing(req chat.Request, what string, crossed mind.Boundaries) error {
	if len(crossed) == 0 {
		return nil
	}
	return Confirm(req, view.Question{Name: "crossing", Ask: view.Say("*%.300s*", what), Crossed: crossed.Lines()}, "Go ahead anyway")
}
