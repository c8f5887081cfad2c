package discord_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"whisperer/internal/chat"
	"whisperer/internal/discord"
	"whisperer/internal/discord/discordtest"
)

func TestNewChecksItsConfig(t *testing.T) {
	for _, tc := range []struct {
		config discord.Config
		want   error
	}{
		{discord.Config{Token: " \n"}, discord.ErrNoToken},
		{discord.Config{Token: "two\nlines"}, discord.ErrToken},
		{discord.Config{Token: "Bot abc\r\n"}, nil},
		{discord.Config{Token: "abc", APIURL: "http://localhost:8080/"}, nil},
		{discord.Config{Token: "abc", APIURL: "localhost:8080"}, discord.ErrAPIURL},
		{discord.Config{Token: "abc", APIURL: "http://localhost/api/v9"}, discord.ErrAPIURL},
	} {
		if _, err := discord.New(tc.config); !errors.Is(err, tc.want) {
			t.Errorf("New(%+v) = %v, want %v", tc.config, err, tc.want)
		}
	}
}

func TestStartsUp(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	if b.Connected() {
		t.Error("connected before running")
	}
	b.discord.Fail(discordtest.GetGateway, discordtest.Fault{}, discordtest.Fault{Status: 502, HTML: true})
	b.discord.Fail(discordtest.PutCommands, discordtest.Fault{Status: 500}, discordtest.Fault{Status: 429, RetryAfter: time.Millisecond})
	b.start()
	b.discord.AwaitOnline()
	b.discord.Await("Connected", b.Connected)

	if diff := cmp.Diff([]string{"ping", "whisper truth", "whisper deeper still"}, b.discord.Commands()); diff != "" {
		t.Errorf("commands (-want +got):\n%s", diff)
	}
	if got, want := b.discord.Sessions(), (discordtest.Sessions{Identifies: 1, Intents: 1}); got != want {
		t.Errorf("sessions = %+v, want %+v", got, want)
	}
	if invite := "client_id=" + discordtest.Application + "&scope=bot+applications.commands&permissions=274877959168"; !strings.Contains(b.log(), invite) {
		t.Errorf("no invite in the log:\n%s", b.log())
	}
}

func TestRejectedTokenEndsTheRun(t *testing.T) {
	t.Parallel()
	s := discordtest.New(t, discordtest.Options{})
	client, err := discord.New(discord.Config{Token: "stale", APIURL: s.URL})
	must(t, err)
	if err := client.Run(t.Context(), commands(), nil, nil); !errors.Is(err, discord.ErrToken) || s.Calls(discordtest.GetGateway) != 1 {
		t.Errorf("Run = %v after %d calls, want ErrToken after 1", err, s.Calls(discordtest.GetGateway))
	}
}

func TestRefusedCommandsEndTheRun(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	b.discord.Fail(discordtest.PutCommands, discordtest.Fault{Status: 400, Code: 50035})
	b.start()
	if err := b.exit(); !errors.Is(err, chat.ErrRejected) {
		t.Errorf("Run = %v, want a rejection", err)
	}
}

func TestStoppingAnswersWhatIsInHand(t *testing.T) {
	t.Parallel()
	b := online(t)
	begun, finish := make(chan struct{}), make(chan struct{})
	b.on(func(ctx context.Context, _ chat.Request, res chat.Responder) {
		close(begun)
		<-finish
		_, _ = res.Send(ctx, text("late"), false)
	})
	x := b.ada.Command("/ping").Start()
	<-begun
	b.stop()
	b.discord.Await("the bot to go offline", func() bool { return !b.discord.Online() && !b.Connected() })
	select {
	case <-b.done:
		t.Error("Run returned with a request in hand")
	case <-time.After(1500 * time.Millisecond):
	}
	close(finish)
	must(t, b.exit())
	if got := x.Reply().Content; got != "late" {
		t.Errorf("reply = %q", got)
	}
}

