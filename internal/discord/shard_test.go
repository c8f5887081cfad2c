package discord_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"whisperer/internal/chat"
	"whisperer/internal/discord"
	"whisperer/internal/discord/discordtest"
)

func TestResumesAndMissesNothing(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		now  discordtest.Disruption
		next []discordtest.Disruption
	}{
		"a dropped socket":        {now: discordtest.Drop()},
		"a close":                 {now: discordtest.Close(4000)},
		"a server going away":     {now: discordtest.Close(1001)},
		"a request to reconnect":  {now: discordtest.Reconnect()},
		"a resumable session":     {now: discordtest.InvalidSession(true)},
		"nonsense":                {now: discordtest.Frame("<html>")},
		"a reconnect comes first": {discordtest.Drop(), []discordtest.Disruption{discordtest.Reconnect(), discordtest.Reconnect()}},
		"an ack comes first":      {discordtest.Drop(), []discordtest.Disruption{discordtest.StrayAck()}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := online(t)
			b.discord.DisruptNext(tc.next...)
			b.discord.Disrupt(tc.now)
			b.ada.Run("/ping")
			b.discord.Await("Connected", b.Connected)
			if got, want := b.discord.Sessions(), (discordtest.Sessions{Identifies: 1, Resumes: 1, Intents: 1}); got != want {
				t.Errorf("sessions = %+v, want %+v", got, want)
			}
		})
	}
}

func TestResumesASessionThatWasHardToStart(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	drop := discordtest.Drop()
	b.discord.DisruptNext(drop, drop, drop, drop)
	b.start()
	b.discord.AwaitOnline()
	b.discord.Disrupt(drop)
	b.ada.Run("/ping")
	if got := b.discord.Sessions(); got.Identifies != 5 || got.Resumes != 1 {
		t.Errorf("sessions = %+v, want a resume", got)
	}
}

func TestNoticesADeadLink(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{Heartbeat: 300 * time.Millisecond})
	b.start()
	b.discord.AwaitOnline()
	b.discord.Disrupt(discordtest.Silence())
	b.ada.Run("/ping")
	if got := b.discord.Sessions(); got.Identifies != 1 || got.Resumes == 0 {
		t.Errorf("sessions = %+v, want a resume", got)
	}
}

func TestStartsAnewWhenItCannotResume(t *testing.T) {
	t.Parallel()
	drop := discordtest.Drop()
	for name, disruptions := range map[string][]discordtest.Disruption{
		"an invalid session":  {discordtest.InvalidSession(false)},
		"a bad sequence":      {discordtest.Close(4007)},
		"a timed-out session": {discordtest.Close(4009)},
		"a refused resume":    {drop, discordtest.InvalidSession(false)},
		"resumes that fail":   {drop, drop, drop, drop, drop},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := online(t)
			b.discord.DisruptNext(disruptions[1:]...)
			b.discord.Disrupt(disruptions[0])
			b.discord.AwaitOnline()
			b.ada.Run("/ping")
			if got := b.discord.Sessions(); got.Identifies != 2 || got.Resumes != 0 {
				t.Errorf("sessions = %+v, want a second identify", got)
			}
		})
	}
}

func TestOutlastsABadStart(t *testing.T) {
	t.Parallel()
	for name, disruption := range map[string]discordtest.Disruption{
		"no hello":          discordtest.NoHello(),
		"no ready":          discordtest.Silence(),
		"a reconnect first": discordtest.Reconnect(),
		"an ack first":      discordtest.StrayAck(),
		"an invalid one":    discordtest.InvalidSession(false),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t, discordtest.Options{})
			b.Hurry(time.Second, time.Millisecond)
			b.discord.DisruptNext(disruption)
			b.start()
			b.discord.AwaitOnline()
			if got := b.ada.Run("/ping").Reply().Content; got != "pong" {
				t.Errorf("reply = %q", got)
			}
		})
	}
}

func TestFatalCloseEndsTheRun(t *testing.T) {
	t.Parallel()
	for _, code := range []int{4004, 4010, 4012, 4013, 4014} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			t.Parallel()
			b := online(t)
			b.discord.Disrupt(discordtest.Close(code))
			err := b.exit()
			if !strings.Contains(fmt.Sprint(err), fmt.Sprint(code)) && (code != 4004 || !errors.Is(err, discord.ErrToken)) {
				t.Errorf("Run = %v, want the reason", err)
			}
			if got := b.discord.Sessions().Identifies; got != 1 || b.Connected() {
				t.Errorf("identifies = %d, connected = %t", got, b.Connected())
			}
		})
	}
}

func TestWaitsForIdentifiesToBeRenewed(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	// Spending the last one would cost the bot its token.
	b.discord.Allow(1, 500*time.Millisecond)
	b.start()
	b.discord.AwaitOnline()
	if got := b.discord.Sessions().Identifies; got != 1 {
		t.Errorf("identifies = %d", got)
	}
}

func TestResumeHandlesNothingTwice(t *testing.T) {
	t.Parallel()
	b := online(t)
	var handled atomic.Int32
	b.on(func(ctx context.Context, req chat.Request, res chat.Responder) {
		handled.Add(1)
		pong(ctx, req, res)
	})
	for range 3 {
		b.ada.Command("/ping").Start()
		b.discord.Disrupt(discordtest.Drop())
		b.ada.Run("/ping")
	}
	b.stop()
	must(t, b.exit())
	if got := handled.Load(); got != 6 {
		t.Errorf("6 interactions were handled %d times", got)
	}
}
