package discord_test

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"whisperer/internal/chat"
	"whisperer/internal/discord"
	"whisperer/internal/discord/discordtest"
)

func TestMain(m *testing.M) {
	// These tests mostly wait, so more of them can run at once than there are cores.
	_ = flag.Set("test.parallel", "32")
	goleak.VerifyTestMain(m)
}

func commands() []chat.Command {
	return []chat.Command{
		{Name: "ping", Description: "Answers", InDMs: true},
		{Name: "whisper truth", Description: "Takes one of each", Options: []chat.Option{
			{Name: "text", Description: "Text", Required: true, Max: 20, Autocomplete: true},
			{Name: "pool", Description: "Integer", Type: chat.Integer, Min: -12, Max: 0},
			{Name: "hidden", Description: "Boolean", Type: chat.Boolean},
			{Name: "player", Description: "User", Type: chat.User},
			{Name: "file", Description: "Upload", Type: chat.Upload},
			{Name: "forum", Description: "Forum", Type: chat.Forum},
			{Name: "system", Description: "Choice", Choices: chat.Choices("coc", "trail")},
		}},
		{Name: "whisper deeper still", Description: "Lies in a group"},
	}
}

// bot is a client on a stand-in, whose handler is the test itself.
type bot struct {
	*discord.Client
	t       *testing.T
	discord *discordtest.Server
	guild   *discordtest.Guild
	ada     discordtest.Seat
	logs    *observer.ObservedLogs
	stop    context.CancelFunc
	// done is closed, after err is set, when Run returns.
	done chan struct{}
	err  error

	mu     sync.Mutex
	handle func(context.Context, chat.Request, chat.Responder)
	news   []string
}

// newBot makes a bot that is not yet running, and answers everything "pong".
func newBot(t *testing.T, options discordtest.Options) *bot {
	t.Helper()
	options.Deadline = discordtest.Patience
	s := discordtest.New(t, options)
	core, logs := observer.New(zap.DebugLevel)
	client, err := discord.New(discord.Config{Token: discordtest.Token, APIURL: s.URL, Log: zap.New(core)})
	if err != nil {
		t.Fatal(err)
	}
	client.Hurry(discordtest.Patience, time.Millisecond)
	b := &bot{Client: client, t: t, discord: s, guild: s.Guild(), logs: logs, done: make(chan struct{})}
	b.ada = s.User("ada").In(b.guild.Channel())
	b.handle = pong
	return b
}

func pong(ctx context.Context, _ chat.Request, res chat.Responder) {
	_, _ = res.Send(ctx, text("pong"), false)
}

// online returns a bot that is connected.
func online(t *testing.T) *bot {
	t.Helper()
	b := newBot(t, discordtest.Options{})
	b.start()
	b.discord.AwaitOnline()
	return b
}

func (b *bot) start() {
	var ctx context.Context
	ctx, b.stop = context.WithCancel(context.Background())
	go func() {
		defer close(b.done)
		b.err = b.Run(ctx, commands(), b, b)
	}()
	b.t.Cleanup(func() {
		b.stop()
		wantNoToken(b.t, fmt.Sprint(b.exit(), b.log()))
	})
}

// exit waits for Run to return.
func (b *bot) exit() error {
	b.t.Helper()
	select {
	case <-b.done:
	case <-time.After(discordtest.Patience):
		b.t.Fatal("Run did not return")
	}
	return b.err
}

func (b *bot) log() string {
	var all strings.Builder
	for _, entry := range b.logs.All() {
		fmt.Fprintln(&all, entry.Message, entry.ContextMap())
	}
	return all.String()
}

func (b *bot) Handle(ctx context.Context, req chat.Request, res chat.Responder) {
	b.mu.Lock()
	handle := b.handle
	b.mu.Unlock()
	handle(ctx, req, res)
}

func (b *bot) on(handle func(context.Context, chat.Request, chat.Responder)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.handle = handle
}

// exchange is a request whose answering is left to the test.
type exchange struct {
	chat.Request
	res chat.Responder
	*discordtest.Interaction
}

// receive starts an act, and hands the test the request that it becomes.
func (b *bot) receive(act discordtest.Act) exchange {
	b.t.Helper()
	received := make(chan exchange, 1)
	b.on(func(_ context.Context, req chat.Request, res chat.Responder) {
		received <- exchange{Request: req, res: res}
	})
	interaction := act.Start()
	select {
	case x := <-received:
		x.Interaction = interaction
		return x
	case <-time.After(discordtest.Patience):
		b.t.Fatal("the request never came")
		return exchange{}
	}
}

func (b *bot) Joined(_ context.Context, guild string) error { return b.hear("joined", guild) }
func (b *bot) Left(_ context.Context, guild string) error   { return b.hear("left", guild) }

func (b *bot) Present(_ context.Context, shard, shards int, guilds []string) error {
	return b.hear(fmt.Sprintf("present %d/%d", shard, shards), guilds...)
}

func (b *bot) hear(what string, guilds ...string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.news = append(b.news, what+" "+strings.Join(guilds, " "))
	return nil
}

// heard waits for a piece of news about servers, and returns all so far.
func (b *bot) heard(news string) (all []string) {
	b.t.Helper()
	b.discord.Await(news, func() bool {
		b.mu.Lock()
		defer b.mu.Unlock()
		all = slices.Clone(b.news)
		return slices.Contains(all, news)
	})
	return all
}

func text(s string) chat.Message { return chat.Message{Text: s} }

func card() chat.Message {
	return chat.Message{
		Card: &chat.Card{
			Heading: "Ada Lane", Title: "A bout", Body: "She runs.", Footer: "Round 1", Color: 0x336655, Image: "chart.png",
			Fields: []chat.Field{{Name: "SAN", Value: "54", Inline: true}},
		},
		Files: []chat.File{{Name: "chart.png", Data: []byte("pixels")}},
		Rows: []chat.Row{
			{Buttons: []chat.Button{
				{Label: "Next round", Style: chat.Primary, Control: chat.Control{Action: "next", Campaign: 7}},
				{Label: "End bout", Style: chat.Danger, Control: chat.Control{Action: "end", Campaign: 7}},
			}},
			{Menu: &chat.Menu{Placeholder: "Entry", Control: chat.Control{Action: "pick"}, Choices: []chat.Choice{{Label: "Amnesia", Value: "1"}}}},
		},
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantNoToken(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(text, discordtest.Token) || strings.Contains(text, discordtest.TokenPrefix) {
		t.Errorf("a token is in: %s", text)
	}
}
