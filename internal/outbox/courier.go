package outbox

import (
	"context"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/game"
)

// courier serves one recipient until nothing is left for them, or it must wait.
type courier struct {
	*Outbox
	queue    string
	trouble  trouble
	attempts int
}

func (c *courier) serve(ctx context.Context) {
	for goOn := true; goOn && ctx.Err() == nil; {
		d, err := c.game.Lease(ctx, c.queue)
		if err != nil && ctx.Err() == nil {
			c.log.Error("cannot take a delivery from the outbox", zap.String("to", c.queue), zap.Error(err))
			c.trouble.until = c.game.Now().Add(time.Second)
		}
		goOn = d != nil && c.deliver(ctx, d)
	}
}

// deliver makes one attempt and records how it went. It reports whether to go on at once.
func (c *courier) deliver(ctx context.Context, d *game.Delivery) bool {
	c.attempts++
	a := c.send(ctx, d)
	log := c.log.With(zap.Int64("campaign", d.Campaign.ID), zap.Int64("delivery", d.ID), zap.String("kind", string(d.Event.Of)))
	if a.failure == nil || isFinal(a.failure) {
		c.answers.Add(1)
	}
	v := verdict{fate: retry} // A stop cut it short.
	switch {
	case a.failure == nil:
		v.fate = arrived
	case ctx.Err() == nil:
		log.Warn("delivery failed", zap.Int("attempts", d.Attempts+1), zap.Error(a.failure))
		v = c.trouble.judge(d, a.failure, c.answers.Load())
	}
	// On a full disk, sending again would only repeat the message.
	for tries := 0; ; tries++ {
		err := c.record(context.WithoutCancel(ctx), d, a, v)
		if err == nil {
			break
		}
		log.Error("cannot record a delivery", zap.Error(err))
		if pause(ctx, backoff(tries, firstWait, 5*time.Second)); ctx.Err() != nil {
			return false
		}
	}
	if c.trouble.until = c.game.Now().Add(v.wait); v.fate != retry {
		c.trouble = trouble{}
	}
	return v.fate != retry
}

func (c *courier) record(ctx context.Context, d *game.Delivery, a attempt, v verdict) error {
	switch v.fate {
	case arrived:
		return c.game.Delivered(ctx, d, a.message)
	case abandon:
		return c.game.Abandon(ctx, d, v.notice)
	case setAside:
		return c.game.SetAside(ctx, d)
	}
	return c.game.Release(ctx, d, v.refused && !a.partly, v.notice)
}
