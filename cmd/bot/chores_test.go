package main

import (
	"context"
	"errors"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/store"
)

func TestChoresOverAFortnight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		db, err := store.Open(t.Context(), filepath.Join(dir, "whisperer.db"))
		check(t, err)
		defer db.Close()
		var connected atomic.Bool
		var sweeps atomic.Int64
		sweep := func(context.Context) error { sweeps.Add(1); return errors.New("try again") }
		go chores{db: db, backups: 7, sweep: sweep, connected: connected.Load, log: zap.NewNop()}.run(t.Context())

		time.Sleep(24 * time.Hour)
		if n := sweeps.Load(); n != 0 {
			t.Errorf("swept %d times with no word from Discord", n)
		}
		connected.Store(true)
		time.Sleep(13 * 24 * time.Hour)
		if n := sweeps.Load(); n != 13*24 {
			t.Errorf("swept %d times in 13 days", n)
		}
		// The test's clock starts in 2000.
		backups, _ := filepath.Glob(filepath.Join(dir, "backups", "*"))
		if len(backups) != 7 || filepath.Base(backups[6]) != "whisperer.db-2000-01-14" {
			t.Errorf("the backups are %q, want the last week's", backups)
		}
	})
}
