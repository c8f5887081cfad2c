package illness

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/trail/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
)

func suggestKinds(t *game.Turn, _ chat.Request) (choices []chat.Choice, _ error) {
	at, err := trailgame.Table(t)
	for _, o := range trail.IllnessOptions(at.Boundaries) {
		label := o.Name + " (open)"
		if o.Staged {
			label = o.Name + " (staged by the others)"
		}
		if len(o.Crosses) > 0 {
			label += " ⚠ crosses a line or veil"
		}
		choices = append(choices, chat.Choice{Label: label, Value: o.Name})
	}
	return choices, err
}

func suggestSuffered(t *game.Turn, req chat.Request) (choices []chat.Choice, _ error) {
	inv, err := feature.Investigator(t, req)
	if err != nil {
		return nil, err
	}
	for _, ill := range inv.Trail.Illnesses {
		choices = append(choices, chat.Choices(ill.Name)...)
	}
	return choices, nil
}
