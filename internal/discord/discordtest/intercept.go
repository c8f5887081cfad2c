package discordtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"
)

// match picks out the calls of a route whose payload holds a text, in any letter
// case and whichever parts of it are bold. Every payload holds "".
type match struct {
	route Route
	text  string
}

func (m match) fits(route Route, req *request) bool {
	if route != m.route {
		return false
	}
	var payload any
	_ = json.Unmarshal(req.payload, &payload) // A call without one holds no text.
	return m.text == "" || holdsText(payload, plain(m.text))
}

func holdsText(value any, text string) bool {
	switch v := value.(type) {
	case string:
		return strings.Contains(plain(v), text)
	case []any:
		return slices.ContainsFunc(v, func(item any) bool { return holdsText(item, text) })
	case map[string]any:
		for _, item := range v {
			if holdsText(item, text) {
				return true
			}
		}
	}
	return false
}

// standingFault strikes every call that matches.
type standingFault struct {
	match
	fault Fault
}

// FailAlways makes every call of the route that holds the text go wrong, until
// stop is called.
func (s *Server) FailAlways(route Route, text string, fault Fault) (stop func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	standing := &standingFault{match{route, text}, fault}
	s.traffic.standing = append(s.traffic.standing, standing)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.traffic.standing = slices.DeleteFunc(s.traffic.standing, func(f *standingFault) bool { return f == standing })
	}
}

// Hold keeps one call in flight. A first reply is a call of [Callback], and a
// post or a DM one of [Post].
type Hold struct {
	match
	s *Server
	// applied says that the call is carried out before it is held.
	applied           bool
	arrived, released chan struct{}
	release           sync.Once
}

// HoldCall holds the next call of the route that holds the text, before anything
// is shown. Once released it is carried out, even if the bot has gone.
func (s *Server) HoldCall(route Route, text string) *Hold { return s.hold(match{route, text}, false) }

// HoldAnswer carries out the next call of the route that holds the text, so that
// its message is shown, and holds only the answer.
func (s *Server) HoldAnswer(route Route, text string) *Hold { return s.hold(match{route, text}, true) }

func (s *Server) hold(m match, applied bool) *Hold {
	s.mu.Lock()
	defer s.mu.Unlock()
	h := &Hold{match: m, s: s, applied: applied, arrived: make(chan struct{}), released: make(chan struct{})}
	s.traffic.holds = append(s.traffic.holds, h)
	return h
}

// Await waits until the call is being held.
func (h *Hold) Await() {
	h.s.tb.Helper()
	h.s.Await("a call to hold", func() bool {
		select {
		case <-h.arrived:
			return true
		default:
			return false
		}
	})
}

// Release lets the call go on. One that is never released is lost.
func (h *Hold) Release() { h.release.Do(func() { close(h.released) }) }

// takeHold returns the hold that awaits a call, or nil.
func (s *Server) takeHold(route Route, req *request) *Hold {
	s.mu.Lock()
	defer s.mu.Unlock()
	holds := s.traffic.holds
	i := slices.IndexFunc(holds, func(h *Hold) bool { return h.fits(route, req) })
	if i < 0 {
		return nil
	}
	h := holds[i]
	s.traffic.holds = slices.Delete(holds, i, i+1)
	return h
}

// wait blocks the call until its release, and drops it if the test ends first.
func (h *Hold) wait() {
	close(h.arrived)
	select {
	case <-h.released:
	case <-h.s.closing:
		panic(http.ErrAbortHandler)
	}
}
