// Package discordtest is a stand-in for Discord on the loopback interface: its
// gateway, its REST API, its file host, and the people using it.
//
// It refuses what Discord refuses, and fails the test when the bot is to blame.
// If BOT_TEST_DATA names a directory with Discord's discord-openapi.json, it
// also checks every payload against that.
//
//	s := discordtest.New(t, discordtest.Options{})
//	// Start a bot with discordtest.Token and s.URL.
//	s.AwaitOnline()
//	ada := s.User("ada").In(s.Guild().Channel())
//	reply := ada.Run(`/sanity loss:1/1D10 reason:"the thing in the well"`).Reply()
//	ada.Press("Next round")
//
// Methods that wait or act for a user end the test if they cannot, so they
// belong on the test's goroutine. To drive load, prepare an [Act] there, and
// call [Act.Start] and [Interaction.Wait] from anywhere.
package discordtest

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const (
	// Token is the only bot token that the stand-in accepts.
	Token = "stand-in.bot-token.0123456789"
	// Application is the id of the bot and of its application.
	Application = "900000000000000001"
	// TokenPrefix begins every interaction's token.
	TokenPrefix = "interaction-token-"
	// DailyIdentifies is how many sessions a bot may start in a day.
	DailyIdentifies = 1000
	// Patience is how long a test waits for something that should happen.
	Patience = 90 * time.Second
)

// Options adjusts the stand-in. The zero value serves most tests.
type Options struct {
	// Light keeps no messages or interactions and skips the OpenAPI checks, for
	// benchmarks. Each [Interaction] still learns its first answer.
	Light bool
	// Deadline is the time allowed for a first answer, by default Discord's 3 s.
	Deadline time.Duration
	// Heartbeat is the gateway's heartbeat interval, by default Discord's.
	Heartbeat time.Duration
	// Shards is how many shards the bot must run, and Concurrency how many of
	// them may identify at once. Both default to 1.
	Shards, Concurrency int
	// IdentifyGap, if set, is the least time between identifies. Discord's is 5 s.
	IdentifyGap time.Duration
	// ChannelWindow, if set, limits each channel to five posts in that time.
	// Discord's is 5 s.
	ChannelWindow time.Duration
	// Skew is how far Discord's clock is ahead of this machine's, or if negative
	// behind it.
	Skew time.Duration
	// UndatedGateway leaves the Date header off the gateway's handshake. Discord
	// does not promise one.
	UndatedGateway bool
	// Settings are the application's.
	Settings Settings
	// Report is told of each breach of Discord's rules, instead of the test.
	Report func(breach string)
}

// Server is one Discord, with one bot application.
type Server struct {
	// URL is the value for DISCORD_API_URL.
	URL string

	tb      testing.TB
	options Options
	spec    *spec
	closing chan struct{}
	sockets sync.WaitGroup
	// advanced is the sum of every Advance.
	advanced atomic.Int64

	mu           sync.Mutex
	lastID       int64
	guilds       []*Guild
	channels     map[string]*Channel
	users        map[string]*User
	commands     []command
	interactions map[string]*Interaction
	messages     []*Message
	sightings    []sighting
	nonces       map[string]*Message
	uploads      map[string][]byte
	gateway      gateway
	traffic      traffic
}

// New starts a stand-in, which stops when the test ends.
func New(tb testing.TB, options Options) *Server {
	tb.Helper()
	options.Deadline = cmp.Or(options.Deadline, discordDeadline)
	options.Heartbeat = cmp.Or(options.Heartbeat, discordHeartbeat)
	options.Concurrency = cmp.Or(options.Concurrency, 1)
	if options.Report == nil {
		options.Report = func(breach string) { tb.Errorf("the bot broke Discord's rules: %s", breach) }
	}
	s := &Server{
		tb: tb, options: options, closing: make(chan struct{}),
		channels: map[string]*Channel{}, users: map[string]*User{}, interactions: map[string]*Interaction{},
		nonces: map[string]*Message{}, uploads: map[string][]byte{},
		gateway: newGateway(cmp.Or(options.Shards, 1)), traffic: newTraffic(),
	}
	if !options.Light {
		s.spec = openSpec(tb)
	}
	server := httptest.NewUnstartedServer(s.routes())
	s.URL = "http://" + server.Listener.Addr().String()
	server.Start()
	tb.Cleanup(func() {
		close(s.closing)
		server.Close()
		s.sockets.Wait()
	})
	return s
}

// Await waits until done reports true, and ends the test if it never does.
func (s *Server) Await(what string, done func() bool) {
	s.tb.Helper()
	if !eventually(done) {
		s.tb.Fatalf("gave up waiting for %s", what)
	}
}

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(Patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// breach reports a fault of the bot's.
func (s *Server) breach(format string, args ...any) {
	s.options.Report(fmt.Sprintf(format, args...))
}

// Client returns an HTTP client that sends every request to the stand-in, for a
// bot that cannot be told where Discord is.
func (s *Server) Client() *http.Client {
	transport := &http.Transport{MaxIdleConnsPerHost: 128}
	s.tb.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Transport: diversion{strings.TrimPrefix(s.URL, "http://"), transport}}
}

type diversion struct {
	host string
	next http.RoundTripper
}

func (d diversion) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host = "http", d.host
	return d.next.RoundTrip(req)
}
