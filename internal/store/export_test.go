package store

import (
	"context"
	"io/fs"
)

// BatchJobs is the most writes that share a commit.
const BatchJobs = batchJobs

// OpenWith is Open for a release that has these migrations.
func OpenWith(ctx context.Context, path string, steps fs.FS) (*Store, error) {
	return open(ctx, path, steps)
}

// Exec runs any statement.
func (tx *Tx) Exec(query string, args ...any) error { return tx.exec(query, args...) }

// Words returns the first column of any query.
func (s *Snapshot) Words(query string) ([]string, error) { return all(s, column[string], query) }
