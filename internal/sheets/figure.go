package sheets

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

var (
	digits       = regexp.MustCompile(`\d+`)
	figureParts  = regexp.MustCompile(` */ *| of `)
	diceOrNumber = regexp.MustCompile(`(?i)\d*d\d+(?:[-+]\d+)?|\d+`)
	wholeNumber  = regexp.MustCompile(`^(-?\d{1,9})(?:\.0{1,2})? ?%?$`)
	// shareBracket matches the hard and extreme values that follow a regular one.
	shareBracket = regexp.MustCompile(`(?i)\((?:hard )?\d+%? ?[/,] ?(?:extreme )?\d+%?\)`)
)

// number reads a whole number, however it is padded.
func number(text string) (int, bool) {
	n, err := strconv.Atoi(wholeNumber.ReplaceAllString(wholeNumber.FindString(strings.TrimSpace(text)), "$1"))
	return n, err == nil
}

// readScore reads the figure that follows a term, such as 55, 3/6 or 60/30/12,
// and refuses it if it is not a value that the score can have. A dash before it
// is a separator, unless it touches the number alone.
func readScore(system view.System, t term, figure string) (score Score, err error) {
	figure, joined := strings.CutPrefix(strings.TrimPrefix(figure, "- "), hyphen)
	score = Score{Name: t.name, Core: t.rank == core}
	switch least, _ := bounds(system, t.name); {
	case figure == "":
		return score, view.Refuse("**%s** has no value. Put a number after each name.", brief(t.name))
	case joined && (t.name == bonus || t.name == build):
		return readScore(system, t, "-"+figure)
	case joined && least < 0:
		return score, view.Refuse("I cannot tell whether the hyphen after **%s** is a minus sign. Put a space before it, or leave it out.", t.name)
	case t.name == bonus && score.Core:
		score.Dice, err = coc.ParseDamageBonus(figure)
		return score, err
	case t.name == build:
		figure = strings.TrimPrefix(figure, "+")
	}
	var n []int
	for _, text := range figureParts.Split(figure, -1) {
		value, ok := number(text)
		if n = append(n, value); !ok {
			return score, view.Refuse("**%s** cannot be %s. Give its value as one whole number.", brief(t.name), brief(figure))
		}
	}
	switch score.Now = &n[0]; {
	case len(n) == 1 && t.part == maxOnly && paired(system, t.name):
		score.Now, score.Max = nil, &n[0]
	case len(n) == 1 && t.part == whole && system == view.Trail && n[0] >= 0:
		score.Max, score.Lone = &n[0], true
	case len(n) == 2 && paired(system, t.name):
		score.Max = &n[1]
	case len(n) == 1 && t.part != maxOnly:
		score.Lone = t.part == whole && system == view.CoC && paired(system, t.name)
	case system == view.Trail || t.part == maxOnly || !slices.Equal(n, []int{n[0], n[0] / 2, n[0] / 5}[:min(len(n), 3)]):
		return score, view.Refuse("I cannot tell which number **%s** is in %s. Give just its value.", brief(t.name), brief(figure))
	}
	return score, checkRange(system, score)
}

// readWritten is readScore for a pair that a person wrote. It also refuses one
// with a second value beside it, or a core score whose maximum comes first.
func (s *Sheet) readWritten(p pair) (Score, error) {
	score, err := readScore(s.System, p.term, p.figure)
	switch {
	case err != nil:
	case s.hasSecondValue(p):
		err = notUnderstood(p.String())
	case !differ(score.Now, score.Max) || *score.Now < *score.Max:
	case score.Core:
		err = view.Refuse("**%s %s** is more than its own maximum or rating. The present value comes first, as in **%s %d/%d**.", score.Name, score.Figure(), score.Name, *score.Max, *score.Now)
	default:
		s.remark(view.RemarkAboveRating, score.Name+" "+score.Figure(), "")
	}
	if err == nil && hasLetter(shareBracket.ReplaceAllString(p.beside, "")) {
		s.remark(view.RemarkNotKept, p.label+" "+p.beside, "")
	}
	return score, err
}

// hasSecondValue reports whether a number beside a figure might be the true
// value, as in "65 (now 52)" or "40 → 50". Its own half and fifth are not.
func (s *Sheet) hasSecondValue(p pair) bool {
	value, _ := number(digits.FindString(p.figure))
	same, beside := []int{value}, p.beside
	if s.System == view.CoC {
		same, beside = append(same, value/2, value/5), shareBracket.ReplaceAllString(beside, "")
	}
	return slices.ContainsFunc(numbersIn(beside), func(n int) bool { return strings.ContainsAny(beside, "+>→") || !slices.Contains(same, n) })
}

// numbersIn returns the numbers in text, apart from dice.
func numbersIn(text string) (all []int) {
	for _, found := range diceOrNumber.FindAllString(text, -1) {
		if n, ok := number(found); ok {
			all = append(all, n)
		}
	}
	return all
}

// checkRange refuses a number that a score can never have.
func checkRange(system view.System, score Score) error {
	const outOfRange = "**%s** cannot be %d. Give its value, from %d to %d."
	switch least, most := bounds(system, score.Name); {
	case score.Now != nil && (*score.Now < least || *score.Now > most):
		return view.Refuse(outOfRange, brief(score.Name), *score.Now, least, most)
	case score.Max != nil && (*score.Max < 0 || *score.Max > most):
		return view.Refuse(outOfRange, brief(score.Name), *score.Max, 0, most)
	case system == view.CoC && (score.Name == hp || score.Name == mp) && differ(score.Now, score.Max) && *score.Now > *score.Max:
		return view.Refuse("**%s** %s is more than its own maximum. The present value comes first, as in `HP 9/11`.", score.Name, score.Figure())
	}
	return nil
}

func bounds(system view.System, name string) (least, most int) {
	switch {
	case system == view.Trail && (name == trail.Stability || name == trail.Health):
		return -trail.MaxPoints, trail.MaxPoints
	case system == view.Trail:
		return 0, trail.MaxPoints
	case name == san, name == coc.SkillMythos, name == luck:
		return 0, coc.MaxSAN
	case name == age:
		return 1, MaxAge
	case name == build:
		return -2, coc.MaxScore
	case isCharacteristic(name):
		return 1, coc.MaxScore
	}
	return 0, coc.MaxScore
}
