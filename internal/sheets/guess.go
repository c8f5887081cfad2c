package sheets

import (
	"slices"
	"strings"
	"unicode"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// vocabulary returns the names that a slip of the finger may have been aiming at.
func vocabulary(system view.System) []string {
	if system == view.Trail {
		return trail.AbilityNames()
	}
	all := []string{coc.SkillMythos, "Sanity"}
	for _, score := range new(coc.Sheet).Scores() {
		all = append(all, score.Name)
	}
	return all
}

// guess settles a label that the game does not list. It may be the start of a
// name, a slip, or a skill of the player's own, which quotes insist on.
func (s *Sheet) guess(p pair, known []string) (term, error) {
	const shortest = 4 // letters in a name of the player's own
	want := names.Fold(p.label)
	if i := slices.IndexFunc(known, func(name string) bool { return names.Fold(name) == want }); i >= 0 {
		return term{name: known[i]}, nil
	}
	if !p.quoted {
		if head, _, ok := cut(s.System, p.label); ok {
			return term{}, notUnderstood(head)
		}
		if name, found, err := names.One(p.label, startingWith(want, known), func(name string) string { return name }); err != nil {
			return term{}, err
		} else if found {
			s.remark(view.RemarkReadAs, p.label, name)
			return identify(s.System, name), nil
		}
		if i := slices.IndexFunc(known, func(name string) bool { return slip(want, names.Fold(name)) }); i >= 0 {
			return term{}, view.Refuse("Did you mean **%s** by **%s**? If it is a name of your own, put it in \"quotes\".", known[i], p.label)
		}
		if len(want) < shortest || strings.ContainsFunc(p.label, isStray) || opensWithCore(s.System, p.label) {
			return term{}, view.Refuse("I do not know **%s**. Check the spelling or, if it is a name of your own, put it in \"quotes\".", brief(p.label))
		}
	}
	s.remark(view.RemarkUnlisted, p.label, "")
	return term{name: oneLine(p.label)}, nil
}

// opensWithCore reports whether a label such as "SAN left" or "Sanity now" is
// more likely a core score than a skill of the player's own.
func opensWithCore(system view.System, label string) bool {
	first := strings.Fields(label)[0]
	return shouted(system, first) >= core || slices.Contains([]string{san, luck, trail.Sanity, trail.Stability}, identify(system, first).name)
}

func isStray(r rune) bool {
	return unicode.IsSymbol(r) || unicode.IsControl(r) || strings.ContainsRune("?!%{}@", r)
}

// startingWith returns, once each, the names with a word that starts with a folded one.
func startingWith(start string, all []string) []string {
	var found []string
	for _, name := range all {
		if len(start) > 2 && strings.Contains(" "+names.Fold(name), " "+start) && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	return found
}

// slip reports whether typed is meant, but for one letter that is wrong,
// missing or extra, or two that are swapped.
func slip(typed, meant string) bool {
	a, b := []rune(typed), []rune(meant)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
