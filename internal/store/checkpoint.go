package store

import (
	"context"
	"time"
)

const (
	// longLog is the count of frames at which the log is copied into the main file.
	longLog = 4000
	// logWatch is how often a busy database's log is measured.
	logWatch = 50 * time.Millisecond
)

// keepLogShort checkpoints beside the writer. Left to SQLite, the writer would do it, and
// every turn would wait for writes that are scattered more widely as the file grows.
func (s *Store) keepLogShort() {
	for {
		select {
		case <-s.closing:
			return
		case <-s.committed:
		}
		_ = s.diagnose(s.shortenLog(context.Background())) // Play goes on with a long log, and Health has the cause.
		select {
		case <-s.closing:
			return
		case <-time.After(logWatch):
		}
	}
}

// shortenLog holds the writer only for the last few frames, after which the log starts again.
func (s *Store) shortenLog(ctx context.Context) error {
	first, err := s.checkpoint(ctx, "NOOP")
	if err != nil || first.frames < longLog {
		return err
	}
	var log logState
	for range 2 {
		if log, err = s.checkpoint(ctx, "PASSIVE"); err != nil {
			return err
		}
	}
	if log.copied < first.frames {
		return nil // A backup, an export or Litestream holds the log.
	}
	return s.alone(ctx, func(*Tx) error {
		_, err := s.checkpoint(ctx, "RESTART")
		return err
	})
}

// logState is what a checkpoint reports.
type logState struct {
	busy           bool
	frames, copied int64
}

func (s *Store) checkpoint(ctx context.Context, mode string) (log logState, err error) {
	err = s.checkpointer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(`+mode+`)`).Scan(&log.busy, &log.frames, &log.copied)
	return log, err
}
