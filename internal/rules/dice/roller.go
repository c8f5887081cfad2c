// Package dice reads and rolls dice expressions and Sanity losses.
package dice

import "math/rand/v2"

// Roller is the only source of chance in the rules.
type Roller interface {
	// Roll returns one die, from 1 to sides. A percentile roll is one Roll(100).
	Roll(sides int) int
	// Tens returns a bonus or penalty die: 0, 10 … 90.
	Tens() int
	// Pick returns an index below n, for a draw that is no die at the table:
	// a phobia from a list, one wording out of several.
	Pick(n int) int
}

// Random is the fair Roller. It is safe for concurrent use.
type Random struct{}

// Roll implements Roller.
func (Random) Roll(sides int) int { return rand.IntN(sides) + 1 }

// Tens implements Roller.
func (Random) Tens() int { return rand.IntN(10) * 10 }

// Pick implements Roller.
func (Random) Pick(n int) int { return rand.IntN(n) }
