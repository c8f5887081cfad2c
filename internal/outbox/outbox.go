// Package outbox delivers DMs and channel posts: once, in order for each recipient,
// and with no recipient waiting on another.
package outbox

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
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
	// troubles holds the recipients whose last delivery failed.
	troubles map[string]trouble
	// answers counts the attempts that Discord has taken or clearly refused.
	answers atomic.Int64
}

// New returns an Outbox that sends through sender.
func New(g *game.Game, renderer *render.Renderer, sender chat.Sender, log *zap.Logger) *Outbox {
	return &Outbox{game: g, renderer: renderer, sender: sender, log: log, troubles: map[string]trouble{}}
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
		for _, queue := range o.due(ctx) {
			if !busy[queue] && len(busy) < mostCouriers {
				busy[queue] = true
				c := o.courierTo(queue)
				couriers.Go(func() { c.serve(ctx); returned <- c })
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
			delete(busy, c.queue)
			o.noteTrouble(c)
		}
	}
}

// Drain delivers everything that is due, one recipient after another.
func (o *Outbox) Drain(ctx context.Context) {
	for served := true; served; {
		served = false
		for _, queue := range o.due(ctx) {
			c := o.courierTo(queue)
			c.serve(ctx)
			o.noteTrouble(c)
			served = served || c.attempts > 0
		}
	}
}

func (o *Outbox) courierTo(queue string) *courier {
	return &courier{Outbox: o, queue: queue, trouble: o.troubles[queue]}
}

func (o *Outbox) noteTrouble(c *courier) {
	if o.troubles[c.queue] = c.trouble; c.trouble == (trouble{}) {
		delete(o.troubles, c.queue)
	}
}

// due first records the replies that have been shown, since others wait behind their copies.
func (o *Outbox) due(ctx context.Context) []string {
	if err := o.game.RecordReplies(ctx); err != nil && ctx.Err() == nil {
		o.log.Error("cannot record the replies that were shown", zap.Error(err))
		pause(ctx, time.Second)
	}
	queues, err := o.game.WaitingQueues(ctx)
	if err != nil && ctx.Err() == nil {
		o.log.Error("cannot read the outbox", zap.Error(err))
	}
	now := o.game.Now()
	// A recipient who is long overdue has had their deliveries withdrawn.
	maps.DeleteFunc(o.troubles, func(queue string, t trouble) bool {
		return now.Sub(t.until) > time.Hour && !slices.Contains(queues, queue)
	})
	return slices.DeleteFunc(queues, func(queue string) bool { return now.Before(o.troubles[queue].until) })
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
