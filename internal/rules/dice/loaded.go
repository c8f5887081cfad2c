package dice

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// tensDie stands for the bonus or penalty die among the sizes of die.
const tensDie = 0

// Loaded is a Roller for rehearsals and tests. It gives the results queued for
// each size of die, and draws the rest from a seed. It is not safe for
// concurrent use.
type Loaded struct {
	queued map[int][]int
	rest   *rand.Rand
}

// NewLoaded returns a Roller with nothing queued.
func NewLoaded(seed uint64) *Loaded {
	l := &Loaded{queued: map[int][]int{}}
	l.Seed(seed)
	return l
}

// Seed restarts the results that are not queued.
func (l *Loaded) Seed(seed uint64) { l.rest = rand.New(rand.NewPCG(seed, seed)) }

// Queue adds results written as "d100=73 d10=6 tens=40", or none if one is wrong.
func (l *Loaded) Queue(results string) error {
	queued := maps.Clone(l.queued)
	for word := range strings.FieldsSeq(strings.ToLower(results)) {
		sides, face, ok := parseResult(word)
		if !ok {
			return fmt.Errorf("%q is not a face of a die: write d100=73, d6=4 or tens=30", word)
		}
		queued[sides] = append(queued[sides], face)
	}
	l.queued = queued
	return nil
}

func parseResult(word string) (sides, face int, ok bool) {
	die, value, _ := strings.Cut(word, "=")
	face, err := strconv.Atoi(value)
	if err != nil {
		return 0, 0, false
	}
	if die == "tens" {
		return tensDie, face, face >= 0 && face <= 90 && face%10 == 0
	}
	size, isDie := strings.CutPrefix(die, "d")
	sides, err = strconv.Atoi(size)
	return sides, face, isDie && err == nil && face >= 1 && face <= sides
}

// Left returns the queued results that nothing has drawn, as Queue reads them.
func (l *Loaded) Left() string {
	var words []string
	for _, sides := range slices.Sorted(maps.Keys(l.queued)) {
		die := "d" + strconv.Itoa(sides)
		if sides == tensDie {
			die = "tens"
		}
		for _, face := range l.queued[sides] {
			words = append(words, die+"="+strconv.Itoa(face))
		}
	}
	return strings.Join(words, " ")
}

// Roll implements Roller.
func (l *Loaded) Roll(sides int) int { return l.next(sides, l.rest.IntN(sides)+1) }

// Tens implements Roller.
func (l *Loaded) Tens() int { return l.next(tensDie, l.rest.IntN(10)*10) }

// Pick implements Roller. It never draws a queued result.
func (l *Loaded) Pick(n int) int { return l.rest.IntN(n) }

func (l *Loaded) next(sides, otherwise int) int {
	queue := l.queued[sides]
	if len(queue) == 0 {
		return otherwise
	}
	l.queued[sides] = queue[1:]
	return queue[0]
}
