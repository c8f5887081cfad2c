package outbox

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/chat"
	"whisperer/internal/game"
	"whisperer/internal/render"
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
)

// deliver makes one attempt and records how it went.
func (o *Outbox) deliver(ctx context.Context, d *game.Delivery) {
	id, failure := o.send(ctx, d)
	if failure != nil && ctx.Err() != nil {
		return // It is still queued for the next start.
	}
	log := o.log.With(zap.Int64("campaign", d.Campaign.ID), zap.String("nonce", d.Nonce), zap.String("kind", string(d.Event.Of)))
	if failure != nil {
		log.Warn("delivery failed", zap.Int("attempts", d.Attempts+1), zap.Error(failure))
	}
	// On a full disk, sending again would only repeat the message.
	for attempt := 0; ; attempt++ {
		err := o.record(context.WithoutCancel(ctx), d, id, failure)
		if err == nil {
			return
		}
		log.Error("cannot record a delivery", zap.Error(err))
		if pause(ctx, backoff(attempt, firstWait, 5*time.Second)); ctx.Err() != nil {
			return
		}
	}
}

func (o *Outbox) record(ctx context.Context, d *game.Delivery, id string, failure error) error {
	post := d.Op == game.OpSend && d.User == ""
	busy, limited := errors.AsType[*chat.BusyError](failure)
	switch {
	case failure == nil:
		return o.game.Delivered(ctx, d, id)
	case limited:
		return o.game.Postpone(ctx, d, max(busy.Wait, time.Millisecond), nil)
	case !final(failure):
		return o.game.Postpone(ctx, d, backoff(d.Attempts, firstWait, longestWait), nil)
	case d.User != "":
		return o.game.Abandon(ctx, d, view.ClosedDM{Player: d.User, Note: d.Event})
	case post && errors.Is(failure, chat.ErrForbidden) && d.Age < forbiddenPatience:
		var notice view.Keeper
		// Earlier attempts that left it this young failed for some other reason.
		if d.Attempts == 0 || d.Age < firstForbiddenWait {
			notice = view.CannotPost{Channel: d.Channel}
		}
		return o.game.Postpone(ctx, d, backoff(d.Attempts, firstForbiddenWait, longestForbiddenWait), notice)
	case post && errors.Is(failure, chat.ErrGone):
		return o.game.Abandon(ctx, d, view.CannotPost{Channel: d.Channel, Gone: true})
	}
	return o.game.Abandon(ctx, d, nil)
}

func final(err error) bool {
	return errors.Is(err, chat.ErrClosed) || errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrRejected)
}

func backoff(attempts int, first, longest time.Duration) time.Duration {
	return min(first<<min(attempts, 16), longest)
}

// send returns the id of the message, if it is a card whose controls will be retired.
func (o *Outbox) send(ctx context.Context, d *game.Delivery) (id string, err error) {
	if d.Op != game.OpSend && d.Message == "" {
		return "", nil // The card was never posted, so there is nothing to change.
	}
	if d.Op == game.OpRetire {
		return "", o.sender.Retire(ctx, d.Channel, d.Message)
	}
	messages, err := o.render(d)
	if err != nil {
		return "", fmt.Errorf("%w: %w", chat.ErrRejected, err)
	}
	last := messages[len(messages)-1]
	if d.Op == game.OpEdit {
		return "", o.sender.Edit(ctx, d.Channel, d.Message, last)
	}
	for i, m := range messages {
		nonce := d.Nonce + "." + strconv.Itoa(i)
		if d.User != "" {
			err = o.sender.DM(ctx, d.User, m, nonce)
		} else {
			id, err = o.sender.Post(ctx, d.Channel, m, nonce)
		}
		if err != nil {
			return "", err
		}
	}
	if !last.Tracked {
		return "", nil
	}
	return id, nil
}

// render turns a card that panics into one failed delivery, not a crash at every start.
func (o *Outbox) render(d *game.Delivery) (messages []chat.Message, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	v, err := o.renderer.Decode(d.Event)
	if err != nil {
		return nil, err
	}
	origin := render.Origin{Campaign: d.Campaign.ID}
	if d.User != "" {
		origin.Name = d.Campaign.Name
	}
	return o.renderer.Messages(v, origin)
}
