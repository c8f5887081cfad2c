package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxLossLength is the most characters in a loss and the words around it.
const MaxLossLength = 500

// Loss is what a horror costs in Sanity. The zero Loss is 0/0.
type Loss struct {
	Pass, Fail Expr
	// Fixed says that there is no Sanity roll: Fail is lost regardless.
	Fixed bool
}

// String spells the loss in a form that ParseLoss reads.
func (l Loss) String() string {
	if l.Fixed {
		return l.Fail.String()
	}
	return l.Pass.String() + "/" + l.Fail.String()
}

var (
	errNotLoss    = errors.New("a loss is written like 1/1D6, for a passed and a failed roll, or like 2D4 if there is no roll")
	errLossLength = fmt.Errorf("the limit is %d characters for a loss and the words around it", MaxLossLength)
)

// The notation of a loss, in lower case. The slash never divides.
const (
	lossTerm = `(?:\d+\s*[dwk]\s*(?:\d+|%)|\b[dwk](?:\d+|%)|\d+)`
	lossSide = lossTerm + `(?:\s*[-+*x×]\s*` + lossTerm + `)*`
)

var (
	lossPattern  = regexp.MustCompile(`(` + lossSide + `)(?:\s*/\s*(` + lossSide + `))?`)
	lossNone     = regexp.MustCompile(`^\PN*\bnone\b\PN*$`)
	lossNonePass = regexp.MustCompile(`\bnone\s*/`)
	// Notation that runs on past either end of a match means that it is mistyped.
	lossRunsInto = regexp.MustCompile(`(?:[/\\|+*×\d]\s*|-|\d[.,])$`)
	lossRunsOn   = regexp.MustCompile(`^(?:\s*[/\\|+*×\d%]|\s*[-dwkx]\s*$|\s*-\s*db|[.,]\d|[a-rt-z])`)
	// After these words a bare number is a further loss, not a count of ghouls.
	lossAddition = regexp.MustCompile(`\b(?:plus|and|or|then)\s*$`)
	lossSigns    = strings.NewReplacer("−", "-", "–", "-", "⁄", "/", "∕", "/", "**", "", "`", "", "_", " ")
)

// ParseLoss finds the Sanity loss in text, which may be a whole sentence from
// a scenario, in any language: "1/1D4+1", "Sanity Loss: 0/1W6 to see it",
// "１ｄ３／１Ｄ２０", "2D4", "None". It refuses a sentence that holds several
// different losses. An error is a clause that names the cause and is fit to show.
func ParseLoss(text string) (Loss, error) {
	if utf8.RuneCountInString(text) > MaxLossLength {
		return Loss{}, errLossLength
	}
	text = lossSigns.Replace(strings.ToLower(norm.NFKC.String(text)))
	text = lossNonePass.ReplaceAllString(text, "0/")
	if lossNone.MatchString(text) {
		return Loss{}, nil
	}
	losses, err := findLosses(text)
	switch {
	case err != nil:
		return Loss{}, err
	case len(losses) == 0:
		return Loss{}, errNotLoss
	case len(losses) > 1:
		return Loss{}, fmt.Errorf("it holds more than one loss, such as %s and %s, so type only the one that applies", losses[0], losses[1])
	}
	return losses[0], nil
}

// findLosses returns the different losses in text. A bare number is one only
// where no pass/fail pair is given.
func findLosses(text string) ([]Loss, error) {
	var losses, numbers []Loss
	for _, at := range lossPattern.FindAllStringSubmatchIndex(text, -1) {
		before, after := text[:at[0]], text[at[1]:]
		loss, err := lossAt(text, at)
		if err != nil {
			return nil, err
		}
		if lossRunsInto.MatchString(before) || lossRunsOn.MatchString(after) {
			return nil, errNotLoss
		}
		if _, bare := loss.Fail.root.(number); bare && loss.Fixed && !lossAddition.MatchString(before) {
			numbers = addLoss(numbers, loss)
		} else {
			losses = addLoss(losses, loss)
		}
	}
	if slices.ContainsFunc(losses, func(l Loss) bool { return !l.Fixed }) {
		return losses, nil
	}
	return append(numbers, losses...), nil
}

func lossAt(text string, at []int) (Loss, error) {
	first, err := parseSide(text[at[2]:at[3]])
	if err != nil || at[4] < 0 {
		return Loss{Fail: first, Fixed: true}, err
	}
	second, err := parseSide(text[at[4]:at[5]])
	return Loss{Pass: first, Fail: second}, err
}

// parseSide also refuses dice that grow too long to read back once spelt out.
func parseSide(text string) (Expr, error) {
	side, err := Parse(text)
	if err == nil && utf8.RuneCountInString(side.String()) > MaxLength {
		err = errLength
	}
	return side, err
}

func addLoss(losses []Loss, loss Loss) []Loss {
	if slices.ContainsFunc(losses, func(l Loss) bool { return l.String() == loss.String() }) {
		return losses
	}
	return append(losses, loss)
}
