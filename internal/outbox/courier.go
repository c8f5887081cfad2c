package outbox

import (
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/chat"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

const (
	// The wait between attempts doubles, between these bounds.
	firstWait   = 500 * time.Millisecond
	longestWait = time.Minute
	// A post that the bot lacks permission for waits longer, as Discord bans bots
	// that are refused too often, and is given up after a day.
	firstForbiddenWait   = 10 * time.Second
	longestForbiddenWait = 5 * time.Minute
	forbiddenPatience    = 24 * time.Hour
	// After stuckAttempts the next message is tried too. That tells a message that Discord
	// will never take from an outage, in which all must keep their places.
	stuckAttempts = 5
	// After overdueAttempts, about four minutes, the Keepers are told of a post in any case.
	overdueAttempts = 10
)

// courier serves one recipient until nothing is left for them, or it must wait.
type courier struct {
	*Outbox
	address string
	// passed is the last of the stuck deliveries that it has gone past, and overtaken the
	// same once a later one has arrived.
	passed, overtaken int64
	attempts          int
	wait              time.Duration
}

func (o *Outbox) serve(ctx context.Context, address string) *courier {
	c := &courier{Outbox: o, address: address}
	for goOn := true; goOn && ctx.Err() == nil; {
		d, err := o.game.Lease(ctx, address, c.passed)
		if err != nil && ctx.Err() == nil {
			o.log.Error("cannot take a delivery from the outbox", zap.String("to", address), zap.Error(err))
			c.wait = time.Second
		}
		goOn = d != nil && c.deliver(ctx, d)
	}
	return c
}

// deliver makes one attempt and records how it went. It reports whether to go on at once.
func (c *courier) deliver(ctx context.Context, d *game.Delivery) bool {
	c.attempts++
	a := c.send(ctx, d)
	log := c.log.With(zap.Int64("campaign", d.Campaign.ID), zap.String("nonce", d.Nonce), zap.String("kind", string(d.Event.Of)))
	v := verdict{wait: firstWait}
	if a.failure == nil || ctx.Err() == nil {
		v = judge(d, a, d.Sequence <= c.overtaken)
	}
	if a.failure != nil && ctx.Err() == nil {
		log.Warn("delivery failed", zap.Int("attempts", d.Attempts+1), zap.Error(a.failure))
	}
	if v.counts {
		d.Attempts++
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
	switch c.wait = v.wait; {
	case v.stuck:
		c.passed = d.Sequence
	case a.failure == nil && c.passed != 0:
		c.passed, c.overtaken = 0, c.passed
	}
	return v.stuck || v.wait == 0
}

func (c *courier) record(ctx context.Context, d *game.Delivery, a attempt, v verdict) error {
	switch {
	case a.failure == nil:
		return c.game.Delivered(ctx, d, a.message)
	case v.wait == 0:
		return c.game.Abandon(ctx, d, v.notice)
	}
	return c.game.Release(ctx, d, v.refused && !a.partly, v.notice)
}

// verdict is what becomes of a delivery.
type verdict struct {
	// wait is 0 for one that has arrived or is given up.
	wait time.Duration
	// refused says that Discord surely did not show it, and counts that it may be to blame.
	refused, counts, stuck bool
	// notice, if set, is for the Keepers.
	notice view.Keeper
}

// judge takes overtaken to mean that the delivery is stuck, and a later one has just arrived.
func judge(d *game.Delivery, a attempt, overtaken bool) verdict {
	busy, limited := errors.AsType[*chat.BusyError](a.failure)
	switch {
	case a.failure == nil:
		return verdict{}
	case limited:
		return verdict{wait: max(busy.Wait, time.Millisecond), refused: true}
	case !isFinal(a.failure) && !overtaken:
		v := verdict{wait: backoff(d.Attempts, firstWait, longestWait), counts: true, stuck: d.Attempts+1 >= stuckAttempts}
		if d.Attempts+1 == overdueAttempts && isPost(d) {
			v.notice = view.CannotPost{Channel: d.Channel, Cause: view.PostOverdue}
		}
		return v
	case d.User != "":
		return verdict{notice: view.ClosedDM{Player: d.User, Note: d.Event, Failed: !errors.Is(a.failure, chat.ErrClosed)}}
	case !isPost(d):
		return verdict{}
	}
	return judgePost(d, a.failure)
}

// judgePost is for a post that Discord will not take as things stand.
func judgePost(d *game.Delivery, failure error) verdict {
	notice := view.CannotPost{Channel: d.Channel, Gone: errors.Is(failure, chat.ErrGone), Cause: view.PostSetAside}
	if !errors.Is(failure, chat.ErrForbidden) {
		return verdict{notice: notice}
	}
	notice.Cause = view.PostPermissions
	if forbidden, ok := errors.AsType[*chat.ForbiddenError](failure); ok {
		notice.Cause, notice.Missing, notice.Invite = forbidden.Cause, forbidden.Missing, forbidden.Invite
	}
	v := verdict{wait: backoff(d.Attempts, firstForbiddenWait, longestForbiddenWait), refused: true, counts: true}
	switch {
	case notice.Cause == view.PostAutoMod:
		return verdict{notice: notice}
	case d.Age >= forbiddenPatience:
		return verdict{}
	case d.Attempts == 0 || d.Age < firstForbiddenWait: // Earlier attempts that left it this young failed for some other reason.
		v.notice = notice
	}
	return v
}

func isPost(d *game.Delivery) bool { return d.Op == game.OpSend && d.User == "" }

func isFinal(err error) bool {
	return errors.Is(err, chat.ErrClosed) || errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrRejected)
}

func backoff(attempts int, first, longest time.Duration) time.Duration {
	return min(first<<min(attempts, 16), longest)
}
