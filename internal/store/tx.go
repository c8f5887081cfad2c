package store

import (
	"context"
	"database/sql"
	"fmt"
)

// Tx is a transaction, good until the function that it was given to returns.
//
// Its statements take no context: interrupting one would roll back the other
// writes in its batch.
//
// Those that every turn runs write +? where the planner would look at a value,
// and so compile the statement again at each use.
type Tx struct{ conn *sql.Conn }

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.result(query, args...)
	return err
}

// insert returns the id of the row that it made.
func (tx *Tx) insert(query string, args ...any) (int64, error) {
	res, err := tx.result(query, args...)
	if err != nil {
		return 0, err
	}
	return res.LastInsertId()
}

// changes reports whether the statement changed a row.
func (tx *Tx) changes(query string, args ...any) (bool, error) {
	res, err := tx.result(query, args...)
	if err != nil {
		return false, err
	}
	n, err := res.RowsAffected()
	return n > 0, err
}

func (tx *Tx) result(query string, args ...any) (sql.Result, error) {
	res, err := tx.conn.ExecContext(context.Background(), query, args...)
	return res, attempted(query, err)
}

// all returns every row, scanned into the fields that columns points to.
func all[T any](tx *Tx, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := tx.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return nil, attempted(query, err)
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, attempted(query, err)
		}
		found = append(found, row)
	}
	return found, attempted(query, rows.Err())
}

// one returns the first row, or nil if there is none.
func one[T any](tx *Tx, columns func(*T) []any, query string, args ...any) (*T, error) {
	found, err := all(tx, columns, query, args...)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// value returns a single column of the first row, or zero if there is none.
func value[T any](tx *Tx, query string, args ...any) (v T, err error) {
	found, err := one(tx, column[T], query, args...)
	if found == nil {
		return v, err
	}
	return *found, nil
}

func column[T any](v *T) []any { return []any{v} }

func attempted(query string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%.60q: %w", query, err)
}
