// Package store holds all the SQL. It deals in rows and opaque documents.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"

	"github.com/pressly/goose/v3"

	"whisperer/migrations"
)

const readers = 4

// Store is a SQLite database with one writer and a pool of readers.
type Store struct {
	writer  *sql.DB
	readers *sql.DB
	jobs    chan *job
	closing chan struct{}
	stopped chan struct{}
}

// Open opens the database at path, creating and migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	// SQLite gives its side files the mode of the database.
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	f.Close()

	s := &Store{jobs: make(chan *job), closing: make(chan struct{}), stopped: make(chan struct{})}
	if s.writer, err = pool(path, 1, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_secure_delete=on&_txlock=immediate"); err != nil {
		return nil, err
	}
	if err := migrate(ctx, s.writer); err != nil {
		return nil, errors.Join(fmt.Errorf("migrate %s: %w", path, err), s.writer.Close())
	}
	if s.readers, err = pool(path, readers, "_query_only=on"); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	go s.commitJobs()
	return s, nil
}

// pool puts the pragmas in the DSN, so that every connection gets them.
func pool(path string, size int, pragmas string) (*sql.DB, error) {
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(path)+"?_busy_timeout=1500&_stmt_cache_size=64&"+pragmas)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	steps, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.FS)
	if err != nil {
		return err
	}
	_, err = steps.Up(ctx)
	return err
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	<-s.stopped
	return errors.Join(s.readers.Close(), s.writer.Close())
}

// Read runs fn on one snapshot of the database.
func (s *Store) Read(ctx context.Context, fn func(*Tx) error) (err error) {
	conn, err := s.readers.Conn(ctx)
	if err != nil {
		return fmt.Errorf("wait for a reader: %w", err)
	}
	defer conn.Close()
	tx := &Tx{conn: conn}
	if err := tx.exec("BEGIN"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, tx.exec("ROLLBACK")) }()
	return fn(tx)
}
