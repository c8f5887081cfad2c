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
	figureParts = regexp.MustCompile(` */ *| of `)
	wholeNumber = regexp.MustCompile(`^(-?\d{1,9})(?:\.0{1,2})? ?%?$`)
	// shareBracket matches the hard and extreme values that follow a regular one.
	shareBracket = regexp.MustCompile(`(?i)\((?:hard )?\d+%? ?[/,] ?(?:extreme )?\d+%?\)`)
)

// isShares reports whether a remark is hard and extreme values, and no more.
func isShares(remark string) bool { return shareBracket.FindString(remark) == remark }

// number reads a whole number, however it is padded.
func number(text string) (int, bool) {
	m := wholeNumber.FindStringSubmatch(strings.TrimSpace(text))
	if m == nil {
		return 0, false
	}
	n, err := strconv.Atoi(m[1])
	return n, err == nil
}

// numbers reads a figure such as 55, 3/6 or 60/30/12.
func numbers(name, figure string) ([]int, error) {
	figure, joined := strings.CutPrefix(figure, hyphenated)
	switch {
	case figure == "":
		return nil, view.Refuse("**%s** has no value. Put a number after each name.", brief(name))
	case joined && (name == trail.Stability || name == trail.Health):
		return nil, view.Refuse("I cannot tell whether the hyphen after **%s** is a minus sign. Put a space before it, or leave it out.", name)
	case figure[0] == '+':
		return nil, view.Refuse("Give the new value of **%s**, not the change (%s).", brief(name), brief(figure))
	}
	var all []int
	for _, text := range figureParts.Split(figure, -1) {
		n, ok := number(text)
		if !ok {
			return nil, view.Refuse("**%s** cannot be %s. Give one whole number.", brief(name), brief(figure))
		}
		all = append(all, n)
	}
	return all, nil
}

// readScore reads the figure that follows a term, and refuses it if it is not
// a value that the score can have.
func readScore(system view.System, t term, figure string) (Score, error) {
	n, err := numbers(t.name, figure)
	if err != nil {
		return Score{}, err
	}
	score := Score{Name: t.name, Now: &n[0], Core: t.rank == core}
	paired := system == view.Trail || slices.Contains([]string{hp, mp, san, luck}, t.name)
	switch {
	case len(n) == 1 && t.part == maxOnly && paired:
		score.Now, score.Max = nil, &n[0]
	case len(n) == 1 && t.part == whole && system == view.Trail && n[0] >= 0:
		score.Max = &n[0]
	case len(n) == 2 && paired:
		score.Max = &n[1]
	case len(n) == 1 && t.part != maxOnly:
	case system == view.Trail || t.part == maxOnly || !slices.Equal(n, []int{n[0], n[0] / 2, n[0] / 5}[:min(len(n), 3)]):
		return Score{}, view.Refuse("I cannot tell which number **%s** is in %s. Give just its value.", brief(t.name), brief(figure))
	}
	return score, checkRange(system, score)
}

// readWritten is readScore for a figure that a person wrote, who may have put a
// Trail rating before its pool.
func (s *Sheet) readWritten(t term, figure string) (Score, error) {
	score, err := readScore(s.System, t, figure)
	switch {
	case err != nil, s.System != view.Trail, !differ(score.Now, score.Max), *score.Now < *score.Max:
	case score.Core:
		err = view.Refuse("**%s %s** puts the pool above the rating. The pool comes first, as in **%s %d/%d**.", t.name, spell(score), t.name, *score.Max, *score.Now)
	default:
		s.remark(view.RemarkAboveRating, t.name+" "+spell(score), "")
	}
	return score, err
}

// checkRange refuses a number that a score can never have.
func checkRange(system view.System, score Score) error {
	least, most := bounds(system, score.Name)
	switch {
	case score.Now != nil && (*score.Now < least || *score.Now > most):
		return outOfRange(score.Name, *score.Now, least, most)
	case score.Max != nil && (*score.Max < 0 || *score.Max > most):
		return outOfRange(score.Name, *score.Max, 0, most)
	case system == view.CoC && (score.Name == hp || score.Name == mp) && differ(score.Now, score.Max) && *score.Now > *score.Max:
		return view.Refuse("**%s** %s is more than its own maximum. The present value comes first, as in `HP 9/11`.", score.Name, spell(score))
	}
	return nil
}

func outOfRange(name string, value, least, most int) error {
	return view.Refuse("**%s** cannot be %d. Give its value, from %d to %d.", brief(name), value, least, most)
}

func bounds(system view.System, name string) (least, most int) {
	switch {
	case system == view.Trail && (name == trail.Stability || name == trail.Health):
		return -trail.MaxPoints, trail.MaxPoints
	case system == view.Trail:
		return 0, trail.MaxPoints
	case name == san, name == coc.SkillMythos:
		return 0, coc.MaxSAN
	case name == luck:
		return 0, coc.MaxLuck
	case name == age:
		return 1, MaxAge
	case isCharacteristic(name):
		return 1, coc.MaxScore
	}
	return 0, coc.MaxScore
}

func isCharacteristic(name string) bool {
	return slices.Contains(coc.Characteristics(), coc.Characteristic(name))
}

// speciality moves a bracket that trails a figure, as in "Science 60%
// (Geology)", back to its label.
func speciality(system view.System, p pair) pair {
	if system != view.CoC || p.remark == "" || strings.ContainsAny(p.remark, "0123456789") {
		return p
	}
	if label := p.label + " " + p.remark; identify(system, label).rank == listed {
		p.label, p.remark = label, ""
	}
	return p
}
