package discordtest

import (
	"net/http"
	"strconv"
	"time"
)

// discordDeadline is the time that Discord allows for a first answer.
const discordDeadline = 3 * time.Second

// now reads Discord's clock, which dates every id and every answer.
func (s *Server) now() time.Time { return time.Now().Add(s.options.Skew + s.skipped()) }

func (s *Server) skipped() time.Duration { return time.Duration(s.advanced.Load()) }

// Advance moves Discord's clock on at once. Past 3 s the interactions so far take
// no first answer, whatever Options.Deadline is, and past 15 minutes their
// tokens have expired.
func (s *Server) Advance(d time.Duration) { s.advanced.Add(int64(d)) }

// Replay cuts the bot's connections, starts the acts while it is away, and
// advances the clock by age. The bot's resume then replays them, that old.
func (s *Server) Replay(age time.Duration, acts ...Act) []*Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.disruptAll(Drop())
	interactions := make([]*Interaction, len(acts))
	for i, act := range acts {
		interactions[i] = act.start()
	}
	s.Advance(age)
	return interactions
}

// newID returns a snowflake, which grows with time. The caller holds s.mu.
func (s *Server) newID() string {
	const epoch = 1420070400000
	s.lastID = max(s.lastID+1, (s.now().UnixMilli()-epoch)<<22)
	return strconv.FormatInt(s.lastID, 10)
}

// date dates an answer.
func (s *Server) date(header http.Header) {
	header.Set("Date", s.now().UTC().Format(http.TimeFormat))
}
