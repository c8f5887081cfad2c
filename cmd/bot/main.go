// Command bot is Whisperer: a Discord bot that runs Sanity in Call of Cthulhu
// and Stability in Trail of Cthulhu.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

type cli struct {
	Run     runCommand     `cmd:"" default:"withargs" help:"Run on Discord (the default)."`
	Play    playCommand    `cmd:"" help:"Try the bot in this terminal, with no Discord."`
	Backup  backupCommand  `cmd:"" help:"Copy the database to a new file, even while the bot runs."`
	Restore restoreCommand `cmd:"" help:"Verify a backup and make it the database of a stopped bot."`
	Health  healthCommand  `cmd:"" help:"Ask a running bot whether it is well."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

// database is the flag of every command that works on the bot's own database.
type database struct {
	DB string `env:"BOT_DB" default:"whisperer.db" placeholder:"FILE" help:"The SQLite database (default: ${default})."`
}

// listener is the flag that says where health checks and metrics are served.
type listener struct {
	Listen string `env:"BOT_LISTEN" placeholder:"HOST:PORT" help:"Where the bot serves /healthz, /readyz and /metrics (default: nowhere)."`
}

func main() {
	command := kong.Parse(&cli{},
		kong.Name("bot"),
		kong.Description("Whisperer runs Sanity in Call of Cthulhu and Stability in Trail of Cthulhu."),
		kong.BindTo(context.Background(), (*context.Context)(nil)))
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// untilStopped returns a context that ends at SIGTERM or Ctrl-C. A second
// signal ends the process at once.
func untilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println("whisperer", version())
	return err
}

// version is what the Go tool stamped: a tag or a commit, or "(devel)".
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}
