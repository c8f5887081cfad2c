package main

import (
	"context"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/store"
)

// chores are done hourly. One that fails is logged, and tried again next time.
type chores struct {
	db        *store.Store
	backups   int
	sweep     func(context.Context) error
	connected func() bool
	log       *zap.Logger
}

// run sweeps only once Discord has had time to say which servers the bot is in:
// it may have been added to one again while it was off.
func (c chores) run(ctx context.Context) {
	for wait := time.Minute; ; wait = time.Hour {
		c.backUp(ctx)
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		if !c.connected() {
			continue
		}
		if err := c.sweep(ctx); err != nil && ctx.Err() == nil {
			c.log.Error("cannot delete what has expired", zap.Error(err))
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
