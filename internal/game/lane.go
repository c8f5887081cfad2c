package game

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"whisperer/internal/rules/view"
)

// MaxSlow is how many slow requests the bot serves at once, and apart from them how many
// bulk ones. It bounds the readers and the memory that they can take from play.
const MaxSlow = 3

var errLaneTaken = errors.New("another request has the lane")

// lane is a queue whose requests are served one at a time. Each table has its own, so
// however much it asks for, it takes no more than a reader for each.
type lane struct {
	kind     laneKind
	campaign int64
	user     string
}

type laneKind int

const (
	// writeLane also keeps a table's turns from making each other stale.
	writeLane laneKind = iota
	readLane
	slowLane
)

// lanes holds the lanes that are in use.
type lanes struct {
	mu   sync.Mutex
	open map[lane]*queue
}

type queue struct {
	// served has an item while someone has the lane.
	served chan struct{}
	// users counts them with those who wait.
	users int
}

// count changes the number of a lane's users, and returns its queue.
func (ls *lanes) count(l lane, change int) *queue {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	q := ls.open[l]
	if q == nil {
		q = &queue{served: make(chan struct{}, 1)}
		if ls.open == nil {
			ls.open = map[lane]*queue{}
		}
		ls.open[l] = q
	}
	if q.users += change; q.users == 0 {
		delete(ls.open, l)
	}
	return q
}

// enter waits for a lane. Unless it fails, the caller must leave.
func (ls *lanes) enter(ctx context.Context, l lane) error {
	select {
	case ls.count(l, 1).served <- struct{}{}:
		return nil
	case <-ctx.Done():
		ls.count(l, -1)
		return fmt.Errorf("%w: %w", ErrBusy, ctx.Err())
	}
}

func (ls *lanes) tryEnter(l lane) bool {
	select {
	case ls.count(l, 1).served <- struct{}{}:
		return true
	default:
		ls.count(l, -1)
		return false
	}
}

func (ls *lanes) leave(l lane) {
	<-ls.count(l, 0).served
	ls.count(l, -1)
}

// place is a turn's place in its table's lane. The table is known only once the turn has
// begun to read, and it must let its reader go before it waits.
type place struct {
	lanes *lanes
	lane  lane
	// needless marks a turn that has a lane already.
	held, needless bool
}

func (ls *lanes) placeFor(req Request) *place {
	p := &place{lanes: ls, needless: req.ReadOnly && req.Slow}
	if req.ReadOnly {
		p.lane.kind = readLane
	}
	return p
}

func (p *place) tryEnter(campaign int64) bool {
	if p.needless || p.held && p.lane.campaign == campaign {
		return true
	}
	p.leave()
	p.lane.campaign = campaign
	p.held = p.lanes.tryEnter(p.lane)
	return p.held
}

// wait enters the lane that tryEnter found taken.
func (p *place) wait(ctx context.Context) error {
	err := p.lanes.enter(ctx, p.lane)
	p.held = err == nil
	return err
}

func (p *place) leave() {
	if p.held {
		p.lanes.leave(p.lane)
	}
	p.held = false
}

// Slowly runs serve once the request has a place among the slow ones. Each user and each
// table has one at a time, so neither can keep the others waiting for long.
func (g *Game) Slowly(ctx context.Context, req Request, serve func() error) error {
	lanes := []lane{{kind: slowLane, user: req.Caller.User}}
	req.ReadOnly, req.Slow = true, true
	out, err := g.Play(ctx, req, func(*Turn) error { return nil })
	if err != nil {
		return err
	}
	if out.Campaign != nil {
		lanes = append(lanes, lane{kind: slowLane, campaign: out.Campaign.ID})
	}
	crowded := view.Refuse("Too many files, charts and deletions are waiting, so nothing was done. Try again in a minute.")
	for _, l := range lanes {
		if g.lanes.enter(ctx, l) != nil {
			return crowded
		}
		defer g.lanes.leave(l)
	}
	places := g.slow
	if req.Bulk {
		places = g.bulk
	}
	select {
	case places <- struct{}{}:
		defer func() { <-places }()
		return serve()
	case <-ctx.Done():
		return crowded
	}
}
