// Command bot is Whisperer: a Discord bot that runs Sanity in Call of Cthulhu
// and Stability in Trail of Cthulhu.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

type cli struct {
	Run     runCommand     `cmd:"" default:"withargs" help:"Run on Discord (the default)."`
	Play    playCommand    `cmd:"" help:"Try the bot in this terminal, with no Discord."`
	Version versionCommand `cmd:"" help:"Print the version."`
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
