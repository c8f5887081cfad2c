package discordtest

import "fmt"

// Disruption is a way for the gateway to go wrong.
type Disruption struct {
	frame string
	// hangUp closes the socket, with code or, if that is 0, with no word at all.
	hangUp bool
	code   int

	endsSession bool
	// harmless lets the connection carry on.
	harmless    bool
	beforeHello bool
}

// Drop cuts the socket.
func Drop() Disruption { return Disruption{hangUp: true} }

// Close closes the socket with a code.
func Close(code int) Disruption {
	return Disruption{hangUp: true, code: code, endsSession: code == 4004 || code == 4007 || code >= 4009}
}

// Reconnect asks the bot to reconnect and resume.
func Reconnect() Disruption { return Disruption{frame: `{"t":null,"s":null,"op":7,"d":null}`} }

// InvalidSession tells the bot to resume or, if it cannot, to start anew.
func InvalidSession(resumable bool) Disruption {
	return Disruption{frame: fmt.Sprintf(`{"t":null,"s":null,"op":9,"d":%t}`, resumable), endsSession: !resumable}
}

// Silence leaves the socket open, and sends nothing more on it.
func Silence() Disruption { return Disruption{} }

// NoHello is a Silence from the very start of a connection.
func NoHello() Disruption { return Disruption{beforeHello: true} }

// StrayAck acknowledges a heartbeat that was never sent, and carries on.
func StrayAck() Disruption { return Frame(ackFrame) }

// Frame sends any text, and carries on.
func Frame(text string) Disruption { return Disruption{frame: text, harmless: true} }

// Disrupt strikes every connected shard now.
func (s *Server) Disrupt(d Disruption) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.disruptAll(d)
}

func (s *Server) disruptAll(d Disruption) {
	for _, session := range s.gateway.sessions {
		if session.connection != nil {
			s.disrupt(session.connection, d)
		}
	}
}

// DisruptNext strikes the next connections, one for each disruption, as the
// first answer to their identify or resume.
func (s *Server) DisruptNext(disruptions ...Disruption) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.disruptions = append(s.gateway.disruptions, disruptions...)
}

// RequireShards makes the bot outgrow its shards.
func (s *Server) RequireShards(n int) {
	s.mu.Lock()
	s.gateway.required = n
	s.mu.Unlock()
	s.Disrupt(Close(4011))
}

// disruptNext applies the next disruption in line, and reports whether there was
// one that ended the connection.
func (s *Server) disruptNext(c *connection) bool {
	if next := s.gateway.disruptions; len(next) > 0 {
		s.gateway.disruptions = next[1:]
		s.disrupt(c, next[0])
	}
	return c.dead
}

func (s *Server) disrupt(c *connection, d Disruption) {
	if d.frame != "" {
		c.send([]byte(d.frame))
	}
	if d.hangUp {
		c.hangUp(d.code)
	}
	if !d.harmless {
		c.fallSilent()
	}
	if d.endsSession {
		s.gateway.end(c.session)
	}
}
