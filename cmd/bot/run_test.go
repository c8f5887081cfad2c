package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"whisperer/internal/discord/discordtest"
)

func TestRunsUntilTerminated(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	file := filepath.Join(b.dir, "token")
	if err := os.WriteFile(file, []byte(discordtest.Token+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	b.env = []string{"DISCORD_TOKEN=", "DISCORD_TOKEN_FILE=" + file}
	ada := b.discord.User("ada").In(b.discord.Guild().Channel())
	b.start()
	if help := ada.Run("/help").Reply(); help.Only == nil || !help.Says("campaign") {
		t.Errorf("/help gave:\n%s", help)
	}
	b.stop()

	if _, err := os.Stat(b.db); err != nil {
		t.Error(err)
	}
	if !strings.Contains(b.log(), "https://discord.com/oauth2/authorize?client_id="+discordtest.Application) {
		t.Error("the invite link was not logged")
	}
	if got := b.discord.Sessions().Intents; got != 1 {
		t.Errorf("asked for intents %b, want servers alone", got)
	}
}

func TestBadTokenGetsOneSentence(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ env, want string }{
		"missing":    {"DISCORD_TOKEN=", "set DISCORD_TOKEN"},
		"rejected":   {"DISCORD_TOKEN=stale.token", "Reset Token"},
		"unreadable": {"DISCORD_TOKEN_FILE=nowhere", "readable file"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t, discordtest.Options{})
			b.env = []string{tc.env}
			b.secret("stale.token")
			b.launch()
			b.wantExit(tc.want)
			if got := b.discord.Sessions().Identifies; got != 0 {
				t.Errorf("identified %d times", got)
			}
		})
	}
}

// wantExit requires the program to fail, with the reason as its last line.
func (b *bot) wantExit(reason string) {
	b.tb.Helper()
	status := b.wait()
	lines := strings.Split(strings.TrimSpace(b.log()), "\n")
	if last := lines[len(lines)-1]; status != 1 || !strings.Contains(last, reason) {
		b.tb.Errorf("exit status %d with %q, want 1 with %q", status, last, reason)
	}
}
