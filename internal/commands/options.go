package commands

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/rules/view"
)

// tidy returns the options trimmed, without colour codes, control characters or blank values.
func tidy(options map[string]string) map[string]string {
	tidied := make(map[string]string, len(options))
	for name, value := range options {
		if value = strings.TrimSpace(strings.ReplaceAll(view.Printable(value), "\r", "")); value != "" {
			tidied[name] = value
		}
	}
	return tidied
}

// checkOptions refuses options that the command does not take as they are, and
// puts the others in their standard spelling. It reports whether any is secret.
func checkOptions(cmd feature.Command, given map[string]string) (secret bool, err error) {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if _, known := optionNamed(cmd.Options, name); !known {
			return false, view.Refuse("`/"+cmd.Name+"` has no **%s** in this game. Leave it out.", name)
		}
	}
	for _, o := range cmd.Options {
		value, ok := given[o.Name]
		if !ok && o.Required {
			return false, view.Refuse("`/"+cmd.Name+"` needs `"+o.Name+"`: %s.", o.Description)
		}
		if !ok {
			continue
		}
		if given[o.Name], err = checkValue(o, value); err != nil {
			return false, err
		}
		secret = secret || o.Secret
	}
	return secret, nil
}

func checkValue(o feature.Option, value string) (string, error) {
	switch {
	case o.Type == chat.Integer:
		n, err := strconv.Atoi(value)
		if err != nil || n < o.Min || n > o.Max {
			return "", view.Refuse("`"+o.Name+"` is a whole number from %d to %d, not **%.40s**.", o.Min, o.Max, value)
		}
		return strconv.Itoa(n), nil
	case o.Type == chat.Boolean:
		return checkChoice(o.Name, chat.Choices("true", "false"), value)
	case len(o.Choices) > 0:
		return checkChoice(o.Name, o.Choices, value)
	}
	limit := cmp.Or(o.Max, feature.DefaultMaxText)
	if length := utf8.RuneCountInString(value); o.Type == chat.Text && length > limit {
		return "", view.Refuse("`"+o.Name+"` has %d characters, and the limit is %d. Shorten it.", length, limit)
	}
	return value, nil
}

func checkChoice(name string, choices []chat.Choice, value string) (string, error) {
	var offered []string
	for _, c := range choices {
		if strings.EqualFold(value, c.Value) || strings.EqualFold(value, c.Label) {
			return c.Value, nil
		}
		offered = append(offered, c.Value)
	}
	return "", view.Refuse("`"+name+"` is one of %s; not **%.40s**.", strings.Join(offered, ", "), value)
}
