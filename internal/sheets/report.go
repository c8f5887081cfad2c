package sheets

import (
	"cmp"
	"slices"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// report compares an investigator before and after the sheet was written.
func (s *Sheet) report(before, after Sheet) view.SheetRead {
	report := view.SheetRead{System: s.System, Format: s.Format}
	for _, score := range after.Scores {
		was := *cmp.Or(before.score(score.Name), new(Score))
		if was.Name == "" || differ(was.Now, score.Now) || differ(was.Max, score.Max) {
			report.Changes = append(report.Changes, view.SheetChange{Before: was, After: score})
		}
		if given := s.score(score.Name); given != nil {
			s.remarkOn(*given, score)
		}
	}
	for _, n := range after.Notes {
		if !before.hasNote(n) {
			report.Lines = append(report.Lines, n.line())
		}
	}
	report.Remarks = s.Remarks
	return report
}

// remarkOn notes a score that did not come out as given, or that may not be what was meant.
func (s *Sheet) remarkOn(given, is Score) {
	const highCharacteristic, highRating = 99, 30
	switch {
	case differ(given.Now, is.Now) || differ(given.Max, is.Max):
		s.remark(view.RemarkCapped, is.Name+" "+spell(given), spell(is))
	case s.Format != view.SheetTyped:
	case isCharacteristic(is.Name) && height(is) > highCharacteristic, s.System == view.Trail && height(is) > highRating:
		s.remark(view.RemarkUnusual, is.Name+" "+spell(is), "")
	}
}

func (s *Sheet) hasNote(n Note) bool {
	return slices.ContainsFunc(s.Notes, func(have Note) bool {
		return have.line().Heading == n.line().Heading && names.Same(have.Text, n.Text)
	})
}
