// Package outbox delivers DMs and channel posts: once, in order for each recipient,
// and with no recipient waiting on another.
package outbox

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/chat"
	"whisperer/internal/game"
	"whisperer/internal/render"
)

const (
	// poll is how soon a recipient whose wait has ended is noticed.
	poll = 500 * time.Millisecond
	// rest keeps a busy bot from looking at the outbox after every turn.
	rest = 20 * time.Millisecond
	// mostCouriers bounds the recipients being served at once.
	mostCouriers = 256
)

// Outbox sends what turns have queued.
type Outbox struct {
	game     *game.Game
	renderer *render.Renderer
	sender   chat.Sender
	log      *zap.Logger
	// waits holds when each recipient whose last delivery failed is next tried. Times in
	// memory are monotonic, so setting the machine's clock moves none of them.
	waits map[string]time.Time
}

// New returns an Outbox that sends through sender.
func New(g *game.Game, renderer *render.Renderer, sender chat.Sender, log *zap.Logger) *Outbox {
	return &Outbox{game: g, renderer: renderer, sender: sender, log: log, waits: map[string]time.Time{}}
}

// Run delivers until ctx ends. Each recipient with something due has a courier.
func (o *Outbox) Run(ctx context.Context) {
	for err := o.game.Recover(ctx); err != nil && ctx.Err() == nil; err = o.game.Recover(ctx) {
		o.log.Error("cannot take over the outbox", zap.Error(err))
		pause(ctx, 5*time.Second)
	}
	var couriers sync.WaitGroup
	defer couriers.Wait()
	busy := map[string]bool{}
	returned := make(chan *courier, mostCouriers)
	tick := time.NewTicker(poll)
	defer tick.Stop()
	for {
		for _, address := range o.due(ctx) {
			if !busy[address] && len(busy) < mostCouriers {
				busy[address] = true
				couriers.Go(func() { returned <- o.serve(ctx, address) })
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		case <-o.game.Queued():
		case c := <-returned:
			returned <- c // It is noted with the others.
		}
		for pause(ctx, rest); len(returned) > 0; {
			c := <-returned
			delete(busy, c.address)
			o.noteWait(c)
		}
	}
}

// Drain delivers everything that is due, one recipient after another.
func (o *Outbox) Drain(ctx context.Context) {
	for served := true; served; {
		served = false
		for _, address := range o.due(ctx) {
			c := o.serve(ctx, address)
			o.noteWait(c)
			served = served || c.attempts > 0
		}
	}
}

func (o *Outbox) noteWait(c *courier) {
	if c.wait > 0 {
		o.waits[c.address] = o.game.Now().Add(c.wait)
	}
}

// due first records the replies that have been shown, since others wait behind their copies.
func (o *Outbox) due(ctx context.Context) []string {
	if err := o.game.RecordReplies(ctx); err != nil && ctx.Err() == nil {
		o.log.Error("cannot record the replies that were shown", zap.Error(err))
		pause(ctx, time.Second)
	}
	addresses, err := o.game.WaitingAddresses(ctx)
	if err != nil && ctx.Err() == nil {
		o.log.Error("cannot read the outbox", zap.Error(err))
	}
	now := o.game.Now()
	maps.DeleteFunc(o.waits, func(_ string, until time.Time) bool { return !now.Before(until) })
	return slices.DeleteFunc(addresses, func(address string) bool { _, waits := o.waits[address]; return waits })
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
