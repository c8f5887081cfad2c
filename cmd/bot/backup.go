package main

import (
	"context"
	"fmt"
	"time"

	"whisperer/internal/store"
)

type backupCommand struct {
	DB   string
	File string
}

func (c backupCommand) Run(ctx context.Context) error {
	ctx, stop := untilStopped(ctx)
	defer stop()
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

func (c restoreCommand) Run(ctx context.Context) error {
	ctx, stop := untilStopped(ctx)
	defer stop()
	aside, err := store.Restore(ctx, c.File, c.DB, time.Now())
	if aside != "" {
		fmt.Printf("What was at %s is now at %s. Delete it when you are sure.\n", c.DB, aside)
	}
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s from %s.\n", c.DB, c.File)
	return nil
}
