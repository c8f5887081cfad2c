package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// The opcodes that a bot sends.
const (
	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
)

const (
	ackFrame = `{"t":null,"s":null,"op":11,"d":null}`
	// maxFrame is the size in bytes of the largest frame that a bot may send.
	maxFrame = 4096
)

// connection is one websocket. Its fields are guarded by the server's lock.
type connection struct {
	out chan outgoing
	// entrance is "resume" if it came by the URL that is meant for resuming.
	entrance string
	session  *session
	// dead says that nothing more is sent or answered.
	dead bool
}

// outgoing is a frame or, without one, a hanging up with a close code or none.
type outgoing struct {
	frame []byte
	code  int
}

func (c *connection) send(frame []byte) { c.queue(outgoing{frame: frame}) }

func (c *connection) hangUp(code int) {
	c.queue(outgoing{code: code})
	c.fallSilent()
}

func (c *connection) queue(o outgoing) {
	if c.dead {
		return
	}
	select {
	case c.out <- o:
	default:
		// The bot has stopped reading.
		c.fallSilent()
	}
}

func (c *connection) fallSilent() {
	c.dead = true
	if c.session != nil && c.session.connection == c {
		c.session.connection = nil
	}
}

func (s *Server) socketURL(entrance string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + "/socket/" + entrance
}

func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	s.sockets.Add(1)
	defer s.sockets.Done()
	if query := r.URL.Query(); query.Get("encoding") != "json" || (query.Get("v") != "9" && query.Get("v") != "10") {
		s.breach("the gateway was dialled with %q", r.URL.RawQuery)
	}
	header := http.Header{}
	if !s.options.UndatedGateway {
		s.date(header)
	}
	ws, err := (&websocket.Upgrader{}).Upgrade(w, r, header)
	if err != nil {
		return
	}
	c := &connection{out: make(chan outgoing, 2*maxBacklog), entrance: r.PathValue("entrance")}
	gone := make(chan struct{})
	defer close(gone)
	s.sockets.Go(func() { s.pump(ws, c.out, gone) })

	s.greet(c)
	// Discord allows 120 frames a minute, and a quicker heartbeat shortens the minute.
	sends := window{size: 120, length: min(time.Minute, 2*s.options.Heartbeat)}
	for {
		_, data, err := ws.ReadMessage()
		if err == nil && (len(data) > maxFrame || sends.take() > 0) {
			s.breach("the bot's frames are too large or too many")
			err = errors.New("over the limit")
		}
		if err != nil {
			s.depart(c, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		s.hear(c, data)
	}
}

// pump writes to the socket, and closes it at the end.
func (s *Server) pump(ws *websocket.Conn, out <-chan outgoing, gone <-chan struct{}) {
	defer ws.Close()
	for {
		select {
		case <-gone:
			return
		case <-s.closing:
			return
		case o := <-out:
			_ = ws.SetWriteDeadline(time.Now().Add(Patience))
			switch {
			case o.frame != nil:
				_ = ws.WriteMessage(websocket.TextMessage, o.frame)
			case o.code != 0:
				// The socket stays open until the bot leaves, lest a reset lose the code.
				_ = ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(o.code, ""))
			default:
				return
			}
		}
	}
}

func (s *Server) greet(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if next := s.gateway.disruptions; len(next) > 0 && next[0].beforeHello {
		s.disruptNext(c)
	}
	c.send(fmt.Appendf(nil, `{"t":null,"s":null,"op":10,"d":{"heartbeat_interval":%d}}`, s.options.Heartbeat.Milliseconds()))
}

// depart ends a connection and, if the bot closed it normally, its session.
func (s *Server) depart(c *connection, normally bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.fallSilent()
	if normally {
		s.gateway.end(c.session)
	}
}

// hear acts on a frame from the bot.
func (s *Server) hear(c *connection, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var hail hail
	err := json.Unmarshal(data, &frame)
	hailing := frame.Op == opIdentify || frame.Op == opResume
	if hailing {
		err = json.Unmarshal(frame.Data, &hail)
	}
	switch {
	case c.dead:
	case err == nil && frame.Op == opHeartbeat:
		c.send([]byte(ackFrame))
	case err != nil || !hailing || c.session != nil:
		s.breach("the gateway did not expect a frame of opcode %d (%v)", frame.Op, err)
		c.hangUp(4002)
	case strings.TrimPrefix(hail.Token, "Bot ") != Token || s.gateway.revoked:
		c.hangUp(4004)
	case frame.Op == opIdentify:
		s.identify(c, hail)
	default:
		s.resume(c, hail)
	}
}
