package store

import (
	"context"
	"time"
)

// Backlog is what the outbox has yet to send.
type Backlog struct {
	Depth int
	// Oldest is when the longest wait began. It means nothing at a Depth of 0.
	Oldest time.Time
}

// Backlog measures the outbox.
func (s *Store) Backlog(ctx context.Context) (Backlog, error) {
	var depth int
	var oldest int64
	err := s.readers.QueryRowContext(ctx, `SELECT count(*), coalesce(min(queued_at), 0) FROM outbox`).Scan(&depth, &oldest)
	return Backlog{Depth: depth, Oldest: time.UnixMilli(oldest)}, err
}
