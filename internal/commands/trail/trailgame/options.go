package trailgame

import (
	"fmt"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
)

// Points declares an option that takes a number of points.
func Points(name, description string, least int) feature.Option {
	return feature.Option{Name: name, Description: description, Type: chat.Integer, Min: least, Max: trail.MaxPoints}
}

// Flag declares an option that is true or false.
func Flag(name, description string) feature.Option {
	return feature.Option{Name: name, Description: description, Type: chat.Boolean}
}

// Companion declares an option that names any investigator whom the caller may know of.
func Companion(name, description string) feature.Option {
	o := feature.InvestigatorOption()
	o.Name, o.Description, o.Suggest = name, description, feature.SuggestAnyone
	return o
}

// Required makes an option one that must be given.
func Required(o feature.Option) feature.Option {
	o.Required = true
	return o
}

// Ability declares a required option that names an ability. It suggests the
// wanted ones: those on the sheet with their pools, and if unowned is set or
// there is no sheet to go by, the rest of the game's.
func Ability(name, description string, wanted func(ability string) bool, unowned bool) feature.Option {
	suggest := func(t *game.Turn, req chat.Request) (choices []chat.Choice, _ error) {
		inv, err := feature.Investigator(t, req)
		sheet := new(trail.Investigator)
		if err == nil {
			sheet = inv.Trail
		}
		for _, a := range sheet.Abilities {
			if a.Rating > 0 || a.Pool > 0 {
				choices = append(choices, chat.Choice{Label: fmt.Sprintf("%s (%d of %d)", a.Name, a.Pool, a.Rating), Value: a.Name})
			}
		}
		for _, name := range trail.AbilityNames() {
			if (unowned || err != nil) && !slices.ContainsFunc(choices, func(c chat.Choice) bool { return c.Value == name }) {
				choices = append(choices, chat.Choices(name)...)
			}
		}
		return slices.DeleteFunc(choices, func(c chat.Choice) bool { return !wanted(c.Value) }), nil
	}
	return feature.Option{Name: name, Description: description, Required: true, Max: trail.MaxAbilityName + len(" (-99 of 99)"), Suggest: suggest}
}
