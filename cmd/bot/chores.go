package main

import (
	"context"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/store"
)

// chores are done at start-up and then hourly. One that fails is logged, and
// tried again with the next round.
type chores struct {
	db      *store.Store
	backups int
	log     *zap.Logger
}

func (c chores) run(ctx context.Context) {
	for hours := time.Tick(time.Hour); ; {
		c.backUp(ctx)
		select {
		case <-ctx.Done():
			return
		case <-hours:
		}
	}
}

func (c chores) backUp(ctx context.Context) {
	if c.backups == 0 {
		return
	}
	made, err := c.db.DailyBackup(ctx, time.Now(), c.backups)
	if made != "" {
		c.log.Info("backed up", zap.String("file", made))
	}
	if err != nil && ctx.Err() == nil {
		c.log.Error("the daily backup failed", zap.Error(err))
	}
}
