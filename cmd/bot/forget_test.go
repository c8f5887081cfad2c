package main

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// enlarge makes the database large, with a campaign that none of the table is in.
func (b *bot) enlarge(at table) {
	b.tb.Helper()
	header := archive(`{"format":"whisperer-campaign","version":2,"name":"Ballast","system":"coc"}` + "\n")
	file := header.pack(b.tb, padding(rounds(32, 300)))
	at.want(importing(b.discord.User("stranger").In(b.discord.Guild().Channel()), file).Do().Reply(), "is unpacked")
}

// leaveTraces has Ada play in many ways, and returns the texts that must go when she is forgotten.
func (b *bot) leaveTraces(at table) []string {
	b.tb.Helper()
	for i := range 12 {
		at.run(at.ada, fmt.Sprintf("/backstory add category:Traits text:zymurgy%d", i))
		at.run(at.ada, "/sanity loss:0/0 reason:quagmire")
		at.run(at.bob, "/sanity loss:0/0 reason:ordinary")
	}
	at.run(at.ada, "/safety line topic:earwigs")
	at.run(at.keeper, "/call sanity loss:1/1 who:Ada")
	at.ada.Press("Roll")
	at.run(at.keeper, "/whisper truth investigator:Ada text:susurrus")
	at.ada.DMs().Sees("susurrus")
	at.run(at.keeper, "/undo")
	at.run(at.keeper, "/session end")
	b.awaitEmptyOutbox()
	traces := []string{at.ada.ID, "Ada Lane", "zymurgy", "quagmire", "earwigs", "susurrus"}
	if found := b.traces(traces); len(found) < len(traces) {
		b.tb.Fatalf("the files hold only %q", found)
	}
	return traces
}

// traces says which of the texts are in which of the database's files.
func (b *bot) traces(texts []string) (found []string) {
	b.tb.Helper()
	for _, file := range []string{b.db, b.db + "-wal"} {
		data, _ := os.ReadFile(file) // A stopped bot has no log.
		for _, text := range texts {
			if bytes.Contains(data, []byte(text)) {
				found = append(found, text+" in "+filepath.Base(file))
			}
		}
	}
	return found
}

func (b *bot) wantNoTraces(texts []string) {
	b.tb.Helper()
	if found := b.traces(texts); len(found) > 0 {
		b.tb.Errorf("the files still hold %q", found)
	}
	b.wantSoundDatabase()
}

// waiter waits until done reports true.
type waiter func(what string, done func() bool)

// playing returns a waiter that keeps another table playing.
func (b *bot) playing() waiter {
	other := b.seatKeeper()
	return func(what string, done func() bool) { b.playUntil(other, what, done) }
}

// forget has Ada forgotten, and requires her traces to be gone when the bot says so. It
// reports whether the reply did.
func (b *bot) forget(at table, traces []string, await waiter, afterReply func()) (atOnce bool) {
	b.tb.Helper()
	at.run(at.ada, "/forget-me")
	press := at.ada.Press("Forget me")
	await("the reply", func() bool { return !isWaiting(at.ada) })
	reply := press.Reply()
	at.want(reply, "You are forgotten")
	afterReply()
	if atOnce = !reply.Says("still overwriting"); !atOnce {
		await("the traces to go", func() bool { return b.number(`SELECT count(*) FROM scrubs`) == 0 })
	}
	b.wantNoTraces(traces)
	at.run(at.bob, "/sanity loss:1/1", shift(60, 59))
	return atOnce
}

func TestForgettingLeavesNoTraceInALargeDatabase(t *testing.T) {
	t.Parallel()
	b, at := newTableWithoutBackups(t)
	b.enlarge(at)
	b.forget(at, b.leaveTraces(at), b.playing(), func() {})
	b.kill()
	b.wantSoundDatabase()
}

func TestForgettingOutwaitsAReader(t *testing.T) {
	t.Parallel()
	b, at := newTableWithoutBackups(t)
	traces := b.leaveTraces(at)
	db, err := sql.Open("sqlite3", "file:"+b.db+"?mode=ro")
	check(t, err)
	defer db.Close()
	reader, err := db.Begin()
	check(t, err)
	var before, after int
	check(t, reader.QueryRow(`SELECT count(*) FROM investigators`).Scan(&before))

	atOnce := b.forget(at, traces, b.playing(), func() {
		check(t, reader.QueryRow(`SELECT count(*) FROM investigators WHERE length(document) > 0`).Scan(&after))
		check(t, reader.Rollback())
	})
	if atOnce || after != before {
		t.Errorf("the reply said that all was gone: %t; the reader saw %d investigators and then %d", atOnce, before, after)
	}
}

func TestForgettingLeavesNoTraceBesideLitestream(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("litestream"); err != nil {
		t.Skip("litestream is not installed")
	}
	for name, waiterFor := range map[string]func(*bot) waiter{
		"with no other play": func(b *bot) waiter { return b.discord.Await }, "while another table plays": (*bot).playing,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, at := newTableWithoutBackups(t)
			forgetBesideLitestream(t, b, at, waiterFor(b))
		})
	}
}

func forgetBesideLitestream(t *testing.T, b *bot, at table, await waiter) {
	b.enlarge(at)
	r := replica{b, filepath.Join(t.TempDir(), "replica")}
	litestream := r.process("litestream", "replicate")
	check(t, litestream.Start())
	defer func() { _ = litestream.Process.Kill() }()
	b.discord.Await("a first copy", func() bool {
		copies, _ := filepath.Glob(filepath.Join(r.path, "ltx", "*", "*.ltx"))
		return len(copies) > 0
	})

	b.forget(at, b.leaveTraces(at), await, func() {})
	b.awaitEmptyOutbox()
	rows := b.rows()
	b.stop()
	check(t, litestream.Process.Signal(syscall.SIGTERM))
	check(t, litestream.Wait())

	r.emptyDisk()
	r.step("restore", true, "")
	b.wantSoundDatabase()
	if restored := b.rows(); fmt.Sprint(restored) != fmt.Sprint(rows) {
		t.Errorf("the replica has %v, want %v", restored, rows)
	}
	b.start()
	at.run(at.bob, "/sanity loss:1/1", shift(59, 58))
	at.run(at.ada, "/forget-me", "holds nothing about you")
}

// seatKeeper sets up a campaign with no investigators, whose names could pass for traces.
func (b *bot) seatKeeper() table {
	b.tb.Helper()
	at := table{tb: b.tb, keeper: b.discord.User("keeper").In(b.discord.Guild().Channel())}
	at.run(at.keeper, "/campaign create system:coc name:Dunwich", "Dunwich")
	return at
}

func TestOperatorForgetsAUser(t *testing.T) {
	t.Parallel()
	b, at := newTableWithoutBackups(t)
	at.run(at.ada.In(b.discord.Guild().Channel()), "/campaign create system:trail name:Limehouse", "Limehouse")
	traces := b.leaveTraces(at)
	b.wantCommand(false, "in use", "forget", at.ada.ID)
	b.stop()
	b.wantCommand(false, "not a Discord user id", "forget", "ada")
	b.wantCommand(false, "no database", "forget", "--db", "other.db", at.ada.ID)
	b.wantCommand(true, "No campaign holds", "forget", "12345")
	b.wantCommand(true, "held their data: 2", "forget", "<@"+at.ada.ID+">")
	b.wantNoTraces(traces)
	b.wantCommand(true, "No campaign holds", "forget", at.ada.ID)

	b.start()
	at.run(at.bob, "/sanity loss:1/1", shift(60, 59))
	at.run(at.ada, "/forget-me", "holds nothing about you")
}