func TestStoppingInterruptsAnyWait(t *testing.T) {
	t.Parallel()
	identified := func(b *bot) bool { return b.discord.Sessions().Identifies > 0 }
	for name, tc := range map[string]struct {
		arrange func(*discordtest.Server)
		stuck   func(*bot) bool
	}{
		"a stalled call": {
			func(s *discordtest.Server) { s.Fail(discordtest.GetGateway, discordtest.Fault{Stall: true}) },
			func(b *bot) bool { return b.discord.Calls(discordtest.GetGateway) > 0 },
		},
		"a silent gateway": {func(s *discordtest.Server) { s.DisruptNext(discordtest.Silence()) }, identified},
		"no identifies to spare": {
			func(s *discordtest.Server) { s.Allow(20, time.Hour) },
			func(b *bot) bool { return strings.Contains(b.log(), "too many sessions") && !identified(b) },
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t, discordtest.Options{})
			tc.arrange(b.discord)
			b.start()
			b.discord.Await(name, func() bool { return tc.stuck(b) })
			b.stop()
			must(t, b.exit())
		})
	}
}

func TestPanicCostsOneApology(t *testing.T) {
	t.Parallel()
	b := online(t)
	b.on(func(context.Context, chat.Request, chat.Responder) { panic("the walls are breathing") })
	for range 2 {
		if reply := b.ada.Run("/ping").Reply(); reply.Only == nil || !reply.Says("went wrong") {
			t.Errorf("reply = %+v", reply)
		}
	}
	if got := b.ada.Type("/whisper truth text:"); len(got) != 0 {
		t.Errorf("suggestions = %v", got)
	}
	if log := b.log(); !strings.Contains(log, "panic") || strings.Contains(log, "breathing") {
		t.Errorf("the log should tell of the panic and not quote it:\n%s", log)
	}
}

func TestRepeatDoesNotRaceTheOriginal(t *testing.T) {
	t.Parallel()
	b := online(t)
	handled, finish := make(chan string, 3), make(chan struct{})
	b.on(func(_ context.Context, req chat.Request, _ chat.Responder) {
		handled <- req.Command
		<-finish
	})
	x := b.ada.Command("/ping").Start()
	<-handled
	x.Repeat()
	b.ada.Command("/whisper deeper still").Start()
	if got := <-handled; got != "whisper deeper still" {
		t.Errorf("%q was handled twice", got)
	}
	close(finish)
}

func TestGuildsAreFollowed(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	b.discord.Guild().Kick()
	b.start()
	b.discord.AwaitOnline()
	second := b.discord.Guild()
	b.guild.Outage()
	second.Kick()

	want := []string{"present 0/1 " + b.guild.ID, "joined " + b.guild.ID, "joined " + second.ID, "left " + second.ID}
	if diff := cmp.Diff(want, b.heard(want[3])); diff != "" {
		t.Errorf("news (-want +got):\n%s", diff)
	}
}

func TestShardsWhenAsked(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{Shards: 2, Concurrency: 2, IdentifyGap: 100 * time.Millisecond})
	b.Hurry(discordtest.Patience, 2*time.Second)
	guilds := []*discordtest.Guild{b.guild, b.discord.Guild(), b.discord.Guild(), b.discord.Guild()}
	b.start()
	b.heard("present 1/2 " + guilds[1].ID + " " + guilds[3].ID)
	b.discord.AwaitOnline()

	b.discord.RequireShards(4)
	for shard, guild := range guilds {
		b.heard(fmt.Sprintf("present %d/4 %s", shard, guild.ID))
		b.ada.In(guild.Channel()).Run("/ping")
	}
	b.discord.Await("Connected", b.Connected)
	if got := b.discord.Sessions(); got.Identifies != 6 || got.Hasty != 0 {
		t.Errorf("sessions = %+v, want 6 identifies and none hasty", got)
	}
}
