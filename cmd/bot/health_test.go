package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"whisperer/internal/discord/discordtest"
)

// watched is a running bot that serves its health and metrics.
type watched struct {
	*bot
	address string
}

func watch(b *bot) watched {
	b.tb.Helper()
	b.env = append(b.env, "BOT_LISTEN=127.0.0.1:0")
	b.start()
	return watched{b, regexp.MustCompile(`"address": "(.+?)"`).FindStringSubmatch(b.log())[1]}
}

// command runs the program a second time, beside the bot, and returns its output.
func (b *bot) command(args ...string) (output string, ok bool) {
	b.tb.Helper()
	process := exec.Command(binary(b.tb), args...)
	process.Dir, process.Env = b.dir, []string{"DISCORD_TOKEN=" + discordtest.Token, "DISCORD_API_URL=" + b.discord.URL}
	out, err := process.CombinedOutput()
	return string(out), err == nil
}

func (b *bot) wantCommand(succeeds bool, says string, args ...string) {
	b.tb.Helper()
	if output, ok := b.command(args...); ok != succeeds || !strings.Contains(output, says) {
		b.tb.Fatalf("bot %q gave %q (success: %t), want %q", args, output, ok, says)
	}
}

// metric returns the value of one series, or -1 if there is none.
func (w watched) metric(series string) float64 {
	w.tb.Helper()
	res, err := http.Get("http://" + w.address + "/metrics")
	check(w.tb, err)
	defer res.Body.Close()
	page, err := io.ReadAll(res.Body)
	check(w.tb, err)
	for line := range strings.Lines(string(page)) {
		if text, found := strings.CutPrefix(line, series+" "); found {
			value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
			check(w.tb, err)
			return value
		}
	}
	return -1
}

func (w watched) awaitMetric(series string, want float64) {
	w.tb.Helper()
	w.discord.Await(fmt.Sprint(series, " to be ", want), func() bool { return w.metric(series) == want })
}

func TestReadyOnlyWhileConnected(t *testing.T) {
	t.Parallel()
	w := watch(newBot(t, discordtest.Options{}))
	w.awaitMetric("whisperer_connected", 1)
	w.wantCommand(true, "ok", "health", "--ready", "--listen", w.address)

	w.discord.DisruptNext(discordtest.Silence(), discordtest.Silence(), discordtest.Silence())
	w.discord.Disrupt(discordtest.Drop())
	w.awaitMetric("whisperer_connected", 0)
	w.wantCommand(false, "not connected to Discord", "health", "--ready", "--listen", w.address)
	// This is how the image spells its address.
	w.wantCommand(true, "ok", "health", "--listen", strings.TrimPrefix(w.address, "127.0.0.1"))
	w.stop()
}

func TestMetricsFollowPlay(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	// A file where the backups belong makes one error.
	check(t, os.WriteFile(filepath.Join(b.dir, "backups"), nil, 0o600))
	w := watch(b)
	w.awaitMetric("whisperer_errors_total", 1)
	w.awaitMetric("whisperer_last_backup_timestamp_seconds", 0)

	at := w.seatStrangers()
	at.run(at.ada, "/sanity loss:1/1")
	at.run(at.ada, "/sanity loss:soon")
	w.awaitMetric(`whisperer_requests_total{command="/sanity",result="done"}`, 1)
	w.awaitMetric(`whisperer_requests_total{command="/sanity",result="refused"}`, 1)
	w.awaitMetric(`whisperer_request_duration_seconds_count{command="/sanity"}`, 2)
	w.awaitMetric("whisperer_outbox_depth", 0)
	w.awaitMetric("whisperer_outbox_age_seconds", 0)

	at.keeper.Channel.Deny(discordtest.SendMessages)
	at.run(at.keeper, "/time new-day")
	w.awaitMetric("whisperer_outbox_depth", 1)
	w.discord.Await("the outbox to age", func() bool { return w.metric("whisperer_outbox_age_seconds") > 0.1 })
}

func TestGoroutinesDoNotPileUp(t *testing.T) {
	t.Parallel()
	w := watch(newBot(t, discordtest.Options{}))
	before := w.metric("go_goroutines")
	for range rounds(3, 30) {
		playAndReconnect(w.bot)
	}
	// Each connection that is kept for later has two goroutines.
	const spare = 16
	w.discord.Await("goroutines to end", func() bool { return w.metric("go_goroutines") <= before+spare })
}

// The bot runs in this process, where every goroutine can be named.
func TestNoGoroutineOutlivesTheBot(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	t.Run("evening", func(t *testing.T) {
		t.Setenv("DISCORD_TOKEN", discordtest.Token)
		b := newBot(t, discordtest.Options{})
		ctx, stop := context.WithCancel(t.Context())
		ended := make(chan error, 1)
		run := runCommand{DB: b.db, Listen: "127.0.0.1:0", Backups: 1, APIURL: b.discord.URL}
		go func() { ended <- run.Run(ctx) }()
		b.discord.AwaitOnline()
		playAndReconnect(b)
		stop()
		check(t, <-ended)
	})
}

func playAndReconnect(b *bot) {
	b.tb.Helper()
	at := b.seatStrangers()
	for range 10 {
		at.run(at.ada, "/sanity loss:1/1", "loses 1 SAN")
		at.run(at.bob, "/sanity loss:soon")
		at.bob.Type("/check skill:spo")
	}
	b.discord.Fail(discordtest.Post, discordtest.Fault{Status: 500})
	at.run(at.keeper, "/whisper truth investigator:Ada text:footsteps")
	at.ada.DMs().Sees("footsteps")
	resumes := b.discord.Sessions().Resumes
	b.discord.Disrupt(discordtest.Drop())
	b.discord.Await("the bot to resume", func() bool { return b.discord.Sessions().Resumes > resumes })
}
