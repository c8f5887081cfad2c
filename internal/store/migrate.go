package store

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"
)

// schema returns the steps, ready to run on db, and the version that they lead to.
func schema(db *sql.DB, steps fs.FS) (provider *goose.Provider, newest int64, err error) {
	if provider, err = goose.NewProvider(goose.DialectSQLite3, db, steps); err != nil {
		return nil, 0, err
	}
	sources := provider.ListSources()
	return provider, sources[len(sources)-1].Version, nil
}

// migrate brings the schema up from version, each step in a transaction, and
// only once the database has been backed up.
func (s *Store) migrate(ctx context.Context, steps fs.FS, version int64) error {
	provider, newest, err := schema(s.writer, steps)
	if err != nil {
		return err
	}
	if version == 0 {
		if _, err := s.writer.ExecContext(ctx, fmt.Sprintf("PRAGMA application_id = %d", applicationID)); err != nil {
			return fmt.Errorf("cannot create %s: %w", s.path, err)
		}
	} else if version < newest {
		// One name for each version keeps a loop of failed starts from filling the disk.
		if err := s.shelve(ctx, s.shelved(fmt.Sprint(beforeMigration, version))); err != nil {
			return fmt.Errorf("%s needs an upgrade, which waits until it can be backed up: %w", s.path, err)
		}
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("cannot upgrade %s: %w", s.path, err)
	}
	return nil
}

// prepare looks at the file through a reader, and only then lets the writer at it.
func (s *Store) prepare(ctx context.Context, steps fs.FS) error {
	f, err := os.OpenFile(s.path, os.O_RDWR|os.O_CREATE, private)
	if err != nil {
		return fmt.Errorf("cannot open the database: %w", err)
	}
	f.Close()
	version, err := identify(ctx, s.readers, s.path, steps)
	if err != nil {
		return err
	}
	for _, file := range withSideFiles(s.path) {
		_ = os.Chmod(file, private) // Some are absent, and some file systems have no modes.
	}
	return s.migrate(ctx, steps, version)
}
