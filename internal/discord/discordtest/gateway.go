package discordtest

import (
	"fmt"
	"time"
)

const (
	discordHeartbeat = 41250 * time.Millisecond
	// maxBacklog is how many events a resume can be sure to replay.
	maxBacklog = 1024

	guildsIntent      = 1
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
)

// gateway is the state of the bot's sessions.
type gateway struct {
	// required is the fewest shards allowed, and shards how many the bot runs.
	required, shards int
	// sessions holds each shard's latest session, until it ends.
	sessions    map[int]*session
	disruptions []Disruption
	revoked     bool

	identified map[int]time.Time
	remaining  int
	renewal    time.Time
	stats      Sessions
}

// Sessions counts what the bot has asked of the gateway.
type Sessions struct {
	// Identifies counts attempts to start a session, and Hasty those refused for
	// coming too soon after another.
	Identifies, Hasty int
	// Resumes counts the sessions picked up again, and Misdirected those of them
	// that ignored the resume URL.
	Resumes, Misdirected int
	// Intents is what the latest identify asked for.
	Intents int
}

func newGateway(shards int) gateway {
	return gateway{
		required: shards, sessions: map[int]*session{}, identified: map[int]time.Time{},
		remaining: DailyIdentifies, renewal: time.Now().Add(24 * time.Hour),
	}
}

// session outlives its connection, gathering events to replay.
type session struct {
	id         string
	shard      int
	intents    int
	connection *connection
	sequence   int
	// backlog holds the latest events, the last of them numbered sequence.
	backlog [][]byte
}

// hail is the data of an identify or a resume.
type hail struct {
	Token    string  `json:"token"`
	Intents  int     `json:"intents"`
	Shard    *[2]int `json:"shard"`
	Session  string  `json:"session_id"`
	Sequence int     `json:"seq"`
}

// Sessions returns the counts so far.
func (s *Server) Sessions() Sessions {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.gateway.stats
}

// Online reports whether the bot has registered commands and has every shard
// connected. After a bot is killed it takes a moment to turn false.
func (s *Server) Online() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &s.gateway
	for shard := range max(g.shards, g.required) {
		if g.sessions[shard] == nil || g.sessions[shard].connection == nil {
			return false
		}
	}
	return s.commands != nil
}

// AwaitOnline waits until the bot is Online.
func (s *Server) AwaitOnline() {
	s.tb.Helper()
	s.Await("the bot to come online", s.Online)
}

// Allow sets how many identifies the bot has left, and when they are renewed.
func (s *Server) Allow(identifies int, renewal time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.remaining, s.gateway.renewal = identifies, time.Now().Add(renewal)
}

func (g *gateway) renew() {
	if time.Now().After(g.renewal) {
		g.remaining, g.renewal = DailyIdentifies, time.Now().Add(24*time.Hour)
	}
}

func (s *Server) getGatewayURL(*request) response {
	return response{status: 200, body: map[string]any{"url": s.socketURL("main")}}
}

func (s *Server) getGateway(*request) response {
	g := &s.gateway
	g.renew()
	return response{status: 200, body: map[string]any{
		"url": s.socketURL("main"), "shards": g.required,
		"session_start_limit": map[string]any{
			"total": DailyIdentifies, "remaining": g.remaining,
			"reset_after": time.Until(g.renewal).Milliseconds(), "max_concurrency": s.options.Concurrency,
		},
	}}
}

func (s *Server) identify(c *connection, h hail) {
	g := &s.gateway
	shard, shards := 0, 1
	if h.Shard != nil {
		shard, shards = h.Shard[0], h.Shard[1]
	}
	g.renew()
	g.stats.Identifies++
	g.stats.Intents = h.Intents
	g.remaining--

	bucket := shard % s.options.Concurrency
	switch {
	case g.remaining <= 0:
		s.breach("the bot used up its identifies, and lost its token")
		g.revoked = true
		c.hangUp(4004)
	case shard < 0 || shard >= shards:
		c.hangUp(4010)
	case shards < g.required:
		c.hangUp(4011)
	case h.Intents&privilegedIntents != 0:
		c.hangUp(4014)
	case time.Since(g.identified[bucket]) < s.options.IdentifyGap:
		g.stats.Hasty++
		s.disrupt(c, InvalidSession(false))
	case s.disruptNext(c):
	default:
		g.identified[bucket] = time.Now()
		s.begin(c, shard, shards, h.Intents)
	}
}

// begin starts a session, in place of any other of that shard.
func (s *Server) begin(c *connection, shard, shards, intents int) {
	g := &s.gateway
	if shards != g.shards {
		g.shards, g.sessions = shards, map[int]*session{}
	}
	c.session = &session{id: s.newID(), shard: shard, intents: intents, connection: c}
	g.sessions[shard] = c.session

	var guilds []*Guild
	listed := []map[string]any{}
	for _, guild := range s.guilds {
		if !guild.absent && guild.serial%shards == shard {
			guilds = append(guilds, guild)
			listed = append(listed, map[string]any{"id": guild.ID, "unavailable": true})
		}
	}
	c.session.emit("READY", marshal(map[string]any{
		"v": 9, "session_id": c.session.id, "resume_gateway_url": s.socketURL("resume"), "guilds": listed,
		"user":        map[string]any{"id": Application, "username": "Whisperer", "bot": true},
		"application": map[string]any{"id": Application, "flags": 0},
	}))
	for _, guild := range guilds {
		s.dispatch(guild, "GUILD_CREATE", guild.wire())
	}
}

func (s *Server) resume(c *connection, h hail) {
	g := &s.gateway
	for _, session := range g.sessions {
		if session.id == h.Session {
			c.session = session
		}
	}
	if s.disruptNext(c) {
		return
	}
	if c.session == nil || c.session.sequence-h.Sequence > len(c.session.backlog) {
		s.disrupt(c, InvalidSession(false))
		return
	}
	missed := c.session.sequence - h.Sequence
	if missed < 0 {
		s.disrupt(c, Close(4007))
		return
	}
	g.stats.Resumes++
	if c.entrance != "resume" {
		g.stats.Misdirected++
	}
	c.session.connection = c
	for _, frame := range c.session.backlog[len(c.session.backlog)-missed:] {
		c.send(frame)
	}
	c.session.emit("RESUMED", []byte("{}"))
}

// end forgets a session, which may be nil.
func (g *gateway) end(session *session) {
	if session != nil && g.sessions[session.shard] == session {
		delete(g.sessions, session.shard)
	}
}

// dispatch sends an event to the guild's shard; that of a DM, with no guild,
// goes to the first. The caller holds s.mu.
func (s *Server) dispatch(guild *Guild, event string, data []byte) {
	shard := 0
	if guild != nil {
		shard = guild.serial % max(s.gateway.shards, 1)
	}
	session := s.gateway.sessions[shard]
	if session != nil && (event == "INTERACTION_CREATE" || session.intents&guildsIntent != 0) {
		session.emit(event, data)
	}
}

func (s *session) emit(event string, data []byte) {
	s.sequence++
	frame := fmt.Appendf(nil, `{"t":"%s","s":%d,"op":0,"d":%s}`, event, s.sequence, data)
	s.backlog = append(s.backlog[max(len(s.backlog)-maxBacklog, 0):], frame)
	if s.connection != nil {
		s.connection.send(frame)
	}
}
