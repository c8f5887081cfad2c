package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"whisperer/internal/discord/discordtest"
	"whisperer/internal/store"
)

// limitFiles fails the bot's writes past that many bytes of any file, as a full
// disk would. It returns a function that lifts the limit.
func (b *bot) limitFiles(size int64) (lift func()) {
	b.tb.Helper()
	pid := b.process.Process.Pid
	var usual unix.Rlimit
	check(b.tb, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &usual))
	check(b.tb, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(size), Max: usual.Max}, nil))
	return func() { check(b.tb, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &usual, nil)) }
}

func TestFullDiskIsRefusedAndOutlived(t *testing.T) {
	t.Parallel()
	// The room that is left decides which write of which turn is cut short.
	n := rounds(4, 40)
	for round := range n {
		room := int64(round * 150_000 / n)
		t.Run(fmt.Sprint(room, " bytes left"), func(t *testing.T) {
			t.Parallel()
			b, at := newTable(t)
			b.awaitEmptyOutbox()
			wal, err := os.Stat(b.db + "-wal")
			check(t, err)
			lift := b.limitFiles(wal.Size() + room)

			rolls, refusal := rollUntilRefused(at)
			at.want(refusal, "disk is full", "nothing was rolled")
			b.limitFiles(wal.Size()) // Else a smaller turn might fit.
			at.run(at.keeper, "/whisper truth investigator:Ada text:"+b.secret("unsaid"), "disk is full")
			at.run(at.ada, "/sheet", "Ada Lane")
			lift()

			at.run(at.ada, "/sanity loss:1/1", shift(60-rolls, 59-rolls))
			at.run(at.keeper, "/whisper truth investigator:Ada text:"+b.secret("footsteps"))
			at.ada.DMs().Sees("footsteps")
			b.kill()
			b.wantSoundDatabase()
			if got := b.query(`SELECT id FROM entries WHERE action IN ('/sanity', '/whisper truth')`); len(got) != rolls+2 {
				t.Errorf("the journal has %d rolls and whispers, want %d", len(got), rolls+2)
			}
			if at.ada.Knows("unsaid") {
				t.Error("the refused whisper arrived")
			}
		})
	}
}

func rollUntilRefused(at table) (rolls int, refusal discordtest.Message) {
	at.tb.Helper()
	for rolls := range 10 {
		if reply := at.run(at.ada, "/sanity loss:1/1"); reply.Only != nil {
			return rolls, reply
		}
	}
	at.tb.Fatal("the disk never filled")
	return 0, refusal
}

func TestFullDiskFailsHealthAndSparesTheXCard(t *testing.T) {
	t.Parallel()
	w := watch(newBot(t, discordtest.Options{}))
	at := w.seatStrangers()
	w.awaitEmptyOutbox()
	wal, err := os.Stat(w.db + "-wal")
	check(t, err)
	lift := w.limitFiles(wal.Size())
	at.run(at.ada, "/sanity loss:1/1", "disk is full")
	for range 2 {
		w.wantCommand(false, "free some space", "health", "--listen", w.address)
	}
	w.awaitLog("free some space")
	at.run(at.ada, "/safety x", "The table has been told")
	at.bob.Sees("raised the X-card")
	at.run(at.bob, "/forget-me")
	if reply := at.bob.Press("Forget me").Reply(); reply.Says("You are forgotten") {
		t.Errorf("nothing could be deleted, and the reply is:\n%s", reply)
	}

	lift()
	w.wantCommand(true, "ok", "health", "--listen", w.address)
	at.run(at.bob, "/sanity loss:1/1", shift(60, 59))
}

func TestForgettingWhoseCleanUpFailsSaysSoAndIsFinishedLater(t *testing.T) {
	t.Parallel()
	b, at := newTableWithoutBackups(t)
	b.enlarge(at)
	traces := b.leaveTraces(at)
	b.stop()
	b.start()
	// The log has room, but the far end of the main file cannot be written.
	b.limitFiles(4 << 20)
	at.run(at.ada, "/forget-me")
	at.want(at.ada.Press("Forget me").Reply(), "You are forgotten", "still overwriting")
	at.run(at.ada, "/forget-me", "holds nothing about you")
	b.kill()

	b.start()
	b.discord.Await("the traces to go", func() bool { return b.number(`SELECT count(*) FROM scrubs`) == 0 })
	b.wantNoTraces(traces)
}

func TestImportLeavesTheReserveForPlay(t *testing.T) {
	t.Parallel()
	if !*full {
		t.Skip("it mounts a small disk; give -full")
	}
	b := newBot(t, discordtest.Options{})
	disk := t.TempDir()
	if err := unix.Mount("tmpfs", disk, "tmpfs", 0, fmt.Sprint("size=", store.Reserve+16<<20)); err != nil {
		t.Skip("cannot mount a small disk: ", err)
	}
	t.Cleanup(func() { check(t, unix.Unmount(disk, unix.MNT_DETACH)) })
	b.db = filepath.Join(disk, "whisperer.db")
	b.env = []string{"BOT_BACKUPS=0", "BOT_DB=" + b.db}
	b.start()
	at := b.seatStrangers()
	file, before := at.export().pack(t, padding(300)), b.rows()
	at.want(importing(at.keeper.In(b.discord.Guild().Channel()), file).Do().Reply(), "disk is too full", "Nothing was imported")
	b.wantOnly(before)
	at.run(at.ada, "/sanity loss:1/1", shift(60, 59))
}
