package store_test

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"go.uber.org/goleak"

	"whisperer/internal/store"
	"whisperer/migrations"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got the error %v, want %v", err, want)
	}
}

// newPath has the characters that mean something in a URI.
func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "a b#%41?.db") }

func open(t *testing.T, path string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// create leaves a closed database that holds campaigns of these names.
func create(t *testing.T, names ...string) string {
	t.Helper()
	path := newPath(t)
	s := open(t, path)
	for _, name := range names {
		check(t, s.Write(t.Context(), add(name)))
	}
	check(t, s.Close())
	return path
}

func add(name string) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		_, err := tx.AddCampaign(store.Campaign{Guild: "1", Name: name, System: "coc"})
		return err
	}
}

func query(t *testing.T, s *store.Store, query string) (words []string) {
	t.Helper()
	check(t, s.Read(t.Context(), func(tx *store.Snapshot) (err error) {
		words, err = tx.Words(query)
		return err
	}))
	return words
}

func wantCampaigns(t *testing.T, s *store.Store, want ...string) {
	t.Helper()
	if got := query(t, s, `SELECT name FROM campaigns ORDER BY name`); !slices.Equal(got, want) {
		t.Errorf("the campaigns are %q, want %q", got, want)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func write(t *testing.T, data []byte) string {
	t.Helper()
	path := newPath(t)
	check(t, os.WriteFile(path, data, 0o644))
	return path
}

// foreign makes another program's SQLite file.
func foreign(t *testing.T, statements string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "other.db")
	db, err := sql.Open("sqlite3", path)
	check(t, err)
	_, err = db.Exec(statements)
	check(t, errors.Join(err, db.Close()))
	return path
}

// later returns the migrations of a release that adds one step.
func later(t *testing.T, statements string) fs.FS {
	t.Helper()
	steps := fstest.MapFS{"09000_later.sql": {Data: []byte("-- +goose Up\n" + statements)}}
	names, err := fs.Glob(migrations.FS, "*.sql")
	check(t, err)
	for _, name := range names {
		data, err := migrations.FS.ReadFile(name)
		check(t, err)
		steps[name] = &fstest.MapFile{Data: data}
	}
	return steps
}

func upgrade(t *testing.T, path string) string {
	t.Helper()
	s, err := store.OpenWith(t.Context(), path, later(t, `UPDATE campaigns SET name = upper(name);`))
	check(t, err)
	check(t, s.Close())
	return path
}

type refusal struct {
	path string
	want error
}

// notOurs returns files that neither a start nor a restore may accept.
func notOurs(t *testing.T) map[string]refusal {
	return map[string]refusal{
		"text":                 {write(t, []byte("Dear diary,\n")), store.ErrForeign},
		"another's tables":     {foreign(t, `CREATE TABLE campaigns (id)`), store.ErrForeign},
		"another's migrations": {foreign(t, `CREATE TABLE goose_db_version (version_id); INSERT INTO goose_db_version VALUES (1)`), store.ErrForeign},
		"another's mark":       {foreign(t, `PRAGMA application_id = 7`), store.ErrForeign},
		"a newer release's":    {upgrade(t, create(t, "Arkham")), store.ErrNewer},
		"half of ours":         {write(t, read(t, create(t))[:20000]), store.ErrDamaged},
	}
}

func TestRefusedFileIsLeftAsItWas(t *testing.T) {
	for name, c := range notOurs(t) {
		t.Run(name, func(t *testing.T) {
			check(t, os.Chmod(c.path, 0o644))
			before := read(t, c.path)
			for range 2 { // The first refusal must let go of the lock.
				_, err := store.Open(t.Context(), c.path)
				wantError(t, err, c.want)
			}
			info, err := os.Stat(c.path)
			check(t, err)
			if !bytes.Equal(read(t, c.path), before) || info.Mode() != 0o644 {
				t.Error("the file was changed")
			}
		})
	}
}

func TestDatabaseHasOneOwnerAtATime(t *testing.T) {
	path, link := newPath(t), newPath(t)
	first := open(t, path)
	check(t, os.Symlink(path, link))
	for _, name := range []string{path, link} {
		_, err := store.Open(t.Context(), name)
		wantError(t, err, store.ErrInUse)
	}
	check(t, first.Write(t.Context(), add("Arkham")))
	check(t, first.Close())
	wantCampaigns(t, open(t, link), "Arkham")
}

func TestDataFilesArePrivate(t *testing.T) {
	for name, path := range map[string]string{"new": newPath(t), "copied in": write(t, read(t, create(t)))} {
		t.Run(name, func(t *testing.T) {
			s := open(t, path)
			check(t, s.Write(t.Context(), add("Arkham")))
			_, err := s.DailyBackup(t.Context(), day(1), 1)
			check(t, err)
			files := 0
			check(t, filepath.Walk(filepath.Dir(path), func(file string, info fs.FileInfo, err error) error {
				if err == nil && !info.IsDir() {
					if files++; info.Mode() != 0o600 {
						t.Errorf("%s has the mode %v", file, info.Mode())
					}
				}
				return err
			}))
			if files != 5 {
				t.Errorf("found %d files, want the database, its log, index and lock, and a backup", files)
			}
		})
	}
}

func TestWriterIsDurableAndChecksKeys(t *testing.T) {
	check(t, open(t, newPath(t)).Write(t.Context(), func(tx *store.Tx) error {
		for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1", "temp_store": "2"} {
			if got, err := tx.Words("PRAGMA " + pragma); err != nil || got[0] != want {
				t.Errorf("%s is %v (%v), want %s", pragma, got, err, want)
			}
		}
		return nil
	}))
}

