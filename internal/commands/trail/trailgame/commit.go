package trailgame

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/call"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// Commit is a spend that a player has committed to a called roll.
type Commit[T any] struct {
	Call  call.Call[T]
	Inv   *game.Investigator
	Spend int
	// Warned says that the player was told that the spend would leave them worse off.
	Warned bool
}

// Committed reads the press of a spend button, if its call is still waiting.
func Committed[T any](t *game.Turn, req chat.Request, kind call.Kind[T]) (Commit[T], error) {
	inv, err := t.ActFor(req.Control.Investigator)
	if err != nil {
		return Commit[T]{}, err
	}
	c, err := kind.Pending(t, req.Control.Token, inv)
	return Commit[T]{Call: c, Inv: inv, Spend: req.Control.N % view.TrailWarned, Warned: req.Control.N >= view.TrailWarned}, err
}

// Narrowed returns a call that is answered by a typed command, which may hide
// the roll further than the Keeper did but never show more.
func Narrowed[T any](c call.Call[T], req chat.Request) call.Call[T] {
	if asked := feature.Visibility(req); asked.Hidden() && c.Visibility != view.ToKeeper {
		c.Visibility = asked
	}
	return c
}

// Open calls on those whom the request names, or else on all of the party who can act.
func Open[T any](t *game.Turn, req chat.Request, kind call.Kind[T], title string, terms T) error {
	called, err := call.Called(t, req)
	if err != nil {
		return err
	}
	var able []*game.Investigator
	for _, inv := range called {
		if err = inv.Trail.Able(); err == nil {
			able = append(able, inv)
		} else if req.Has("who") {
			return err
		}
	}
	if len(able) == 0 {
		return err
	}
	return kind.OpenFor(t, req, able, title, terms)
}
