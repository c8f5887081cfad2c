package store

import (
	"context"
	"iter"
)

// each yields rows one at a time, for results too large to hold or of which only
// the first few are wanted. An error is the last thing yielded.
func each[T any](tx *Tx, columns func(*T) []any, query string, args ...any) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var none T
		rows, err := tx.conn.QueryContext(context.Background(), query, args...)
		if err != nil {
			yield(none, attempted(query, err))
			return
		}
		defer rows.Close()
		for rows.Next() {
			var row T
			if err := rows.Scan(columns(&row)...); !yield(row, attempted(query, err)) || err != nil {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(none, attempted(query, err))
		}
	}
}
