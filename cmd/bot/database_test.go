package main

import (
	"database/sql"
	"fmt"
	"strconv"
	"testing"

	"whisperer/internal/discord/discordtest"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// query returns the first column of a query on the bot's database. It only
// reads, so what a crash left is still there for the bot to recover.
func (b *bot) query(query string, args ...any) (column []string) {
	b.tb.Helper()
	db, err := sql.Open("sqlite3", "file:"+b.db+"?mode=ro")
	check(b.tb, err)
	defer db.Close()
	rows, err := db.Query(query, args...)
	check(b.tb, err)
	defer rows.Close()
	for rows.Next() {
		var value string
		check(b.tb, rows.Scan(&value))
		column = append(column, value)
	}
	check(b.tb, rows.Err())
	return column
}

// number returns the one number that a query gives.
func (b *bot) number(query string, args ...any) int {
	b.tb.Helper()
	n, err := strconv.Atoi(b.query(query, args...)[0])
	check(b.tb, err)
	return n
}

func (b *bot) awaitRow(query string, args ...any) {
	b.tb.Helper()
	b.discord.Await("a row from "+query, func() bool { return len(b.query(query, args...)) > 0 })
}

// alter changes the bot's database behind its back.
func (b *bot) alter(statement string, args ...any) {
	b.tb.Helper()
	db, err := sql.Open("sqlite3", "file:"+b.db)
	check(b.tb, err)
	defer db.Close()
	_, err = db.Exec(statement, args...)
	check(b.tb, err)
}

func (b *bot) wantSoundDatabase() {
	b.tb.Helper()
	if verdict := b.query(`PRAGMA integrity_check`); verdict[0] != "ok" {
		b.tb.Fatalf("the database is damaged: %q", verdict)
	}
	if tables := b.query(`SELECT "table" FROM pragma_foreign_key_check`); len(tables) > 0 {
		b.tb.Fatalf("there are orphans in %q", tables)
	}
}

func (b *bot) awaitEmptyOutbox() {
	b.tb.Helper()
	b.discord.Await("the outbox to empty", func() bool { return len(b.query(`SELECT id FROM outbox LIMIT 1`)) == 0 })
}

// seatStrangers sets up a Call of Cthulhu campaign for three new users.
func (b *bot) seatStrangers() table {
	b.tb.Helper()
	return b.seat("coc", b.discord.User("keeper"), b.discord.User("ada"), b.discord.User("bob"))
}

func answered(x *discordtest.Interaction) bool {
	select {
	case <-x.Answered():
		return true
	default:
		return false
	}
}

// shift is how a card words a change of SAN.
func shift(before, after int) string { return fmt.Sprintf("%d → **%d**", before, after) }
