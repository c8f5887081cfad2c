package main

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"whisperer/internal/discord/discordtest"
)

func TestCommandLine(t *testing.T) {
	t.Parallel()
	path := filepath.Dir(binary(t))
	testscript.Run(t, testscript.Params{Dir: "testdata/cli", Setup: func(env *testscript.Env) error {
		env.Setenv("PATH", path)
		// These scripts must end before they connect. One that did would find the stand-in.
		env.Setenv("DISCORD_API_URL", discordtest.New(env.T().(testing.TB), discordtest.Options{Light: true}).URL)
		return nil
	}})
}

func TestLiveDatabaseIsBackedUpAndNeverReplaced(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	at.run(at.ada, "/sanity loss:1/1", shift(60, 59))
	b.wantCommand(true, "Backed up", "backup", "copy.db")
	b.wantCommand(false, "in use by another bot process", "restore", "copy.db")
	b.wantCommand(false, "in use by another bot process")
	at.run(at.ada, "/sanity loss:1/1", shift(59, 58))

	b.kill()
	b.wantCommand(true, "Restored", "restore", "copy.db")
	b.start()
	at.run(at.ada, "/sanity loss:2/2", shift(59, 57))
	b.stop()

	replaced, err := filepath.Glob(b.db + "-replaced-*[0-9]")
	check(t, err)
	b.env = []string{"BOT_DB=" + replaced[0]}
	b.start()
	at.run(at.ada, "/sanity loss:3/3", shift(58, 55))
}

func TestDailyBackupIsOnUnlessTurnedOff(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	backups := func() []string {
		files, err := filepath.Glob(filepath.Join(b.dir, "backups", "whisperer.db-????-??-??"))
		check(t, err)
		return files
	}
	b.env = []string{"BOT_BACKUPS=0"}
	b.start()
	at := b.seatStrangers()
	b.stop()
	if files := backups(); len(files) > 0 {
		t.Fatalf("made %q", files)
	}

	b.env = nil
	b.start()
	b.discord.Await("a backup", func() bool { return len(backups()) > 0 })
	at.run(at.ada, "/sanity loss:1/1", shift(60, 59))
	b.stop()
	b.wantCommand(true, "Restored", "restore", backups()[0])
	b.start()
	at.run(at.ada, "/sanity loss:2/2", shift(60, 58))
}
