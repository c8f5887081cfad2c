package main

import (
	"bytes"
	"crypto/sha256"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whisperer/internal/discord/discordtest"
)

// newBackedUpTable returns a stopped bot whose only backup has Ada at 59 SAN.
func newBackedUpTable(t *testing.T) (b *bot, at table, backup string) {
	t.Helper()
	b = newBot(t, discordtest.Options{})
	b.env = []string{"BOT_BACKUPS=0"}
	b.start()
	at = b.seatStrangers()
	at.run(at.ada, "/sanity loss:1/1", shift(60, 59))
	b.stop()
	b.wantCommand(true, "Backed up", "backup", "earlier.db")
	return b, at, b.makeDailyBackup()
}

func (b *bot) makeDailyBackup() string {
	b.tb.Helper()
	b.env = nil
	b.start()
	b.awaitLog("backed up")
	b.stop()
	backups, err := filepath.Glob(filepath.Join(b.dir, "backups", "*"))
	check(b.tb, err)
	return backups[0]
}

func (b *bot) awaitLog(text string) {
	b.tb.Helper()
	b.discord.Await("the log to say "+text, func() bool { return strings.Contains(b.log(), text) })
}

// dataFiles returns a checksum of each file in the bot's directory, but for its log.
func (b *bot) dataFiles() map[string][sha256.Size]byte {
	b.tb.Helper()
	sums := map[string][sha256.Size]byte{}
	check(b.tb, fs.WalkDir(os.DirFS(b.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "log" {
			return err
		}
		data, err := os.ReadFile(filepath.Join(b.dir, name))
		sums[name] = sha256.Sum256(data)
		return err
	}))
	return sums
}

// wantRefusal starts the bot, which must exit saying all these things and change no file.
func (b *bot) wantRefusal(says ...string) {
	b.tb.Helper()
	before, logged := b.dataFiles(), len(b.log())
	b.launch()
	if status := b.wait(); status != 1 {
		b.tb.Fatalf("the bot exited with status %d, want 1", status)
	}
	for _, text := range says {
		if !strings.Contains(b.log()[logged:], text) {
			b.tb.Errorf("the refusal does not say %q", text)
		}
	}
	if diff := cmp.Diff(before, b.dataFiles()); diff != "" {
		b.tb.Errorf("the refusal changed files:\n%s", diff)
	}
}

func TestLostDatabaseIsRefusedUntilRestored(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(string) error{
		"deleted":         os.Remove,
		"cut to nothing":  func(db string) error { return os.Truncate(db, 0) },
		"cut to one byte": func(db string) error { return os.Truncate(db, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, at, backup := newBackedUpTable(t)
			check(t, lose(b.db))
			for range 2 {
				b.wantRefusal("is missing or empty", filepath.Base(backup), "bot restore", "bot new")
			}
			b.wantCommand(true, "Restored", "restore", backup)
			b.start()
			at.run(at.ada, "/sanity loss:2/2", shift(59, 57))
		})
	}
}

func TestAnyTraceOfADatabaseIsEnoughToRefuse(t *testing.T) {
	t.Parallel()
	for _, trace := range []string{
		"whisperer.db-wal", "whisperer.db-shm", "whisperer.db-replaced-2027-01-31-120000",
		"backups/whisperer.db-schema-1", ".whisperer.db-litestream/ltx",
	} {
		t.Run(trace, func(t *testing.T) {
			t.Parallel()
			b := newBot(t, discordtest.Options{Light: true})
			for _, file := range []string{trace, "whisperer.db.lock"} {
				check(t, os.MkdirAll(filepath.Dir(filepath.Join(b.dir, file)), 0o700))
				check(t, os.WriteFile(filepath.Join(b.dir, file), []byte("left behind"), 0o600))
			}
			b.wantRefusal(strings.TrimSuffix(trace, "/ltx"))
			check(t, os.WriteFile(b.db, nil, 0o600))
			b.wantCommand(false, "not a Whisperer database", "backup", "copy.db")
			b.wantRefusal(strings.TrimSuffix(trace, "/ltx"))
			b.wantCommand(true, "new, empty database", "new")
			b.start()
		})
	}
}

func TestStartingAfreshKeepsBackupsAndSparesADatabase(t *testing.T) {
	t.Parallel()
	b, at, backup := newBackedUpTable(t)
	b.wantCommand(false, "is not empty", "new")
	check(t, os.Remove(b.db))
	b.wantCommand(true, "new, empty database", "new")
	b.start()
	at.run(at.ada, "/sanity loss:1/1", "No campaign")
	b.stop()
	b.wantCommand(true, "Restored", "restore", backup)
	b.start()
	at.run(at.ada, "/sanity loss:2/2", shift(59, 57))
}

func TestReplacedDatabaseIsRefusedUntilChosen(t *testing.T) {
	t.Parallel()
	for name, other := range map[string]func(*testing.T, *bot) string{
		"an older copy": func(_ *testing.T, b *bot) string { return filepath.Join(b.dir, "earlier.db") },
		"an empty one": func(_ *testing.T, b *bot) string {
			b.wantCommand(true, "new, empty database", "new", "--db", "other.db")
			return filepath.Join(b.dir, "other.db")
		},
		"another bot's": func(t *testing.T, _ *bot) string {
			return newBot(t, discordtest.Options{Light: true}).makeDailyBackup()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, _, backup := newBackedUpTable(t)
			check(t, os.Rename(other(t, b), b.db))
			b.wantRefusal("older than its backups, or is another database", filepath.Base(backup))
			b.wantCommand(true, "Restored", "restore", "--db", "whisperer.db", "whisperer.db")
			b.start()
		})
	}
}

