// Package held keeps what a user was asked about until they confirm it, since
// the button that confirms can carry only a token.
package held

import (
	"maps"
	"slices"

	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// Max is how many things of one kind a user can leave unconfirmed.
const Max = 25

// Shelf names a place where each user's unconfirmed things of one kind wait.
type Shelf[T any] string

func (s Shelf[T]) load(t *game.Turn) (*map[view.Token]T, error) {
	return game.Personal[map[view.Token]T](s).Load(t)
}

// Put keeps a thing under the turn's token. If the shelf is full, the oldest goes.
func (s Shelf[T]) Put(t *game.Turn, thing T) error {
	things, err := s.load(t)
	if err != nil {
		return err
	}
	if *things == nil {
		*things = map[view.Token]T{}
	}
	if len(*things) >= Max {
		delete(*things, slices.Min(slices.Collect(maps.Keys(*things))))
	}
	(*things)[t.Token] = thing
	return nil
}

// Take returns the thing kept under a token, once.
func (s Shelf[T]) Take(t *game.Turn, token view.Token) (thing T, err error) {
	things, err := s.load(t)
	if err != nil {
		return thing, err
	}
	thing, ok := (*things)[token]
	if !ok {
		return thing, view.Refuse("That is no longer waiting: it has been done already, or is too old. `/history` shows which.")
	}
	if delete(*things, token); len(*things) == 0 {
		*things = nil
	}
	return thing, nil
}
