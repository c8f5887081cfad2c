package discordtest

import (
	"fmt"
	"math"
	"net/http"
	"time"
)

// Fault is a way for a REST call to go wrong. The zero value drops the connection.
type Fault struct {
	// Status and Code make up Discord's refusal.
	Status, Code int
	// RetryAfter and Global go with a Status of 429.
	RetryAfter time.Duration
	Global     bool
	// HTML answers as Discord's edge does, with a page rather than JSON.
	HTML bool
	// Location goes with a redirecting Status.
	Location string
	// Stall never answers.
	Stall bool
	// Applied carries out the call first, so that only its answer is lost.
	Applied bool
}

// Fail makes the next calls of a route go wrong, one for each fault.
func (s *Server) Fail(route Route, faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traffic.faults[route] = append(s.traffic.faults[route], faults...)
}

// Faults returns how many faults of a route have yet to strike.
func (s *Server) Faults(route Route) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.traffic.faults[route])
}

// Calls returns how many calls of a route have been made, failed ones included.
func (s *Server) Calls(route Route) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.traffic.calls[route]
}

// Throttled returns how many calls have broken a rate limit.
func (s *Server) Throttled() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.traffic.throttled
}

func (f *Fault) strike(w http.ResponseWriter, r *http.Request, closing <-chan struct{}) {
	if f.Stall {
		select {
		case <-r.Context().Done():
		case <-closing:
		}
	}
	res := refusal(f.Status, f.Code, http.StatusText(f.Status))
	switch f.Status {
	case 0:
		panic(http.ErrAbortHandler)
	case http.StatusTooManyRequests:
		res = rateLimited(f.RetryAfter, f.Global)
	case http.StatusFound:
		res.header = map[string]string{"Location": f.Location}
	}
	if f.HTML {
		res.body = []byte("<html><title>" + http.StatusText(f.Status) + "</title></html>")
	}
	res.write(w)
}

// traffic counts and limits REST calls.
type traffic struct {
	calls     map[Route]int
	faults    map[Route][]Fault
	standing  []*standingFault
	holds     []*Hold
	global    *window
	channels  map[*Channel]*window
	throttled int
}

func newTraffic() traffic {
	return traffic{
		calls: map[Route]int{}, faults: map[Route][]Fault{},
		global: &window{size: 50, length: time.Second}, channels: map[*Channel]*window{},
	}
}

// arrive counts a call, and returns the fault that awaits it, if any.
func (t *traffic) arrive(route Route, req *request) *Fault {
	t.calls[route]++
	for _, standing := range t.standing {
		if standing.fits(route, req) {
			return &standing.fault
		}
	}
	faults := t.faults[route]
	if len(faults) == 0 {
		return nil
	}
	t.faults[route] = faults[1:]
	return &faults[0]
}

func (t *traffic) throttle(wait time.Duration, global bool) response {
	t.throttled++
	return rateLimited(wait, global)
}

func rateLimited(wait time.Duration, global bool) response {
	return response{
		status: http.StatusTooManyRequests,
		header: map[string]string{"Retry-After": fmt.Sprint(math.Ceil(wait.Seconds()))},
		body:   map[string]any{"message": "You are being rate limited.", "retry_after": wait.Seconds(), "global": global},
	}
}

// window allows so many calls in a length of time that the first one starts.
type window struct {
	size, left int
	length     time.Duration
	ends       time.Time
}

// take counts a call, or returns how long it must wait.
func (w *window) take() time.Duration {
	now := time.Now()
	if !now.Before(w.ends) {
		w.left, w.ends = w.size, now.Add(w.length)
	}
	if w.left == 0 {
		return w.ends.Sub(now)
	}
	w.left--
	return 0
}
