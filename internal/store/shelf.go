package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The bot's own backups are shelved in a directory beside the database. Each is
// named for the database and labelled with a day, or with beforeMigration and
// the version of its schema.
const (
	shelf           = "backups"
	beforeMigration = "schema-"
)

// DailyBackup makes the backup of now's day in UTC, unless it is there already,
// and returns its path if it made it. Then it thins the daily ones to keep.
func (s *Store) DailyBackup(ctx context.Context, now time.Time, keep int) (made string, err error) {
	today := s.shelved(now.UTC().Format(time.DateOnly))
	if _, err := os.Stat(today); err != nil {
		if err := s.shelve(ctx, today); err != nil {
			return "", err
		}
		made = today
	}
	return made, s.thin(today, keep)
}

// LastBackup returns when the newest daily backup was made, or the zero time.
func (s *Store) LastBackup() time.Time {
	daily := s.onShelf(isDay)
	if len(daily) == 0 {
		return time.Time{}
	}
	return modified(daily[len(daily)-1])
}

// shelve first clears away any copies that a crash left unfinished.
func (s *Store) shelve(ctx context.Context, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	if err := remove(s.onShelf(func(label string) bool { return strings.Contains(label, unfinished) })); err != nil {
		return err
	}
	return snapshot(ctx, s.path, to, nil)
}

// thin goes by count and not by age, so a bot that was off for a month keeps
// its backups. One made before a migration goes with the daily ones of its time.
func (s *Store) thin(today string, keep int) error {
	others := slices.DeleteFunc(s.onShelf(isDay), func(path string) bool { return path == today })
	expired := others[:max(len(others)-max(keep-1, 0), 0)]
	if len(expired) == 0 {
		return nil
	}
	until := modified(expired[len(expired)-1])
	migrated := s.onShelf(func(label string) bool { return strings.HasPrefix(label, beforeMigration) })
	migrated = slices.DeleteFunc(migrated, func(path string) bool { return modified(path).After(until) })
	return remove(slices.Concat(expired, migrated))
}

// shelved returns the path of the backup with a label.
func (s *Store) shelved(label string) string {
	return filepath.Join(filepath.Dir(s.path), shelf, filepath.Base(s.path)+"-"+label)
}

// onShelf returns, in order, the paths of this database's files whose labels fit.
func (s *Store) onShelf(fits func(label string) bool) (paths []string) {
	dir, prefix := filepath.Split(s.shelved(""))
	files, _ := os.ReadDir(dir) // There is none before the first backup.
	for _, file := range files {
		if label, ours := strings.CutPrefix(file.Name(), prefix); ours && fits(label) {
			paths = append(paths, s.shelved(label))
		}
	}
	return paths
}

func isDay(label string) bool {
	_, err := time.Parse(time.DateOnly, label)
	return err == nil
}

func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

func remove(paths []string) (err error) {
	for _, path := range paths {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}
