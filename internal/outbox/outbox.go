// Package outbox delivers DMs and channel posts: at least once, in order for
// each recipient, and with no recipient waiting on another.
package outbox

import (
	"context"
	"sync"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/chat"
	"whisperer/internal/game"
	"whisperer/internal/render"
)

const (
	// poll is how soon a delivery whose wait has ended is noticed.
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
}

// New returns an Outbox that sends through sender.
func New(g *game.Game, renderer *render.Renderer, sender chat.Sender, log *zap.Logger) *Outbox {
	return &Outbox{game: g, renderer: renderer, sender: sender, log: log}
}

// Run delivers until ctx ends. Each recipient with something due has a courier.
func (o *Outbox) Run(ctx context.Context) {
	var couriers sync.WaitGroup
	defer couriers.Wait()
	busy := map[string]bool{}
	returned := make(chan string, mostCouriers)
	tick := time.NewTicker(poll)
	defer tick.Stop()
	for {
		for len(returned) > 0 {
			delete(busy, <-returned)
		}
		for _, address := range o.due(ctx) {
			if !busy[address] && len(busy) < mostCouriers {
				busy[address] = true
				couriers.Go(func() {
					o.serve(ctx, address)
					returned <- address
				})
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		case <-o.game.Queued():
		case address := <-returned:
			delete(busy, address)
		}
		pause(ctx, rest)
	}
}

// Drain delivers everything that is due, one recipient after another.
func (o *Outbox) Drain(ctx context.Context) {
	for served := true; served; {
		served = false
		for _, address := range o.due(ctx) {
			served = o.serve(ctx, address) || served
		}
	}
}

func (o *Outbox) due(ctx context.Context) []string {
	addresses, err := o.game.DueAddresses(ctx)
	if err != nil && ctx.Err() == nil {
		o.log.Error("cannot read the outbox", zap.Error(err))
	}
	return addresses
}

// serve sends to one recipient until nothing is due, and reports whether anything was.
func (o *Outbox) serve(ctx context.Context, address string) (served bool) {
	for ctx.Err() == nil {
		d, err := o.game.NextDelivery(ctx, address)
		if err != nil && ctx.Err() == nil {
			o.log.Error("cannot read the outbox", zap.String("to", address), zap.Error(err))
			pause(ctx, time.Second)
		}
		if d == nil || err != nil {
			break
		}
		o.deliver(ctx, d)
		served = true
	}
	return served
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
