package sheets

import (
	"slices"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

// looksSixthEdition reports whether there are several characteristics,
// all on the 6th edition's scale of 3 to 18 or a little more.
func (s *Sheet) looksSixthEdition() bool {
	const sixthScale = 30
	count := 0
	for _, c := range coc.Characteristics() {
		switch value := s.value(string(c)); {
		case value >= sixthScale:
			return false
		case value > 0:
			count++
		}
	}
	return s.System == view.CoC && count > 1
}

// convertSixthEdition multiplies a 6th edition block's characteristics by 5,
// with EDU stopping at 99. Its SAN and skills are percentages already, and its
// hit points follow the new characteristics.
func (s *Sheet) convertSixthEdition() {
	if !s.looksSixthEdition() {
		return
	}
	for i, score := range s.Scores {
		if isCharacteristic(score.Name) {
			s.Scores[i].Now = new(*score.Now * 5)
		}
	}
	if edu := s.score(string(coc.EDU)); edu != nil {
		edu.Now = new(min(*edu.Now, 99))
	}
	if s.score(string(coc.CON)) != nil && s.score(string(coc.SIZ)) != nil {
		s.Scores = slices.DeleteFunc(s.Scores, func(score Score) bool { return score.Name == hp })
	}
	s.remark(view.RemarkSixthEdition, "", "")
}
