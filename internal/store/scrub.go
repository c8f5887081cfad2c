package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"
)

// SQLite zeroes a row as it deletes it. Two kinds of copy outlive that: those in the
// write-ahead log, and those in the unused middle of pages that the row was once moved
// from. VACUUM would clear both, but stops all play for as long as the file is large.

const (
	// stepPages is how many pages one step of a scrub takes on.
	stepPages = 500
	// scrubRetry is how often a scrub looks whether the log's readers have let go.
	scrubRetry = 200 * time.Millisecond
)

func (tx *Tx) requestScrub() error { return tx.exec(`INSERT INTO scrubs DEFAULT VALUES`) }

// Scrub gives the space of what has been deleted back to the disk, and clears its traces from
// the files. Play goes on meanwhile. It waits for any reader that holds the log, such as a
// backup or Litestream. Unless it returns nil, the next call does it all again.
func (s *Store) Scrub(ctx context.Context) error {
	select {
	case s.scrubbing <- struct{}{}:
		defer func() { <-s.scrubbing }()
	case <-ctx.Done():
		return explain(ctx.Err())
	}
	var last int64
	err := s.Read(ctx, func(read *Snapshot) (err error) {
		last, err = value[int64](read, `SELECT coalesce(max(id), 0) FROM scrubs`)
		return err
	})
	if err != nil || last == 0 {
		return err
	}
	for _, stage := range []func(context.Context) error{s.shrink, s.clearGaps, s.clearLog} {
		if err := stage(ctx); err != nil {
			return s.diagnose(err)
		}
	}
	return s.Write(ctx, func(tx *Tx) error { return tx.exec(`DELETE FROM scrubs WHERE id <= ?`, last) })
}

func (s *Store) shrink(ctx context.Context) (err error) {
	for freed := stepPages; freed == stepPages && err == nil; {
		err = s.Write(ctx, func(tx *Tx) error {
			pages, err := all(tx, func(*struct{}) []any { return nil }, fmt.Sprintf(`PRAGMA incremental_vacuum(%d)`, stepPages))
			freed = len(pages)
			return err
		})
	}
	return err
}

// clearGaps finds the pages to clear with no lock, and reads each again as it clears it.
func (s *Store) clearGaps(ctx context.Context) error {
	if err := s.whileFileIsStill(ctx, func(*Tx) error { return nil }); err != nil {
		return err
	}
	dirty, err := s.pages.withDirtyGaps(ctx)
	for some := range slices.Chunk(dirty, stepPages) {
		if err == nil {
			err = s.whileFileIsStill(ctx, func(tx *Tx) error {
				// The writer's cache has the pages too, and would write them back as they were.
				return errors.Join(s.pages.clearGaps(some), tx.exec(`PRAGMA shrink_memory`))
			})
		}
	}
	return err
}

// whileFileIsStill runs fn when the main file is the whole database, and nothing can write
// to it: every frame of the log has been copied, and the write lock keeps out new ones.
func (s *Store) whileFileIsStill(ctx context.Context, fn func(*Tx) error) error {
	return retry(ctx, func() (done bool, err error) {
		err = s.withLogLocked(ctx, func(tx *Tx, log logState) error {
			if done = log.copied == log.frames; !done {
				return nil
			}
			return fn(tx)
		})
		return done, err
	})
}

// clearLog empties the log. Litestream never lets go of it for long enough, but does start it
// again from the top, after which whatever lies past its last frame can be cut off.
func (s *Store) clearLog(ctx context.Context) error {
	salt := logSalt(s.path)
	// A write is what makes Litestream start it again.
	if err := s.Write(ctx, func(tx *Tx) error { return tx.probe(1) }); err != nil {
		return err
	}
	return retry(ctx, func() (done bool, err error) {
		err = s.alone(ctx, func(*Tx) error {
			log, err := s.checkpoint(ctx, "TRUNCATE")
			done = !log.busy
			return err
		})
		if done || err != nil {
			return done, err
		}
		err = s.withLogLocked(ctx, func(_ *Tx, log logState) error {
			if done = logSalt(s.path) != salt; !done {
				return nil
			}
			return os.Truncate(s.path+"-wal", s.pages.logSize(log.frames))
		})
		return done, err
	})
}

// withLogLocked copies what it can of the log, and runs fn before anything can be added to it.
// It does not run fn if another program is copying.
func (s *Store) withLogLocked(ctx context.Context, fn func(*Tx, logState) error) error {
	if _, err := s.checkpoint(ctx, "PASSIVE"); err != nil { // Most of it needs no lock.
		return err
	}
	return s.alone(ctx, func(tx *Tx) (err error) {
		if err := tx.exec("BEGIN IMMEDIATE"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, tx.exec("ROLLBACK")) }()
		log, err := s.checkpoint(ctx, "PASSIVE")
		if err != nil || log.busy || log.frames < 0 {
			return err
		}
		return fn(tx, log)
	})
}

// retry repeats an attempt until it is done or fails, or ctx ends.
func retry(ctx context.Context, attempt func() (done bool, err error)) error {
	for {
		if done, err := attempt(); done || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(scrubRetry):
		}
	}
}
