package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"whisperer/migrations"
)

// unfinished follows a copy's name until the copy is whole and verified.
const unfinished = ".partial-"

// Backup copies the database at path, which a bot may be using, to a new file.
func Backup(ctx context.Context, path, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s %w", to, ErrExists)
	}
	return snapshot(ctx, path, to, nil)
}

// Restore makes a copy of a backup the database at path, which no bot may be
// using. Whatever was there is kept under the name that it returns.
func Restore(ctx context.Context, from, path string, now time.Time) (aside string, err error) {
	path, lock, err := claim(path)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	err = snapshot(ctx, from, path, func() (err error) {
		aside, err = setAside(path, now)
		return err
	})
	return aside, err
}

// setAside renames a database with its side files. After a crash the log holds
// its latest changes, and would corrupt any other database put in its place.
func setAside(path string, now time.Time) (aside string, err error) {
	var to string
	for taken := true; taken; now = now.Add(time.Second) {
		to = path + "-replaced-" + now.UTC().Format("2006-01-02-150405")
		_, err := os.Lstat(to)
		taken = err == nil
	}
	for i, file := range withSideFiles(path) {
		switch err := os.Rename(file, withSideFiles(to)[i]); {
		case err == nil:
			aside = to
		case !errors.Is(err, fs.ErrNotExist):
			return aside, err
		}
	}
	return aside, nil
}

// snapshot copies one moment of a sound database of ours. The copy takes its
// name only when it is whole and on the disk, and after makeRoom, if there is one.
func snapshot(ctx context.Context, from, to string, makeRoom func() error) error {
	if info, err := os.Stat(from); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("there is no database at %s", from)
	}
	draft, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+unfinished)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", to, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if err := copyInto(ctx, from, draft.Name()); err != nil {
		return err
	}
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if makeRoom != nil {
		if err := makeRoom(); err != nil {
			return err
		}
	}
	if err := os.Rename(draft.Name(), to); err != nil {
		return err
	}
	_ = flush(filepath.Dir(to)) // Not every system can flush a directory.
	return nil
}

// copyInto reads through a connection of its own, so play goes on meanwhile.
func copyInto(ctx context.Context, from, empty string) error {
	db := pool(from, 1, "")
	defer db.Close()
	version, err := identify(ctx, db, from, migrations.FS)
	if err != nil {
		return err
	}
	if version == 0 {
		return fmt.Errorf("%s %w", from, ErrForeign)
	}
	if err := verify(ctx, db, from); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, empty); err != nil {
		return fmt.Errorf("cannot copy %s: %w", from, explain(err))
	}
	return nil
}
