package outbox

import (
	"errors"
	"time"

	"whisperer/internal/chat"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

const (
	// The wait between attempts doubles, between these bounds.
	firstWait   = 500 * time.Millisecond
	longestWait = time.Minute
	// A post that the bot lacks permission for waits longer, as Discord bans bots
	// that are refused too often.
	firstForbiddenWait   = 10 * time.Second
	longestForbiddenWait = 5 * time.Minute
	// patience is how long a post is tried that is forbidden or set aside.
	patience = 24 * time.Hour
	// dmPatience is the same for a DM, which then waits in the inbox.
	dmPatience = time.Hour
	// A delivery is stuck after stuckAttempts, which take about 15 seconds. It loses its
	// place when it has then failed strikesOut more times, though Discord has taken others.
	stuckAttempts = 6
	strikesOut    = 2
	strikeWait    = 5 * time.Second
)

type fate int

const (
	arrived fate = iota
	retry
	setAside
	abandon
)

// verdict is what becomes of a delivery.
type verdict struct {
	fate fate
	wait time.Duration
	// refused says that Discord surely did not show it.
	refused bool
	// notice, if set, is for the Keepers.
	notice view.Keeper
}

// trouble is what is known of a recipient whose oldest delivery keeps failing.
type trouble struct {
	// until is when it is next tried. A time in memory is monotonic, so setting the
	// machine's clock does not move it.
	until time.Time
	// stuck is the id of the delivery once it is stuck, and answers the outbox's count then.
	stuck, answers int64
	strikes        int
	// forbidden says that the Keepers have been told that the bot may not post.
	forbidden bool
}

// judge counts a failed attempt. Answers is the outbox's count of them.
func (t *trouble) judge(d *game.Delivery, failure error, answers int64) verdict {
	if busy, limited := errors.AsType[*chat.BusyError](failure); limited {
		return verdict{fate: retry, wait: max(busy.Wait, time.Millisecond), refused: true}
	}
	switch d.Attempts++; {
	case !isFinal(failure):
		return t.judgeUnsure(d, answers)
	case d.User != "":
		return verdict{fate: abandon, notice: view.ClosedDM{Player: d.User, Note: d.Event, Failed: !errors.Is(failure, chat.ErrClosed)}}
	case d.Op != game.OpSend:
		return verdict{fate: abandon}
	case !errors.Is(failure, chat.ErrForbidden):
		return verdict{fate: abandon, notice: view.CannotPost{Channel: d.Channel, Gone: errors.Is(failure, chat.ErrGone), Cause: view.PostRejected}}
	}
	return t.judgeForbidden(d, failure)
}

// judgeUnsure tells a message that Discord will never take from an outage, in which all must
// keep their places. The notice to the Keepers is itself one that Discord may take.
func (t *trouble) judgeUnsure(d *game.Delivery, answers int64) verdict {
	v := verdict{fate: retry, wait: backoff(d.Attempts-1, firstWait, longestWait)}
	switch {
	case d.Aside && (d.Age >= patience || d.User != "" && d.Age >= dmPatience):
		v.fate = abandon
	case d.Aside, d.Attempts < stuckAttempts:
	case t.stuck != d.ID:
		t.stuck, t.answers, t.strikes = d.ID, answers, 0
		if d.User != "" {
			v.notice = view.ClosedDM{Player: d.User, Note: d.Event, Overdue: true}
		} else if d.Op == game.OpSend {
			v.notice = view.CannotPost{Channel: d.Channel, Cause: view.PostOverdue}
		}
	case answers > t.answers:
		if v.wait, t.strikes = strikeWait, t.strikes+1; t.strikes >= strikesOut {
			v.fate = setAside
		}
		if v.fate == setAside && d.Op == game.OpEdit {
			v.fate = abandon // Out of its turn, it could cover a later drawing.
		}
	}
	return v
}

func (t *trouble) judgeForbidden(d *game.Delivery, failure error) verdict {
	notice := view.CannotPost{Channel: d.Channel}
	if forbidden, ok := errors.AsType[*chat.ForbiddenError](failure); ok {
		notice.Cause, notice.Missing, notice.Invite = forbidden.Cause, forbidden.Missing, forbidden.Invite
	}
	v := verdict{fate: retry, wait: backoff(d.Attempts-1, firstForbiddenWait, longestForbiddenWait), refused: true}
	switch {
	case notice.Cause == view.PostAutoMod:
		return verdict{fate: abandon, notice: notice}
	case d.Age >= patience:
		v.fate = abandon
	case !t.forbidden:
		v.notice, t.forbidden = notice, true
	}
	return v
}

func isFinal(err error) bool {
	return errors.Is(err, chat.ErrClosed) || errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrRejected)
}

func backoff(attempts int, first, longest time.Duration) time.Duration {
	return min(first<<min(attempts, 16), longest)
}
