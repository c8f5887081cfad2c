package commands

import (
	"cmp"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// variants are the commands of one name: one for both games, or one for each.
type variants []feature.Command

// catalogue indexes the features.
type catalogue struct {
	names    []string
	commands map[string]variants
	controls map[view.Action]feature.Control
}

func newCatalogue(features []feature.Feature) catalogue {
	c := catalogue{commands: map[string]variants{}, controls: map[view.Action]feature.Control{}}
	for _, f := range features {
		for _, cmd := range f.Commands {
			if c.commands[cmd.Name] == nil {
				c.names = append(c.names, cmd.Name)
			}
			cmd.Topic = cmp.Or(cmd.Topic, f.Topic)
			c.commands[cmd.Name] = append(c.commands[cmd.Name], cmd)
		}
		for _, control := range f.Controls {
			c.controls[control.Action] = control
		}
	}
	return c
}

// Definitions returns the commands as Discord is to list them.
func Definitions(features []feature.Feature) []chat.Command {
	c := newCatalogue(features)
	definitions := make([]chat.Command, len(c.names))
	for i, name := range c.names {
		definitions[i] = c.commands[name].definition()
	}
	return definitions
}

func (vs variants) definition() chat.Command {
	def := chat.Command{Name: vs[0].Name, Description: vs.description()}
	var required, optional []chat.Option
	for _, v := range vs {
		def.InDMs = def.InDMs || v.Access == game.Anyone
		for _, o := range v.Options {
			named := func(merged chat.Option) bool { return merged.Name == o.Name }
			if slices.ContainsFunc(required, named) || slices.ContainsFunc(optional, named) {
				continue
			}
			if merged := vs.option(o.Name); merged.Required {
				required = append(required, merged)
			} else {
				optional = append(optional, merged)
			}
		}
	}
	def.Options = slices.Concat(required, optional)
	return def
}

// description begins with whose command it is.
func (vs variants) description() string {
	first := vs[0]
	keepers := !slices.ContainsFunc(vs, func(v feature.Command) bool { return !v.Access.ForKeeper() })
	oneGame := len(vs) == 1 && first.System != ""
	switch {
	case keepers && oneGame:
		return "Keeper: " + first.Description + " (" + first.System.Title() + ")"
	case keepers:
		return "Keeper: " + first.Description
	case oneGame:
		return first.System.Title() + ": " + first.Description
	}
	return first.Description
}

// option returns a definition that admits whatever either game's option does.
// The game's own option checks the value afterwards.
func (vs variants) option(name string) chat.Option {
	var found []chat.Option
	var system view.System
	for _, v := range vs {
		if o, ok := optionNamed(v.Options, name); ok {
			found, system = append(found, optionDefinition(o)), v.System
		}
	}
	merged, other := found[0], found[len(found)-1]
	if len(found) < len(vs) {
		merged.Required, merged.Description = false, system.Title()+": "+merged.Description
		return merged
	}
	merged.Required = merged.Required && other.Required
	merged.Autocomplete = merged.Autocomplete || other.Autocomplete
	merged.Min, merged.Max = min(merged.Min, other.Min), max(merged.Max, other.Max)
	if merged.Type != other.Type || !slices.Equal(merged.Choices, other.Choices) {
		merged.Type, merged.Choices, merged.Autocomplete = chat.Text, nil, true
		merged.Min, merged.Max = 0, max(merged.Max, feature.DefaultMaxText)
	}
	return merged
}

func optionDefinition(o feature.Option) chat.Option {
	def := chat.Option{
		Name: o.Name, Description: o.Description, Type: o.Type, Required: o.Required,
		Choices: o.Choices, Autocomplete: o.Suggest != nil, Min: o.Min, Max: o.Max,
	}
	if o.Type == chat.Text {
		def.Max = cmp.Or(o.Max, feature.DefaultMaxText)
	}
	return def
}

func optionNamed(options []feature.Option, name string) (feature.Option, bool) {
	at := slices.IndexFunc(options, func(o feature.Option) bool { return o.Name == name })
	if at < 0 {
		return feature.Option{}, false
	}
	return options[at], true
}

// admit returns the variant for the turn's game, if the caller may run it.
func (vs variants) admit(t *game.Turn) (feature.Command, error) {
	for _, v := range vs {
		if t.Campaign == nil && v.Access == game.Anyone || t.Campaign != nil && plays(t, v.System) {
			return v, t.Require(v.Access)
		}
	}
	other := vs[0]
	switch {
	case t.Campaign == nil:
		return other, t.Require(other.Access)
	case other.Instead != "":
		return other, view.Refuse("`/"+other.Name+"` is for %s, and this campaign plays %s. Use `/"+other.Instead+"` here.",
			other.System.Title(), t.Campaign.System.Title())
	}
	return other, view.Refuse("`/"+other.Name+"` is for %s, and this campaign plays %s. `/help` shows its commands.",
		other.System.Title(), t.Campaign.System.Title())
}

func plays(t *game.Turn, system view.System) bool { return system == "" || system == t.Campaign.System }
