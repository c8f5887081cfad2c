package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"whisperer/internal/discord/discordtest"
)

var full = flag.Bool("full", false, "run the fault tests for their full count of rounds")

// rounds returns how often to repeat a fault: a few times, or many with -full.
func rounds(few, many int) int {
	if *full {
		return many
	}
	return few
}

// built is the program, which is compiled for the first test that runs it.
var built struct {
	once sync.Once
	dir  string
	err  error
}

func TestMain(m *testing.M) {
	// These tests mostly wait, so more of them can run at once than there are cores.
	_ = flag.Set("test.parallel", "12")
	m.Run()
	os.RemoveAll(built.dir)
}

// binary returns the path of the real program.
func binary(tb testing.TB) string {
	tb.Helper()
	built.once.Do(func() {
		if built.dir, built.err = os.MkdirTemp("", "whisperer"); built.err != nil {
			return
		}
		if out, err := exec.Command("go", "build", "-o", filepath.Join(built.dir, "bot"), ".").CombinedOutput(); err != nil {
			built.err = fmt.Errorf("%w\n%s", err, out)
		}
	})
	if built.err != nil {
		tb.Fatalf("build the bot: %v", built.err)
	}
	return filepath.Join(built.dir, "bot")
}

// bot is the real program, with a database of its own, on a stand-in for
// Discord. It can be started and stopped any number of times. When the test
// ends it is killed, and its log must hold no token and none of the secrets.
type bot struct {
	discord *discordtest.Server
	// dir is the working directory, and db the database in it.
	dir, db string
	// env is added to the program's environment, and overrides what is there.
	env     []string
	secrets []string
	// program, if set, is run in place of the real one.
	program string

	tb      testing.TB
	process *exec.Cmd
	exited  chan struct{}
}

// newBot returns a bot that has not been started. Unless the options set one,
// Discord's deadline is long enough for a loaded machine.
func newBot(tb testing.TB, options discordtest.Options) *bot {
	tb.Helper()
	if options.Deadline == 0 {
		options.Deadline = discordtest.Patience
	}
	b := &bot{tb: tb, discord: discordtest.New(tb, options), dir: tb.TempDir()}
	b.db = filepath.Join(b.dir, "whisperer.db")
	tb.Cleanup(b.finish)
	return b
}

// start runs the program and waits until it is online.
func (b *bot) start() {
	b.tb.Helper()
	b.launch()
	b.discord.Await("the bot to come online", func() bool { return b.discord.Online() || !b.running() })
	if !b.running() {
		b.tb.Fatalf("the bot did not start: %v", b.process.ProcessState)
	}
}

// launch runs the program, and waits for nothing.
func (b *bot) launch() {
	b.tb.Helper()
	log, err := os.OpenFile(filepath.Join(b.dir, "log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		b.tb.Fatal(err)
	}
	defer log.Close()
	process, exited := exec.Command(cmp.Or(b.program, binary(b.tb))), make(chan struct{})
	process.Dir, process.Stdout, process.Stderr = b.dir, log, log
	process.Env = append([]string{"DISCORD_TOKEN=" + discordtest.Token, "DISCORD_API_URL=" + b.discord.URL}, b.env...)
	if err := process.Start(); err != nil {
		b.tb.Fatal(err)
	}
	go func() {
		_ = process.Wait() // wait reports the exit status.
		close(exited)
	}()
	b.process, b.exited = process, exited
}

func (b *bot) running() bool {
	select {
	case <-b.exited:
		return false
	default:
		return b.process != nil
	}
}

// wait returns the program's exit status, once Discord too has seen it go.
func (b *bot) wait() int {
	b.tb.Helper()
	select {
	case <-b.exited:
	case <-time.After(discordtest.Patience):
		b.tb.Fatal("the bot did not exit")
	}
	b.discord.Await("the bot to go offline", func() bool { return !b.discord.Online() })
	return b.process.ProcessState.ExitCode()
}

// stop ends the program as a supervisor does, and requires a clean exit.
func (b *bot) stop() {
	b.tb.Helper()
	if err := b.process.Process.Signal(syscall.SIGTERM); err != nil {
		b.tb.Fatal(err)
	}
	if status := b.wait(); status != 0 {
		b.tb.Fatalf("the bot exited with status %d", status)
	}
}

// kill ends the program with no warning.
func (b *bot) kill() {
	b.tb.Helper()
	if err := b.process.Process.Kill(); err != nil {
		b.tb.Fatal(err)
	}
	b.wait()
}

// log returns all that the program has written, over all its runs.
func (b *bot) log() string {
	text, _ := os.ReadFile(filepath.Join(b.dir, "log")) // There is none before the first run.
	return string(text)
}

// secret returns the text, which must never be logged.
func (b *bot) secret(text string) string {
	b.secrets = append(b.secrets, text)
	return text
}

func (b *bot) finish() {
	if b.running() {
		_ = b.process.Process.Kill()
		<-b.exited
	}
	log := b.log()
	for _, secret := range append(b.secrets, discordtest.Token, discordtest.TokenPrefix) {
		if strings.Contains(strings.ToLower(log), strings.ToLower(secret)) {
			b.tb.Errorf("the log holds %q", secret)
		}
	}
	if b.tb.Failed() {
		b.tb.Logf("the end of the bot's log:\n%s", log[max(len(log)-8000, 0):])
	}
}
