package sheets

import (
	"regexp"
	"slices"
	"strings"

	"whisperer/internal/rules/view"
)

var (
	// noRival matches the numbers beside a score that cannot be taken for its
	// value: hard and extreme values, dice, and a maximum.
	noRival = regexp.MustCompile(shareBracket.String() + `|\d*d\d+[^ ]*(?: ?[x+] ?\d+)*|max(?:imum)?:? ?\d+`)
	digits  = regexp.MustCompile(`\d+`)
)

// gather joins each number that is adrift to the pair before it.
func gather(pairs []pair) []pair {
	var gathered []pair
	for i := 0; i < len(pairs); {
		p := pairs[i]
		var rest []string
		for i++; i < len(pairs) && pairs[i].adrift; i++ {
			rest = append(rest, pairs[i].String())
		}
		p.rest = strings.Join(rest, " ")
		gathered = append(gathered, p)
	}
	return gathered
}

// rivalled reports whether what is written beside a figure holds a number that
// might be the true value, as in "65 (now 52)" or "40 → 50". Its own half and
// fifth are no rivals.
func (s *Sheet) rivalled(figure, beside string) bool {
	value, _ := number(digits.FindString(figure))
	if s.System == view.Trail { // Which has no halves or fifths.
		return slices.ContainsFunc(digits.FindAllString(beside, -1), func(n string) bool { return n != figure })
	}
	beside = noRival.ReplaceAllString(beside, "")
	for _, text := range digits.FindAllString(beside, -1) {
		if n, _ := number(text); strings.ContainsAny(beside, "+>→") || n != value && n != value/2 && n != value/5 {
			return true
		}
	}
	return false
}
