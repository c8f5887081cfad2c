package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"go.uber.org/zap"
)

const (
	// maxResumes is how many resumes may fail in a row before a shard gives its
	// session up.
	maxResumes = 4
	// settled is how long a connection must last to clear the backoff.
	settled = time.Minute
)

// The gateway's close codes that a resume will not mend.
const (
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closeDisallowedIntents = 4014
)

var errTooFewShards = errors.New("more shards are needed")

// shard keeps one gateway connection up.
type shard struct {
	id, count int
	client    *Client
	gate      *gate
	events    *events

	up atomic.Bool
	// resumed says that the latest connection picked its session up again.
	resumed atomic.Bool
	// resumes counts the tries at that since the shard was last up.
	resumes atomic.Int32
	// resumeURL is nil unless there is a session to resume.
	resumeURL atomic.Pointer[string]
	session   *discordgo.Session
}

// run reconnects until ctx ends or Discord refuses the bot for good.
func (s *shard) run(ctx context.Context) error {
	for failures := 0; ; {
		url, err := s.prepare(ctx)
		if err != nil {
			return err
		}
		began := time.Now()
		err = s.connect(ctx, url)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		code := closeCode(err)
		if err := fatal(code); err != nil {
			return err
		}

		if s.resumed.Swap(false) || time.Since(began) > settled {
			failures = 0
		}
		if errors.Is(err, errSessionInvalid) || code == closeBadSequence || code == closeSessionTimedOut {
			s.resumeURL.Store(nil)
		}
		wait := backoff(s.client.timing.retry, failures)
		failures++
		s.client.log.Warn("lost the connection to Discord; reconnecting",
			zap.Int("shard", s.id), zap.Error(err), zap.Duration("wait", wait))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// prepare returns the URL to dial. Unless there is a session to resume, it
// first waits its turn and makes a new one.
func (s *shard) prepare(ctx context.Context) (string, error) {
	if url := s.resumeURL.Load(); url != nil && s.resumes.Add(1) <= maxResumes {
		return *url, nil
	}
	s.resumeURL.Store(nil)
	url, err := s.gate.admit(ctx, s.id)
	if err != nil {
		return "", err
	}
	s.session = newSession(s.client.rest.token)
	s.session.ShardID, s.session.ShardCount = s.id, s.count
	s.session.Identify.Intents = discordgo.IntentGuilds
	s.session.SyncEvents = true
	s.session.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) { s.receive(e, url) })
	return url, nil
}

// connect holds one connection open, and returns why it ended.
func (s *shard) connect(ctx context.Context, url string) error {
	err := relay(ctx, s.session, url, s.client.timing.handshake)
	s.up.Store(false)
	// Closing takes discordgo a second, in which it may deliver one last event.
	s.session.Close()
	s.up.Store(false)
	return err
}

// receive is called with each event in turn, and holds up the next.
func (s *shard) receive(e *discordgo.Event, gateway string) {
	switch e.Type {
	case "INTERACTION_CREATE":
		s.events.interaction(e.RawData)
	case "GUILD_CREATE", "GUILD_DELETE":
		s.events.guild(e)
	case "READY":
		session := ready{ResumeURL: gateway}
		if err := json.Unmarshal(e.RawData, &session); err != nil {
			s.client.log.Error("could not read Discord's greeting", zap.Error(err))
			return
		}
		s.resumeURL.Store(&session.ResumeURL)
		s.resumes.Store(0)
		s.up.Store(true)
		s.client.log.Info("connected to Discord",
			zap.Int("shard", s.id), zap.Int("shards", s.count), zap.Int("servers", len(session.Guilds)))
		s.events.ready(s.id, s.count, session)
	case "RESUMED":
		s.resumed.Store(true)
		s.resumes.Store(0)
		s.up.Store(true)
		s.client.log.Info("resumed the connection to Discord", zap.Int("shard", s.id))
	}
}

// ready is the event that begins a session.
type ready struct {
	ResumeURL   string       `json:"resume_gateway_url"`
	Application identified   `json:"application"`
	Guilds      []identified `json:"guilds"`
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// fatal returns an error if a shard must not reconnect after the close code.
func fatal(code int) error {
	switch code {
	case closeBadToken:
		return ErrToken
	case closeShardingRequired:
		return errTooFewShards
	case closeBadShard:
		return fmt.Errorf("the bot's shards were refused by Discord (close code %d): start it again, and it will ask how many to run", code)
	case closeBadVersion, closeBadIntents, closeDisallowedIntents:
		return fmt.Errorf("the bot's API version or intents were refused by Discord (close code %d): upgrade Whisperer to its latest release", code)
	}
	return nil
}
