package sheets

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	text = listHeading.ReplaceAllString(reshape(system, plain(text)), ",")
	pairs, _ := labelsFirst(scan(text))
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
	score, err := s.readWritten(t, p.figure)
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
	case p.remark == "", s.System == view.CoC && isShares(p.remark):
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
