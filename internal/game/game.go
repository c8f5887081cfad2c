// Package game is the one path by which anything is read or changed: begin,
// refuse a repeat, load, run a handler, save, journal, queue deliveries, commit.
// It knows who may see and do what, and no feature's rules.
package game

import (
	"context"
	"errors"
	"time"

	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// The failures of a turn that its caller explains. None changes anything.
var (
	ErrRepeated = errors.New("the request was applied before")
	ErrBusy     = store.ErrBusy
	ErrFull     = store.ErrFull
)

// Game runs turns. It keeps no state of play in memory.
type Game struct {
	store *store.Store
	dice  dice.Roller
	now   func() time.Time
	wake  chan struct{}
	// moving is held by the one import or export that may run at a time.
	moving chan struct{}
}

// New returns a Game that plays with the given dice and clock.
func New(s *store.Store, roller dice.Roller, now func() time.Time) *Game {
	return &Game{store: s, dice: roller, now: now, wake: make(chan struct{}, 1), moving: make(chan struct{}, 1)}
}

// Caller is who is asking, and where.
type Caller struct {
	User string
	// Guild is empty in a DM.
	Guild   string
	Channel string
	// Parent is the channel above a thread, else empty.
	Parent string
	// PrivateThread says that the channel is one.
	PrivateThread bool
	// Manager says that the user has Manage Server in Guild.
	Manager bool
}

// Request starts a turn.
type Request struct {
	Caller Caller
	Token  view.Token
	// Action names the command or control in the journal.
	Action string
	// Campaign is the one that a control names. If 0, the channel decides.
	Campaign int64
	// ReadOnly turns may reply, but keep no change and tell nobody.
	ReadOnly bool

	// resumed marks the turn that ends a sequel, whose request was claimed before.
	resumed bool
}

// Play runs fn as one turn. Unless it returns nil, nothing has changed.
// The caller shows the outcome's replies and then calls Settle.
func (g *Game) Play(ctx context.Context, req Request, fn func(*Turn) error) (Outcome, error) {
	transact := g.store.Write
	if req.ReadOnly {
		transact = g.store.Read
	}
	var out Outcome
	var rest sequel
	err := transact(ctx, func(tx *store.Tx) error {
		t, err := g.begin(tx, req)
		if err != nil {
			return err
		}
		if err := fn(t); err != nil {
			return err
		}
		rest = t.sequel
		out, err = t.finish()
		return err
	})
	if err != nil {
		return Outcome{}, err
	}
	if len(out.posts) > 0 {
		if err := g.store.Write(ctx, func(tx *store.Tx) error { return g.queuePosts(tx, req, out.posts) }); err != nil {
			return Outcome{}, err
		}
	}
	if out.queued {
		g.wakeOutbox()
	}
	if rest != nil {
		req.Campaign, req.resumed = 0, true
		return rest(ctx, g, req)
	}
	return out, nil
}

// queuePosts queues the cards that a turn posts without journalling them. A read-only
// turn could not, nor has it claimed its request.
func (g *Game) queuePosts(tx *store.Tx, req Request, posts []store.Delivery) error {
	if req.ReadOnly {
		if err := g.claim(tx, req.Token); err != nil {
			return err
		}
	}
	for _, d := range posts {
		if _, err := tx.Enqueue(d); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) claim(tx *store.Tx, token view.Token) error {
	fresh, err := tx.ClaimRequest(int64(token), g.now().UnixMilli())
	if err == nil && !fresh {
		return ErrRepeated
	}
	return err
}

func (g *Game) begin(tx *store.Tx, req Request) (*Turn, error) {
	t := &Turn{Caller: req.Caller, Token: req.Token, Now: g.now(), tx: tx, request: req}
	t.rolled.Roller = g.dice
	t.Dice = &t.rolled
	if !req.ReadOnly && !req.resumed {
		if err := g.claim(tx, req.Token); err != nil {
			return nil, err
		}
	}
	return t, t.locate(req.Campaign)
}