func TestAwaitedDatabaseIsNeverCreated(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{Light: true})
	b.env = []string{"BOT_AWAIT_DB=true"}
	b.launch()
	b.awaitLog("waiting for the database")
	b.stop()
	if files := b.dataFiles(); len(files) > 0 {
		t.Fatalf("it made %v", files)
	}
	check(t, os.WriteFile(b.db, nil, 0o600))
	b.wantRefusal("is empty", "bot restore", "bot new")

	check(t, os.Remove(b.db))
	b.launch()
	b.wantCommand(true, "new, empty database", "new")
	b.discord.Await("the bot to come online", b.discord.Online)
}

// pipe runs the program beside the bot, and returns its standard output.
func (b *bot) pipe(input []byte, args ...string) ([]byte, error) {
	process := exec.Command(binary(b.tb), args...)
	process.Dir, process.Env, process.Stdin = b.dir, []string{}, bytes.NewReader(input)
	return process.Output()
}

func (b *bot) wantNoCopies() {
	b.tb.Helper()
	for name := range b.dataFiles() {
		if strings.Contains(name, "stream") || name == "-" {
			b.tb.Errorf("%s was left behind", name)
		}
	}
}

func TestBackupThroughAPipeLeavesNoCopy(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	check(t, os.WriteFile(b.db+"-stream.partial-1", []byte("left by a kill"), 0o600))
	var backup []byte
	for san := 60; san > 57; san-- {
		at.run(at.ada, "/sanity loss:1/1", shift(san, san-1))
		var err error
		backup, err = b.pipe(nil, "backup", "-")
		check(t, err)
		b.wantNoCopies()
	}
	at.run(at.ada, "/sanity loss:5/5")
	b.stop()

	reader, writer, err := os.Pipe()
	check(t, err)
	defer writer.Close()
	check(t, reader.Close())
	unread := exec.Command(binary(t), "backup", "--db", b.db, "-")
	if unread.Stdout = writer; unread.Run() == nil {
		t.Error("a backup that nobody read succeeded")
	}
	b.wantNoCopies()

	for _, unsound := range [][]byte{nil, backup[:len(backup)/2], backup[:len(backup)-4096]} {
		if _, err := b.pipe(unsound, "restore", "-"); err == nil {
			t.Errorf("restored %d bytes of %d", len(unsound), len(backup))
		}
	}
	_, err = b.pipe(backup, "restore", "-")
	check(t, err)
	b.wantNoCopies()
	b.start()
	at.run(at.ada, "/sanity loss:2/2", shift(57, 55))
}

// replica is a file replica of a bot's database, kept by the real Litestream.
type replica struct {
	*bot
	path string
}

func (r replica) process(name string, args ...string) *exec.Cmd {
	process := exec.Command(name, args...)
	process.Env = []string{
		"PATH=" + os.Getenv("PATH"), "BOT_DB=" + r.db,
		"REPLICA_URL=file://" + r.path, "LITESTREAM_CONFIG=../../deploy/litestream.yml",
	}
	return process
}

// step runs the script that both deployments use.
func (r replica) step(name string, succeeds bool, says string) {
	r.tb.Helper()
	out, err := r.process("sh", "../../deploy/whisperer-litestream", name).CombinedOutput()
	if (err == nil) != succeeds || !strings.Contains(string(out), says) {
		r.tb.Fatalf("%s gave %q (%v), want %q", name, out, err, says)
	}
}

func (r replica) sync() {
	r.tb.Helper()
	if out, err := r.process("litestream", "replicate", "-once").CombinedOutput(); err != nil {
		r.tb.Fatalf("%v\n%s", err, out)
	}
}

func (r replica) emptyDisk() {
	r.tb.Helper()
	check(r.tb, os.RemoveAll(r.dir))
	check(r.tb, os.Mkdir(r.dir, 0o700))
}

func TestDeploymentsRestoreFromTheReplica(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("litestream"); err != nil {
		t.Skip("litestream is not installed")
	}
	b, at := newTable(t)
	r := replica{b, filepath.Join(t.TempDir(), "replica")}
	unmounted := replica{b, filepath.Join(t.TempDir(), "unmounted")}
	at.run(at.ada, "/sanity loss:1/1", shift(60, 59))
	b.awaitLog("backed up")
	b.stop()
	r.sync()
	unmounted.step("restore", true, "") // A database that is there needs no replica.

	r.emptyDisk()
	b.env = []string{"BOT_AWAIT_DB=true"}
	b.launch()
	b.awaitLog("waiting for the database")
	unmounted.step("restore", false, "could not be restored")
	r.step("replicate", false, "not replicated")
	r.step("restore", true, "")
	b.discord.Await("the bot to come online", b.discord.Online)
	at.run(at.ada, "/sanity loss:1/1", shift(59, 58))
	r.sync()
	at.run(at.ada, "/sanity loss:3/3", shift(58, 55))
	b.kill()

	check(t, os.Remove(b.db))
	r.step("restore", false, "its log is not")
	check(t, os.WriteFile(b.db, nil, 0o600))
	r.step("replicate", false, "not replicated")
	fetched, err := r.process("sh", "../../deploy/whisperer-litestream", "fetch").Output()
	check(t, err)
	_, err = b.pipe(fetched, "restore", "-")
	check(t, err)
	b.start()
	at.run(at.ada, "/sanity loss:2/2", shift(58, 56))
	b.stop()

	// The replica follows the restored database.
	r.sync()
	r.emptyDisk()
	r.step("restore", true, "")
	b.start()
	at.run(at.ada, "/sanity loss:1/1", shift(56, 55))
}
