package sheets

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// listHeading matches the headings that people put among their stats.
var listHeading = regexp.MustCompile(`(?im)\b(?:characteristics|attributes|stats|combat|(?:other )?skills|(?:general |investigative |academic |interpersonal |technical )?abilities|general|investigative|academic|interpersonal|technical) ?(?::|$)`)

// ParseStats reads stats as they are typed: "POW 60 INT 70 Spot Hidden 55", or
// "Stability 8, Athletics 3/6". It refuses, by name, whatever it cannot read.
// Own lists the names already on the sheet, which may be the player's own invention.
func ParseStats(system view.System, text string, own ...string) (Sheet, error) {
	if n := utf8.RuneCountInString(text); n > MaxStats {
		return Sheet{}, view.Refuse("Those stats have %d characters, and the most is %d. Bring a long sheet in with `/investigator import`.", n, MaxStats)
	}
	text = listHeading.ReplaceAllString(untabulate(system, plain(text)), ",")
	pairs := labelsFirst(scan(text))
	if len(pairs) == 0 {
		return Sheet{}, view.Refuse("I found no stats in that. Put a number after each name, as in `" + example(system) + "`.")
	}
	s := Sheet{Format: view.SheetTyped, System: system}
	known := slices.Concat(own, vocabulary(system))
	for _, p := range pairs {
		if err := s.takeTyped(speciality(system, p), known); err != nil {
			return Sheet{}, err
		}
	}
	return s, nil
}

func example(system view.System) string {
	if system == view.Trail {
		return "Stability 8, Sanity 7, Health 9, Athletics 3/6"
	}
	return "POW 60 INT 70 Spot Hidden 55"
}

// labelsFirst turns "60 POW, 70 INT" round, if every pair is written that way.
func labelsFirst(pairs []pair) []pair {
	var turned []pair
	figure := ""
	for _, p := range pairs {
		if (p.label == "") != (figure == "") || p.above != "" || p.remark != "" {
			return pairs
		}
		if p.label != "" {
			turned = append(turned, pair{label: p.label, figure: figure, quoted: p.quoted})
		}
		figure = p.figure
	}
	if figure != "" {
		return pairs
	}
	return turned
}

func (s *Sheet) takeTyped(p pair, known []string) error {
	if !strings.ContainsFunc(p.label, unicode.IsLetter) {
		if p.figure == "" {
			return notUnderstood(p.label)
		}
		return view.Refuse("**%s** has no name before it. Put a number after each name, as in `"+example(s.System)+"`.", brief(p.String()))
	}
	if p.above != "" {
		if !p.continues(s.System, p.wrapped) {
			return notUnderstood(p.above)
		}
		p.label = p.above + " " + p.label
	}
	t := identify(s.System, p.label)
	if head, tail, ok := cut(s.System, p.label); t.rank == unlisted && ok && identify(s.System, strings.Fields(head)[0]).rank == derived {
		s.skipLabel(head) // "DB none Build 0"
		t = identify(s.System, tail)
	}
	if t.rank == unlisted && p.figure != "" {
		var err error
		if t, err = s.guess(p, known); err != nil {
			return err
		}
	}
	switch {
	case t.rank == foreign:
		return otherGame(t.name, s.System)
	case t.rank == derived:
		s.leaveDerived(t)
		return nil
	case t.rank == unlisted && p.figure == "":
		return notUnderstood(p.label)
	}
	score, err := readScore(s.System, t, p.figure)
	if err == nil {
		err = s.takeBracket(p, score)
	}
	if err != nil {
		return err
	}
	return s.add(score)
}

// takeBracket accounts for what follows a figure: hard and extreme values, or
// a Trail ability's specialities.
func (s *Sheet) takeBracket(p pair, score Score) error {
	switch {
	case p.remark == "", s.System == view.CoC && shares.MatchString(p.remark):
	case s.System == view.Trail && !strings.ContainsAny(p.remark, "0123456789"):
		s.remark(view.RemarkNotKept, score.Name+" "+p.remark, "")
	default:
		return notUnderstood(p.String())
	}
	return nil
}

func notUnderstood(text string) error {
	return view.Refuse("I cannot make sense of **%s**. Give each name one number, and leave out the rest.", brief(text))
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
		if len(want) < shortest || strings.ContainsFunc(p.label, isStray) || shouted(s.System, strings.Fields(p.label)[0]) >= core {
			return term{}, view.Refuse("I do not know **%s**. Check the spelling or, if it is a name of your own, put it in \"quotes\".", brief(p.label))
		}
	}
	s.remark(view.RemarkUnlisted, p.label, "")
	return term{name: oneLine(p.label)}, nil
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

// untabulate rewrites a row of labels above a row of numbers as pairs.
func untabulate(system view.System, text string) string {
	cells := func(line string) []string {
		return strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == ',' || r == ';' })
	}
	lines := slices.DeleteFunc(strings.Split(text, "\n"), tableRule.MatchString)
	for i := 1; i < len(lines); i++ {
		labels, figures := cells(lines[i-1]), cells(lines[i])
		if len(labels) < 2 || len(labels) != len(figures) || !figureRow.MatchString(lines[i]) ||
			slices.ContainsFunc(labels, func(label string) bool { return identify(system, label).rank < core }) {
			continue
		}
		for j := range labels {
			labels[j] += " " + figures[j]
		}
		lines[i-1], lines[i] = strings.Join(labels, ", "), ""
	}
	return strings.Join(lines, "\n")
}

var (
	tableRule = regexp.MustCompile(`^[ :]*(?:---|===)[-= :]*$`)
	figureRow = regexp.MustCompile(`^[-+\ddD/% ,;]+$`)
)
