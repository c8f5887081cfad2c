package store

import (
	"context"
	"database/sql"
)

// Tx is a transaction on the writer, good until the function that it was given to returns.
// Nothing interrupts it, which would roll back the other writes in its batch.
type Tx struct{ Snapshot }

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

// fillsStep reports whether the statement changed as many as longStepRows rows.
func (tx *Tx) fillsStep(query string, args ...any) (bool, error) {
	res, err := tx.result(query, args...)
	if err != nil {
		return false, err
	}
	n, err := res.RowsAffected()
	return n >= longStepRows, err
}

// unlessStale returns ErrConflict if a write found things other than as they were read.
func unlessStale(asRead bool, err error) error {
	if err == nil && !asRead {
		return ErrConflict
	}
	return err
}
