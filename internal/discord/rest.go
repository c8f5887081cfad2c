package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"path"
	"time"

	"github.com/bwmarrin/discordgo"

	"whisperer/internal/chat"
)

const (
	// callTimeout bounds one REST call, and uploadTimeout one that carries files.
	callTimeout   = 10 * time.Second
	uploadTimeout = 45 * time.Second
	// idleConnections keeps a busy bot from dialling for most calls.
	idleConnections = 128
	// silent is below discordgo's lowest log level. Its lines quote URLs that
	// hold interaction tokens, and whole events.
	silent = discordgo.LogError - 1
)

// rest makes REST calls. No error from it holds a URL, a token or a message.
type rest struct {
	token string
	// origin replaces Discord's hosts, unless it is nil.
	origin    *url.URL
	base      string
	transport *http.Transport
	// bot signs its calls with the bot's token. anonymous makes those that an
	// interaction's token authorises.
	bot, anonymous *discordgo.Session
	limits         *limits
}

func newREST(token string, origin *url.URL) *rest {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = idleConnections, idleConnections
	// Without pings, one dead HTTP/2 connection would swallow every call.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: callTimeout, PingTimeout: callTimeout / 2}

	base := "https://discord.com"
	if origin != nil {
		base = origin.String()
	}
	return &rest{
		token: token, origin: origin, base: base + "/api/v" + discordgo.APIVersion, transport: transport,
		bot: newSession(token), anonymous: newSession(""), limits: newLimits(),
	}
}

// newSession returns a session that never retries, reconnects, caches or logs.
func newSession(token string) *discordgo.Session {
	s, _ := discordgo.New(token) // It cannot fail.
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, false, 0
	s.StateEnabled, s.Compress, s.LogLevel = false, false, silent
	return s
}

// call is one REST call.
type call struct {
	method, path string
	// bucket names the calls that share a rate limit.
	bucket string
	// body is sent as JSON, and the answer is decoded into into. Both may be nil.
	body, into any
	files      []chat.File
}

// identified is the only part of a message, channel or user that the bot reads.
type identified struct {
	ID string `json:"id"`
}

// asBot makes one attempt at a call, within the bot's rate limits.
func (r *rest) asBot(ctx context.Context, c call) error {
	if err := r.limits.wait(ctx, c.bucket); err != nil {
		return err
	}
	header, err := r.attempt(ctx, r.bot, c)
	r.limits.learn(c.bucket, header, err)
	return err
}

// attempt makes a call once. The header is nil if Discord did not answer.
func (r *rest) attempt(ctx context.Context, s *discordgo.Session, c call) (http.Header, error) {
	contentType, body, err := c.encode()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", chat.ErrRejected, err)
	}
	timeout := callTimeout
	if len(c.files) > 0 {
		timeout = uploadTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	// A shared limiter would keep a bucket for every URL forever, and sleep
	// without regard to ctx.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	seen := &witness{next: r.transport}
	answer, err := s.RequestWithLockedBucket(c.method, r.base+c.path, contentType, body, bucket, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(&http.Client{Transport: seen, CheckRedirect: noRedirects}))
	switch {
	case seen.status >= http.StatusMultipleChoices:
		return seen.header, newAPIError(seen.status, seen.header, answer)
	case err != nil:
		return nil, fmt.Errorf("reach Discord: %w", withoutURL(err))
	case c.into != nil && len(answer) > 0:
		if err := json.Unmarshal(answer, c.into); err != nil {
			return seen.header, fmt.Errorf("read Discord's answer: %w", err)
		}
	}
	return seen.header, nil
}

func (c call) encode() (contentType string, body []byte, err error) {
	if c.body == nil {
		return "", nil, nil
	}
	if len(c.files) == 0 {
		body, err = json.Marshal(c.body)
		return "application/json", body, err
	}
	files := make([]*discordgo.File, len(c.files))
	for i, f := range c.files {
		files[i] = &discordgo.File{Name: f.Name, ContentType: mime.TypeByExtension(path.Ext(f.Name)), Reader: bytes.NewReader(f.Data)}
	}
	return discordgo.MultipartBodyWithJSON(c.body, files)
}

// witness notes the status and header of a response, which discordgo keeps to
// itself.
type witness struct {
	next   http.RoundTripper
	status int
	header http.Header
}

func (w *witness) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := w.next.RoundTrip(req)
	if err == nil {
		w.status, w.header = resp.StatusCode, resp.Header
	}
	return resp, err
}

func noRedirects(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// withoutURL strips the URL, and so any token in it, from a transport error.
func withoutURL(err error) error {
	if quoted, ok := errors.AsType[*url.Error](err); ok {
		return quoted.Err
	}
	return err
}
