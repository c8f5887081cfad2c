package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"go.uber.org/zap"
	"golang.org/x/term"

	"whisperer/internal/store"
)

// standardStream is the file name that means standard input or output.
const standardStream = "-"

type backupCommand struct {
	DB   string
	File string
}

func (c backupCommand) Run(ctx context.Context) error {
	ctx, stop := untilStopped(ctx)
	defer stop()
	if c.File == standardStream {
		if term.IsTerminal(int(os.Stdout.Fd())) {
			return errors.New("a terminal would garble the backup: redirect it to a file, and give `docker compose exec` the -T flag")
		}
		return store.BackupTo(ctx, c.DB, os.Stdout)
	}
	if err := store.Backup(ctx, c.DB, c.File); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s.\n", c.DB, c.File)
	return nil
}

type restoreCommand struct {
	DB   string
	File string
}

func (c restoreCommand) Run(ctx context.Context) (err error) {
	ctx, stop := untilStopped(ctx)
	defer stop()
	var aside string
	switch {
	case c.File != standardStream:
		aside, err = store.Restore(ctx, c.File, c.DB, time.Now())
	case term.IsTerminal(int(os.Stdin.Fd())):
		return errors.New("redirect a backup to standard input, and give `docker compose run` the -T flag")
	default:
		c.File = "standard input"
		aside, err = store.RestoreFrom(ctx, os.Stdin, c.DB, time.Now())
	}
	reportAside(c.DB, aside)
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s from %s.\n", c.DB, c.File)
	return nil
}

type newCommand struct {
	DB string
}

func (c newCommand) Run(ctx context.Context) error {
	ctx, stop := untilStopped(ctx)
	defer stop()
	aside, err := store.StartAfresh(ctx, c.DB, time.Now())
	reportAside(c.DB, aside)
	if err != nil {
		return err
	}
	fmt.Printf("%s is a new, empty database. Its backups will replace any older ones, day by day: copy away those that you want.\n", c.DB)
	return nil
}

func reportAside(db, aside string) {
	if aside != "" {
		fmt.Printf("What was at %s is now at %s. Delete it when you are sure.\n", db, aside)
	}
}

// awaitingRun runs the bot, but with AwaitDB only once something else has put
// its database in place. Containers that restart do so in no order, so this is
// what keeps the bot from making an empty one while Litestream restores.
type awaitingRun struct {
	runCommand
	AwaitDB bool
}

func (c awaitingRun) Run(ctx context.Context) error {
	if c.AwaitDB {
		if found, err := awaitDatabase(ctx, c.DB); !found {
			return err
		}
	}
	return c.runCommand.Run(ctx)
}

// awaitDatabase returns false and no error if the program is told to stop.
func awaitDatabase(ctx context.Context, path string) (found bool, err error) {
	ctx, stop := untilStopped(ctx)
	defer stop()
	for first := true; ; first = false {
		switch info, err := os.Stat(path); {
		case err == nil && info.Size() == 0:
			return false, fmt.Errorf("%[1]s is empty: bring back a backup with `bot restore --db %[1]s FILE`, or start afresh with `bot new --db %[1]s`", path)
		case !errors.Is(err, fs.ErrNotExist):
			return err == nil, err
		case first:
			newLogger(zap.InfoLevel).Warn("waiting for the database to be restored; if there is nothing to restore, run `bot new`", zap.String("database", path))
		}
		select {
		case <-ctx.Done():
			return false, nil
		case <-time.After(time.Second):
		}
	}
}
