package store

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/mattn/go-sqlite3"
)

// A batch takes no more jobs once it is this large or this old.
const (
	batchJobs = 128
	batchAge  = 50 * time.Millisecond
)

// The failures of a write that are no fault in the program.
var (
	// ErrFull means that the disk is full or will not take the write.
	ErrFull = errors.New("the disk is full or cannot be written")
	// ErrBusy means that the write could not be made in time.
	ErrBusy   = errors.New("the database is busy")
	errClosed = errors.New("the database is closed")
)

type job struct {
	ctx  context.Context
	fn   func(*Tx) error
	err  error
	done chan struct{}
}

// Write runs fn, and returns nil only once its changes are safe on disk. If fn
// fails, panics or outlives ctx, none of them is kept.
//
// Writes that wait together share a transaction, and so one sync of the disk,
// each under a savepoint of its own.
func (s *Store) Write(ctx context.Context, fn func(*Tx) error) error {
	j := &job{ctx: ctx, fn: fn, done: make(chan struct{})}
	select {
	case s.jobs <- j:
		<-j.done
		return explain(j.err)
	case <-ctx.Done():
		return explain(ctx.Err())
	case <-s.closing:
		return errClosed
	}
}

func explain(err error) error {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch {
	case failure.Code == sqlite3.ErrFull, failure.Code == sqlite3.ErrIoErr:
		return fmt.Errorf("%w: %w", ErrFull, err)
	case failure.Code == sqlite3.ErrBusy, errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%w: %w", ErrBusy, err)
	}
	return err
}

func (s *Store) commitJobs() {
	defer close(s.stopped)
	// C's allocator keeps a heap for each thread. Left to wander, the writer would
	// in time grow them all to hold its page cache.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for {
		select {
		case first := <-s.jobs:
			batch, err := s.commitBatch(first)
			for _, j := range batch {
				if err != nil {
					j.err = err // Even a refusal may rest on a write that was lost.
				}
				close(j.done)
			}
		case <-s.closing:
			return
		}
	}
}

// commitBatch commits first with the jobs that are waiting behind it.
func (s *Store) commitBatch(first *job) (batch []*job, err error) {
	batch = []*job{first}
	conn, err := s.writer.Conn(context.Background())
	if err != nil {
		return batch, err
	}
	defer conn.Close()
	tx := &Tx{conn: conn}
	if err := tx.exec("BEGIN IMMEDIATE"); err != nil {
		return batch, err
	}
	defer func() {
		if err != nil {
			_ = tx.exec("ROLLBACK") // SQLite may have rolled back already.
		}
	}()

	began := time.Now()
	for i := 0; i < len(batch); i++ {
		if err := batch[i].run(tx); err != nil {
			return batch, err
		}
		if len(batch) < batchJobs && time.Since(began) < batchAge {
			select {
			case next := <-s.jobs:
				batch = append(batch, next)
			default:
			}
		}
	}
	return batch, tx.exec("COMMIT")
}

// run keeps the job's own failure in j.err, and returns one that spoils the batch.
func (j *job) run(tx *Tx) error {
	if err := tx.exec("SAVEPOINT job"); err != nil {
		return err
	}
	if j.err = j.call(tx); j.err != nil {
		if err := tx.exec("ROLLBACK TO job"); err != nil {
			// The job's error is not wrapped: it may be a refusal meant for its caller alone.
			cause, _ := errors.AsType[sqlite3.Error](j.err)
			return fmt.Errorf("the transaction was lost: %w: %w", cause, err)
		}
	}
	return tx.exec("RELEASE job")
}

func (j *job) call(tx *Tx) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if err := j.ctx.Err(); err != nil {
		return err
	}
	if err := j.fn(tx); err != nil {
		return err
	}
	return j.ctx.Err()
}
