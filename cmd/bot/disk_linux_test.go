package main

import (
	"fmt"
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"whisperer/internal/discord/discordtest"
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
