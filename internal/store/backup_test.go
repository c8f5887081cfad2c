package store_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"whisperer/internal/store"
)

func day(n int) time.Time { return time.Date(2026, time.March, n, 12, 0, 0, 0, time.UTC) }

func shelfPath(path, label string) string {
	return filepath.Join(filepath.Dir(path), "backups", filepath.Base(path)+"-"+label)
}

// shelved returns the labels of the backups beside a database.
func shelved(t *testing.T, path string) (labels []string) {
	t.Helper()
	files, err := os.ReadDir(filepath.Dir(shelfPath(path, "")))
	if !errors.Is(err, os.ErrNotExist) {
		check(t, err)
	}
	for _, file := range files {
		labels = append(labels, strings.TrimPrefix(file.Name(), filepath.Base(path)+"-"))
	}
	return labels
}

// crashed leaves a database as a kill would, with these campaigns in its log alone.
func crashed(t *testing.T, names ...string) string {
	t.Helper()
	live := create(t)
	s := open(t, live)
	for _, name := range names {
		check(t, s.Write(t.Context(), add(name)))
	}
	path := write(t, read(t, live))
	check(t, os.WriteFile(path+"-wal", read(t, live+"-wal"), 0o600))
	return path
}

func TestBackupDuringPlayIsOfOneMoment(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	pair := addThen("Arkham", add("Dunwich"))
	check(t, s.Write(t.Context(), pair))
	playing, stop := context.WithCancel(t.Context())
	var wg sync.WaitGroup
	defer wg.Wait()
	defer stop()
	wg.Go(func() {
		for playing.Err() == nil {
			if err := s.Write(t.Context(), pair); err != nil {
				t.Errorf("a write failed during a backup: %v", err)
			}
		}
	})
	for range 3 {
		copied := newPath(t)
		check(t, store.Backup(t.Context(), path, copied))
		if n, _ := strconv.Atoi(query(t, open(t, copied), `SELECT count(*) FROM campaigns`)[0]); n == 0 || n%2 != 0 {
			t.Errorf("the backup has %d campaigns, which were written in pairs", n)
		}
	}
}

func TestBackupNeverOverwrites(t *testing.T) {
	path := create(t, "Arkham")
	for _, to := range []string{path, write(t, []byte("Dear diary,\n")), write(t, nil)} {
		before := read(t, to)
		wantError(t, store.Backup(t.Context(), path, to), store.ErrExists)
		if !bytes.Equal(read(t, to), before) {
			t.Errorf("%s was changed", to)
		}
	}
}

func TestRestoreRefusesAnUnsoundFile(t *testing.T) {
	cases := notOurs(t)
	cases["empty"] = refusal{write(t, nil), store.ErrForeign}
	rotten := read(t, create(t, "Arkham"))
	rotten[bytes.Index(rotten, []byte("1Arkham"))] = '2'
	cases["one wrong byte"] = refusal{write(t, rotten), store.ErrDamaged}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			path := create(t, "Dunwich")
			_, err := store.Restore(t.Context(), c.path, path, day(1))
			wantError(t, err, c.want)
			if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 2 {
				t.Errorf("found %v, want the database and its lock", files)
			}
			wantCampaigns(t, open(t, path), "Dunwich")
		})
	}
}

func TestRestoreRefusesALiveDatabase(t *testing.T) {
	path := create(t, "Dunwich")
	s := open(t, path)
	_, err := store.Restore(t.Context(), create(t, "Arkham"), path, day(1))
	wantError(t, err, store.ErrInUse)
	wantCampaigns(t, s, "Dunwich")
}

func TestRestoreLosesNothingAfterACrash(t *testing.T) {
	path := crashed(t, "Dunwich", "Innsmouth")
	first, err := store.Restore(t.Context(), crashed(t, "Arkham"), path, day(1))
	check(t, err)
	s := open(t, path)
	wantCampaigns(t, s, "Arkham")
	check(t, s.Close())

	second, err := store.Restore(t.Context(), create(t, "Kingsport"), path, day(1))
	check(t, err)
	wantCampaigns(t, open(t, first), "Dunwich", "Innsmouth")
	wantCampaigns(t, open(t, second), "Arkham")
	wantCampaigns(t, open(t, path), "Kingsport")
}

func TestRestoreReplacesWhatIsLeft(t *testing.T) {
	strayLog := crashed(t, "Dunwich")
	check(t, os.Remove(strayLog))
	for name, path := range map[string]string{"nothing": newPath(t), "a stray log": strayLog, "a ruin": write(t, []byte("ruin"))} {
		t.Run(name, func(t *testing.T) {
			aside, err := store.Restore(t.Context(), create(t, "Arkham"), path, day(1))
			check(t, err)
			if (aside == "") != (name == "nothing") {
				t.Errorf("set aside %q", aside)
			}
			wantCampaigns(t, open(t, path), "Arkham")
		})
	}
}

func TestDamagedDatabaseDisplacesNoBackup(t *testing.T) {
	path := create(t, "Arkham")
	s := open(t, path)
	_, err := s.DailyBackup(t.Context(), day(1), 1)
	check(t, err)
	check(t, s.Write(t.Context(), func(tx *store.Tx) error {
		return tx.Exec(`PRAGMA writable_schema = ON; PRAGMA schema_version = 999;
			UPDATE sqlite_schema SET sql = replace(sql, '(guild_id)', '(name)') WHERE name = 'campaigns_by_guild'`)
	}))
	_, err = s.DailyBackup(t.Context(), day(2), 1)
	wantError(t, err, store.ErrDamaged)
	if got := shelved(t, path); !slices.Equal(got, []string{"2026-03-01"}) {
		t.Errorf("the backups are %q, want the sound one", got)
	}
}
