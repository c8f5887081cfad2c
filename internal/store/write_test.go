package store_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"whisperer/internal/store"
)

var errRefused = errors.New("refused")

// together has the writes wait behind another, so that they share its batch,
// and returns how each ended. It needs a synctest bubble, whose clock also
// keeps a batch from ageing.
func together(ctx context.Context, s *store.Store, writes ...func(*store.Tx) error) []error {
	errs, release := make([]error, len(writes)+1), make(chan struct{})
	var wg sync.WaitGroup
	for i, fn := range slices.Insert(writes, 0, func(*store.Tx) error { <-release; return nil }) {
		wg.Go(func() { errs[i] = s.Write(ctx, fn) })
		synctest.Wait()
	}
	close(release)
	wg.Wait()
	return errs[1:]
}

func addThen(name string, then func(*store.Tx) error) func(*store.Tx) error {
	return func(tx *store.Tx) error { return errors.Join(add(name)(tx), then(tx)) }
}

func TestFailedWriteCostsItsBatchNothing(t *testing.T) {
	for name, fail := range map[string]func(*store.Tx) error{
		"refusal":    func(*store.Tx) error { return errRefused },
		"panic":      func(*store.Tx) error { panic("the stars are right") },
		"constraint": func(tx *store.Tx) error { return tx.Link(99, store.Channel{ID: "1"}) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := open(t, newPath(t))
				errs := together(t.Context(), s, add("Arkham"), addThen("Dunwich", fail), add("Innsmouth"))
				if errs[0] != nil || errs[1] == nil || errs[2] != nil {
					t.Errorf("the writes ended with %v, want the second alone to fail", errs)
				}
				wantCampaigns(t, s, "Arkham", "Innsmouth")
			})
		})
	}
}

func TestWaitingWritesShareBoundedCommits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, newPath(t))
		var committed []string
		look := addThen("Arkham", func(*store.Tx) error {
			committed = append(committed, query(t, s, `SELECT count(*) FROM campaigns`)...)
			return nil
		})
		check(t, errors.Join(together(t.Context(), s, slices.Repeat([]func(*store.Tx) error{look}, store.BatchJobs+10)...)...))
		// The write that held them up took one place in the first batch.
		if got, want := slices.Compact(committed), []string{"0", strconv.Itoa(store.BatchJobs - 1)}; !slices.Equal(got, want) {
			t.Errorf("a reader saw the counts %v, want %v", got, want)
		}
	})
}

func TestSlowBatchCommitsBeforeTakingMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, newPath(t))
		slow := addThen("Arkham", func(*store.Tx) error { time.Sleep(time.Second); return nil })
		next := func(*store.Tx) error { wantCampaigns(t, s, "Arkham"); return nil }
		check(t, errors.Join(together(t.Context(), s, slow, next)...))
	})
}

func TestLateWriteIsRolledBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, newPath(t))
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		slow := addThen("Dunwich", func(*store.Tx) error { time.Sleep(3 * time.Second); return nil })
		errs := together(ctx, s, add("Arkham"), slow, add("Innsmouth"))
		for _, err := range errs {
			wantError(t, err, store.ErrBusy)
		}
		wantCampaigns(t, s)
	})
}

func TestWriteThatAnotherMakesLateIsLeftOutOfTheCommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, newPath(t))
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		var quick, slow error
		var wg sync.WaitGroup
		release := make(chan struct{})
		wg.Go(func() { quick = s.Write(ctx, addThen("Arkham", func(*store.Tx) error { <-release; return nil })) })
		synctest.Wait()
		wg.Go(func() {
			slow = s.Write(t.Context(), addThen("Dunwich", func(*store.Tx) error { time.Sleep(3 * time.Second); return nil }))
		})
		synctest.Wait()
		close(release)
		wg.Wait()
		wantError(t, quick, store.ErrBusy)
		check(t, slow)
		wantCampaigns(t, s, "Dunwich")
	})
}

func TestFullDatabaseKeepsOnlyWhatItReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, newPath(t))
		limit := func(pages string) {
			check(t, s.Write(t.Context(), func(tx *store.Tx) error { return tx.Exec("PRAGMA max_page_count = " + pages) }))
		}
		limit("1")
		names := []string{"Arkham", strings.Repeat("Dunwich", 10000), "Innsmouth"}
		errs := together(t.Context(), s, add(names[0]), add(names[1]), add(names[2]))
		wantError(t, errs[1], store.ErrFull)
		var kept []string
		for i, err := range errs {
			if err == nil {
				kept = append(kept, names[i])
			} else {
				wantError(t, err, store.ErrFull)
			}
		}
		wantCampaigns(t, s, kept...)
		limit("1000000")
		check(t, s.Write(t.Context(), add(names[1])))
	})
}

func TestLostTransactionCostsOnlyTheWriteThatLostIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, newPath(t))
		// This is what SQLite does after some failures of the disk.
		lose := func(tx *store.Tx) error { return errors.Join(tx.Exec("ROLLBACK"), errRefused) }
		errs := together(t.Context(), s, add("Arkham"), lose, add("Innsmouth"))
		if errs[0] != nil || errs[1] == nil || errs[2] != nil {
			t.Errorf("the writes ended with %v, want the second alone to fail", errs)
		}
		wantCampaigns(t, s, "Arkham", "Innsmouth")
	})
}

func TestCloseFinishesTheWriteInHand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		s := open(t, path)
		written := make(chan error, 1)
		go func() {
			written <- s.Write(t.Context(), addThen("Arkham", func(*store.Tx) error { time.Sleep(time.Second); return nil }))
		}()
		synctest.Wait()
		check(t, s.Close())
		check(t, <-written)
		if s.Write(t.Context(), add("Dunwich")) == nil {
			t.Error("a closed store took a write")
		}
		wantCampaigns(t, open(t, path), "Arkham")
	})
}
