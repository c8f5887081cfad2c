package sheets

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// ParseStats reads a new investigator's stats as they are typed: "POW 60 INT 70
// Spot Hidden 55", or "Stability 8, Athletics 3/6". It refuses, by name,
// whatever it cannot read.
func ParseStats(system view.System, text string) (Sheet, error) { return parseStats(system, text, nil) }

// ParseCorrection is ParseStats for a sheet in play, where a sign is a change
// and the names already on it need no quotes.
func (s Sheet) ParseCorrection(text string) (Sheet, error) {
	return parseStats(s.System, text, s.Names())
}

func parseStats(system view.System, text string, own []string) (Sheet, error) {
	if n := utf8.RuneCountInString(text); n > MaxStats {
		return Sheet{}, view.Refuse("Those stats have %d characters, and the most is %d. Bring a long sheet in with `/investigator import`.", n, MaxStats)
	}
	pairs, _ := labelsFirst(scan(reshape(system, plain(markHeadings(view.Printable(text))))))
	if len(pairs) == 0 {
		return Sheet{}, view.Refuse("I found no stats in that. Put a number after each name, as in `" + example(system) + "`.")
	}
	s := Sheet{Format: view.SheetTyped, System: system}
	for _, p := range sortOut(system, pairs) {
		if err := s.takeTyped(p, own); err != nil {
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

func (s *Sheet) takeTyped(p pair, own []string) (err error) {
	switch i := slices.IndexFunc(own, func(name string) bool { return names.Same(name, p.label) }); {
	case p.figure != "" && !hasLetter(p.label):
		return view.Refuse("**%s** has no name before it. Put a number after each name, as in `"+example(s.System)+"`.", brief(p.String()))
	case p.term.rank == foreign:
		other := map[view.System]view.System{view.CoC: view.Trail, view.Trail: view.CoC}[s.System]
		return view.Refuse("**%s** belongs to %s, and this campaign plays %s. Its stats look like `"+example(s.System)+"`.", p.term.name, other.Title(), s.System.Title())
	case p.term.rank == derived:
		s.leaveOut(p.term)
		return nil
	case p.term.rank == listed || p.term.rank == core:
	case i >= 0:
		p.term = term{name: own[i]}
	case p.term.rank == aside:
		return view.Refuse("**%s** is no skill, and no score that can be typed in. Leave it out.", p.label)
	case p.figure == "":
		return notUnderstood(p.label)
	default:
		if p.term, err = s.nameTyped(p, slices.Concat(own, vocabulary(s.System))); err != nil {
			return err
		}
	}
	if m := signed.FindStringSubmatch(p.figure); own != nil && m != nil && p.beside == "" && p.term.name != bonus && p.term.name != build {
		return s.takeChange(p, m[1], m[2])
	}
	score, err := s.readWritten(p)
	if err != nil {
		return err
	}
	return s.add(score)
}

// nameTyped settles a label that the game does not list. It may be the start of
// a known name, a slip, prose, or a skill of the player's own, which quotes insist on.
func (s *Sheet) nameTyped(p pair, known []string) (term, error) {
	const shortest, highest = 4, 100 // of a skill of the player's own, with no quotes
	if want := names.Fold(p.label); !p.quoted {
		begun := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return len(want) < 3 || !strings.Contains(" "+names.Fold(name), " "+want) })
		if name, found, err := names.One(p.label, slices.Compact(slices.Sorted(slices.Values(begun))), strings.Clone); found || err != nil {
			s.remark(view.RemarkReadAs, p.label, name)
			return identify(s.System, name), err
		}
		if i := slices.IndexFunc(known, func(name string) bool { return names.Near(want, name) }); i >= 0 {
			return term{}, view.Refuse("Did you mean **%s** by **%s**? If it is a name of your own, put it in \"quotes\".", known[i], p.label)
		}
		if value, _ := number(p.figure); len(want) < shortest || value > highest || !isOwnName(s.System, p.label) {
			return term{}, view.Refuse("I do not know **%s**. Check the spelling, leave it out or, if it is a name of your own, put it in \"quotes\".", brief(p.label))
		}
	}
	s.remark(view.RemarkUnlisted, p.label, "")
	return term{name: names.OneLine(p.label)}, nil
}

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

func notUnderstood(text string) error {
	return view.Refuse("I cannot make sense of **%s**. Give each name one number, and leave out the rest.", brief(text))
}

// signed matches the sign and the amount of a change: "-5", "+ 10%", "-1d6+1".
var signed = regexp.MustCompile(`^([-+‐]=? ?)(\d+|\d*[dDwWkK]\d+(?:[-+]\d+)?) ?%?$`)

// takeChange records a change. It asks where the figure may be the new value:
// a Trail pool below 0, or a large number after a dash, as in "Listen-55".
func (s *Sheet) takeChange(p pair, sign, amount string) error {
	const likelyValue = 20
	e, err := dice.Parse(amount)
	if err != nil {
		return view.Refuse("**%s** cannot be rolled: %s.", brief(p.String()), err)
	}
	down := sign[0] != '+'
	change := Score{Name: p.term.name, Core: p.term.rank == core, Change: &view.SheetShift{Down: down, Amount: e.String(), Max: p.term.part == maxOnly}}
	n, flat := number(amount)
	if least, _ := bounds(s.System, p.term.name); least < 0 {
		amount = "-" + amount
	} else if n <= likelyValue || sign != "- " && (sign != hyphen || paired(s.System, p.term.name)) {
		return s.add(change)
	}
	if value, err := readScore(s.System, p.term, amount); down && flat && err == nil {
		s.Doubts = append(s.Doubts, view.SheetDoubt{Kind: view.DoubtSign, Text: p.String(), Readings: []Score{change, value}})
		return nil
	}
	return s.add(change)
}

// RollChanges settles how many points each change is of.
func (s *Sheet) RollChanges(r dice.Roller) {
	for _, score := range s.Scores {
		if c := score.Change; c != nil {
			e, _ := dice.Parse(c.Amount) // It was read by takeChange.
			rolled := e.Roll(r)
			if c.Points = max(rolled.Total, 0); len(rolled.Faces) > 0 {
				s.remark(view.RemarkRolled, c.Amount+" for "+score.Name, strconv.Itoa(c.Points))
			}
		}
	}
}

// changed returns the value that a change leads to, within the score's bounds.
// A Trail pool rises no higher than its rating.
func (d Document) changed(s *Sheet, score Score, here Sheet) (Score, error) {
	have := here.given(score.Name)
	if score.Change == nil {
		return score, nil
	} else if have.Name == "" && d.CoC != nil {
		if skill, err := d.CoC.Sheet.Find(score.Name); err == nil && !skill.Unknown && skill.Kind == coc.ScoreSkill {
			score.Name, have.Now = skill.Name, &skill.Value
		}
	}
	least, most := bounds(s.System, score.Name)
	from, to, points := have.Now, &score.Now, score.Change.Points
	if score.Change.Max {
		from, to, least = have.Max, &score.Max, 0
	} else if have.Max != nil {
		most = max(*have.Max, *have.Now)
	}
	if from == nil {
		return score, view.Refuse("There is no value of **%s** on the sheet to change. Give the value itself, with no sign.", brief(score.Name))
	}
	if score.Change.Down {
		points = -points
	}
	if *to = new(max(least, min(*from+points, most))); **to != *from+points {
		s.remark(view.RemarkCapped, score.Name+" "+strconv.Itoa(*from+points), strconv.Itoa(**to))
	}
	return score, nil
}
