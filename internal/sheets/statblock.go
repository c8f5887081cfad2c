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

var (
	// damage matches the end of a weapon's line, which holds no score.
	damage = regexp.MustCompile(`(?i),? ?\bdamage:? ?\d+(?:d\d+)?(?: ?[-+] ?(?:\d+(?:d\d+)?|db\b|damage bonus)|/\d+d\d+)*`)
	// calibre matches the start of ".38 revolver" or "12-gauge shotgun", which is no score.
	calibre = regexp.MustCompile(`(?im)(^|[ ,;])(?:\.\d{2,3}(?:-06)?|\d\d[- ]?gauge|\d ?mm) (\pL)`)
	// stability finds the score that only a Trail of Cthulhu block has.
	stability = regexp.MustCompile(`(?i)\bstability\W{0,4}\d`)
)

// readStatBlock reads an English stat block. Unlike typed stats it may hold
// prose, so what is not understood is skipped and remarked on; only a doubt
// over a core score is refused.
func readStatBlock(text string) (Sheet, error) {
	if n := utf8.RuneCountInString(text); n > MaxStatBlock {
		return Sheet{}, view.Refuse("That text has %d characters, and a stat block can have %d. Send one investigator's block alone.", n, MaxStatBlock)
	}
	if n := strings.Count(newlines.Replace(text), "\n") + 1; n > MaxStatBlockLines {
		return Sheet{}, view.Refuse("That text has %d lines, and a stat block can have %d. Send one investigator's block alone.", n, MaxStatBlockLines)
	}
	s := Sheet{Format: view.SheetStatBlock, System: view.CoC}
	if stability.MatchString(reshape(view.Trail, plain(text))) {
		s.System = view.Trail
	}
	for _, run := range s.layOut(text) {
		flat := calibre.ReplaceAllString(damage.ReplaceAllString(plain(run.text), ","), "$1$2")
		for _, p := range gather(scan(turnLines(s.System, listHeading.ReplaceAllString(reshape(s.System, flat), ",")))) {
			if err := s.takePrinted(speciality(s.System, p), run.list); err != nil {
				return Sheet{}, err
			}
		}
	}
	if !slices.ContainsFunc(s.Scores, func(score Score) bool { return score.Core && score.Name != age }) {
		return Sheet{}, view.Refuse("I found no stats in that, so it is blank or no sheet that I know. I read JSON from The Dhole's House, Foundry VTT and `/investigator export`, and English stat blocks.")
	}
	s.convertSixthEdition()
	return s, nil
}

func (s *Sheet) takePrinted(p pair, list listKind) error {
	if p.above != "" && p.continues(s.System, p.wrapped || list != noList && len(strings.Fields(p.above)) <= 2) {
		p.label = p.above + " " + p.label
	} else {
		s.skipLabel(p.above)
	}
	t := identify(s.System, p.label)
	if head, tail, ok := cut(s.System, p.label); t.rank == unlisted && ok {
		if words := strings.Fields(head); p.figure != "" && shouted(s.System, words[len(words)-1]) == core {
			return view.Refuse("I cannot tell which number belongs to **%s** in that block. Put each value straight after its name.", words[len(words)-1])
		}
		s.skipLabel(head)
		p.label, t = tail, identify(s.System, tail)
	}
	if t.rank == unlisted && list == languageList && s.looksLikeSkill(p, list) {
		t = identify(s.System, "Language ("+p.label+")")
	}
	switch {
	case t.rank == derived:
		s.leaveDerived(t)
	case p.figure == "":
		s.skipLabel(p.label)
	case t.rank == core:
		return s.takePrintedCore(p, t)
	case t.rank == listed, t.rank == unlisted && s.looksLikeSkill(p, list):
		s.takePrintedSkill(p, t)
	default:
		s.skip(p.String())
	}
	return nil
}

// leaveDerived notes a score that is never stored.
func (s *Sheet) leaveDerived(t term) {
	if t.name == age { // Which plays no part in Trail of Cthulhu.
		s.remark(view.RemarkNotKept, "age", "")
	} else {
		s.remark(view.RemarkDerived, t.name, "")
	}
}

// skipLabel notes a label with no figure, as in "APP —" or "DB: none".
func (s *Sheet) skipLabel(label string) {
	first, rest, _ := strings.Cut(label, " ")
	switch t := identify(s.System, first); {
	case t.rank == derived:
		s.leaveDerived(t)
	case t.rank == core && nothing.MatchString(rest):
		s.remark(view.RemarkBlank, t.name, "")
	default:
		s.skip(label)
	}
}

// looksLikeSkill tells "Bark Orders 45%" from "She lost 3 fingers".
func (s *Sheet) looksLikeSkill(p pair, list listKind) bool {
	const mostWords = 5
	words := len(strings.Fields(p.label))
	return words > 0 && words <= mostWords && strings.ContainsFunc(p.label, unicode.IsLetter) && !asideHeading.MatchString(names.Fold(p.label)) &&
		(list != noList || strings.HasSuffix(p.figure, "%") || s.System == view.Trail && words <= 2 && p.label != strings.ToLower(p.label))
}

func (s *Sheet) takePrintedCore(p pair, t term) error {
	if n, ok := number(p.figure); ok && n == 0 && isCharacteristic(t.name) || t.name == san && strings.ContainsAny(p.figure, "dD") {
		s.skip(p.String()) // A blank, or what it costs to meet them.
		return nil
	}
	if s.rivalled(p.figure, p.remark+" "+p.rest) {
		return view.Refuse("I cannot tell which number is meant in **%s**. Give just the value, or the present one and then the maximum, as in `9/11`.", brief(p.String()))
	}
	score, err := s.readWritten(t, p.figure)
	if err != nil {
		return err
	}
	s.skipBracket(p)
	return s.add(score)
}

func (s *Sheet) takePrintedSkill(p pair, t term) {
	score, err := s.readWritten(t, p.figure)
	if err != nil || s.rivalled(p.figure, p.rest) {
		s.skip(p.String())
		return
	}
	if t.rank == unlisted {
		s.remark(view.RemarkUnlisted, t.name, "")
	}
	s.skipBracket(p)
	s.addBest(score)
}

func (s *Sheet) skipBracket(p pair) {
	if p.remark != "" && (s.System == view.Trail || !isShares(p.remark)) {
		s.remark(view.RemarkNotKept, p.label+" "+p.remark, "")
	}
}