func TestMigrationFollowsABackup(t *testing.T) {
	path := create(t, "Arkham")
	check(t, open(t, path).Close())
	if labels := shelved(t, path); len(labels) > 0 {
		t.Fatalf("starts with nothing to migrate made the backups %q", labels)
	}

	s, err := store.OpenWith(t.Context(), upgrade(t, path), later(t, `SELECT 1;`))
	check(t, err)
	defer s.Close()
	wantCampaigns(t, s, "ARKHAM")
	labels := shelved(t, path)
	if len(labels) != 1 || !strings.HasPrefix(labels[0], "schema-") {
		t.Fatalf("the backups are %q, want one from before the migration", labels)
	}
	wantCampaigns(t, open(t, shelfPath(path, labels[0])), "Arkham")
}

func TestFailedMigrationChangesNothing(t *testing.T) {
	path := create(t, "Arkham")
	for range 3 {
		if _, err := store.OpenWith(t.Context(), path, later(t, "DELETE FROM campaigns;\nDELETE FROM nowhere;")); err == nil {
			t.Fatal("a broken migration passed")
		}
	}
	wantCampaigns(t, open(t, path), "Arkham")
	if labels := shelved(t, path); len(labels) != 1 {
		t.Errorf("three failed starts left the backups %q, want one", labels)
	}
}

func TestMigrationWaitsForItsBackup(t *testing.T) {
	path := create(t, "Arkham")
	check(t, os.WriteFile(filepath.Dir(shelfPath(path, "")), nil, 0o600))
	if _, err := store.OpenWith(t.Context(), path, later(t, `DELETE FROM campaigns;`)); err == nil {
		t.Fatal("migrated with nowhere to put a backup")
	}
	wantCampaigns(t, open(t, path), "Arkham")
}

func TestReadSeesOneMomentAndCannotWrite(t *testing.T) {
	s := open(t, create(t, "Arkham"))
	check(t, s.Read(t.Context(), func(tx *store.Snapshot) error {
		for _, name := range []string{"Dunwich", "Innsmouth"} {
			if seen, err := tx.CampaignsOf("1"); err != nil || len(seen) != 1 {
				t.Errorf("the reader sees %v (%v), want Arkham alone", seen, err)
			}
			check(t, s.Write(t.Context(), add(name)))
		}
		return nil
	}))
	if s.Read(t.Context(), func(tx *store.Snapshot) error { _, err := tx.Words(`DELETE FROM campaigns`); return err }) == nil {
		t.Error("a reader wrote")
	}
	wantCampaigns(t, s, "Arkham", "Dunwich", "Innsmouth")
}
