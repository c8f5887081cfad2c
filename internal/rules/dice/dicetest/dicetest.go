// Package dicetest fixes the dice in tests.
package dicetest

import (
	"testing"

	"whisperer/internal/rules/dice"
)

// Fixed returns a Roller that gives results such as "d100=73 d10=6", and fails
// the test if any is left over.
func Fixed(t testing.TB, results string) *dice.Loaded {
	t.Helper()
	r := dice.NewLoaded(1)
	if err := r.Queue(results); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if left := r.Left(); left != "" {
			t.Errorf("dice never rolled: %s", left)
		}
	})
	return r
}
