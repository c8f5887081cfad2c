package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// parseOptions reads `name:value` pairs. As in Discord, a bare value runs on to
// the next option's name. Last is the name that came last.
func parseOptions(typed string, names []string) (options map[string]string, last string, err error) {
	options = map[string]string{}
	for rest := strings.TrimSpace(typed); rest != ""; {
		name, after, found := strings.Cut(rest, ":")
		if name = strings.ToLower(name); !found || !slices.Contains(names, name) {
			word, _ := firstWord(rest)
			return nil, "", fmt.Errorf("%s is not name:value for any of its options (%s)", word, strings.Join(names, ", "))
		}
		if _, twice := options[name]; twice {
			return nil, "", fmt.Errorf("%s is given twice", name)
		}
		if after = strings.TrimSpace(after); strings.HasPrefix(after, `"`) {
			options[name], rest, err = Unquote(after)
		} else {
			options[name], rest = bareValue(after, names)
		}
		if err != nil {
			return nil, "", err
		}
		last = name
	}
	return options, last, nil
}

// bareValue ends at a known name, or at a word that can only be a misspelt one.
func bareValue(text string, names []string) (value, rest string) {
	var words []string
	for rest = text; rest != ""; {
		word, after := firstWord(rest)
		name, attached, isPair := strings.Cut(word, ":")
		misspelt := attached != "" && !strings.HasPrefix(attached, "//") && name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz-") == ""
		if isPair && (slices.Contains(names, strings.ToLower(name)) || misspelt && len(words) > 0) {
			break
		}
		words, rest = append(words, word), after
	}
	return strings.Join(words, " "), rest
}

// Unquote reads the double-quoted text that starts typed, in which \", \\ and
// \n stand for a quote, a backslash and a new line.
func Unquote(typed string) (text, rest string, err error) {
	if !strings.HasPrefix(typed, `"`) {
		return "", "", errors.New("text in double quotes was expected")
	}
	escapes := strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n")
	for i := 1; i < len(typed); i++ {
		switch typed[i] {
		case '\\':
			i++
		case '"':
			return escapes.Replace(typed[1:i]), strings.TrimSpace(typed[i+1:]), nil
		}
	}
	return "", "", errors.New("a double quote is never closed")
}
