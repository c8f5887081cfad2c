package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"whisperer/internal/chat"
	"whisperer/internal/discord/discordtest"
)

// fileSize returns the bytes in the pages that the database uses.
func (b *bot) fileSize() float64 {
	return float64(b.number(`SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`))
}

// growth returns how many bytes a script adds to the database.
func (b *bot) growth(script string) float64 {
	before := b.fileSize()
	b.play(script)
	return b.fileSize() - before
}

// BenchmarkDisk measures a roll with a sheet at the limits against one with the least
// sheet, and a table's year.
func BenchmarkDisk(b *testing.B) {
	const rolls = 500
	perRoll := func(system, sheet, roll string) float64 {
		bot := newBot(b, discordtest.Options{})
		bot.play("keeper: /campaign create name:Arkham system:" + system + "\n" + sheet)
		return bot.growth(strings.Repeat(roll, rolls)) / rolls / 1000
	}
	const leastCoC, leastTrail = `ada: /investigator create name:"Ada Lane" stats:"POW 60 Spot Hidden 55"` + "\n",
		`ada: /investigator create name:"Ada Lane" stats:"Stability 90, Sanity 10, Health 9"` + "\n"
	for _, c := range []struct{ name, system, full, least, roll, mend string }{
		{"sanity", "coc", fullCoCSheet(), leastCoC, "ada: " + sanityRoll + "\n", "ada: /investigator set stats:\"SAN 60\"\nkeeper: /time new-day\n"},
		{"check", "coc", fullCoCSheet(), leastCoC, "ada: /check skill:\"Spot Hidden\"\n", ""},
		{"stability", "trail", fullTrailSheet(), leastTrail, "ada: /stability loss:1 spend:1 difficulty:8\n", "ada: /investigator set stats:\"Stability 90/90\"\n"},
	} {
		// What it takes to keep the investigator sane is measured apart, and taken off.
		cost := func(sheet string) float64 {
			return perRoll(c.system, sheet, c.roll+c.mend) - perRoll(c.system, sheet, c.mend+"\n")
		}
		report(b, c.name, "KB a roll", cost(c.full), cost(c.least))
	}
	year := newBot(b, discordtest.Options{})
	year.play(script(b, "table.txt"))
	grown := year.growth(strings.Repeat(script(b, "session.txt"), 52))
	b.ReportMetric(grown/1e6, "MB/year")
	b.Logf("a year: %.2f MB for %d entries", grown/1e6, year.number(`SELECT count(*) FROM entries`))
}

// peak returns the most memory, in MiB, that the program has had resident.
func (b *bot) peak() (mib float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", b.process.Process.Pid))
	if err != nil {
		b.tb.Skip("this system does not report a peak")
	}
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(line, &mib)
	check(b.tb, err)
	return mib / 1024
}

// BenchmarkUploads sets the peak of memory while 100 users each send 10 MiB against that
// of the bot before. The files are of the shapes that cost most to read.
func BenchmarkUploads(b *testing.B) {
	bot := newBot(b, discordtest.Options{})
	bot.start()
	filled := func(start, item, end string) []byte {
		return []byte(start + strings.Repeat(item, (chat.MaxUpload-len(start+end))/len(item)) + end)
	}
	files := [][]byte{
		filled(`{"name":"Ada","type":"character","system":{},"items":[`, `{},`, `{}]}`),
		filled(`{"Investigator":{"Skills":{"Skill":[`, `{"name":"a"},`, `{}]}}}`),
		filled(`{"name":"`, `\u00e9`, `"}`), filled(``, "POW 60\n", ``), filled("\xff\xfe", "a\x00", ``),
	}
	var acts []discordtest.Act
	for i := range 100 {
		at := bot.seatKeeper()
		acts = append(acts, at.keeper.Command("/investigator import file:sheet.json", discordtest.File{Name: "sheet.json", Data: files[i%len(files)]}))
	}
	before := bot.peak()
	for _, reply := range together(acts...) {
		if reply.Says("Try again") {
			b.Fatalf("an upload was not read:\n%s", reply)
		}
	}
	report(b, "peak", "MiB", bot.peak(), before)
}

// BenchmarkNeighbour times the heaviest commands of a campaign with ten years of play, and
// sets another table's slowest roll meanwhile against its slowest in peace.
func BenchmarkNeighbour(b *testing.B) {
	bot, seats := playedFor(b, 10)
	keeper, other := seats[0], bot.seatKeeper()
	var rolls, refused int
	slowestUntil := func(done func() bool) (slowest float64) {
		for first := true; first || !done(); first = false {
			began := time.Now()
			reply := bot.discord.User("guest").In(other.keeper.Channel).Run("/roll dice:1d6").Reply()
			if slowest, rolls = max(slowest, time.Since(began).Seconds()*1000), rolls+1; !reply.Says("🎲") {
				refused++
			}
			time.Sleep(10 * time.Millisecond)
		}
		return slowest
	}
	peace := slowestUntil(func() bool { return rolls >= 200 })
	during := func(name string, seat discordtest.Seat, acts ...discordtest.Act) (reply discordtest.Message) {
		began := time.Now()
		var sent []*discordtest.Interaction
		for _, act := range acts {
			sent = append(sent, act.Start())
		}
		slowest := slowestUntil(func() bool { return answered(sent[len(sent)-1]) && !isWaiting(seat) })
		b.Logf("%s takes %.2f s; the other table's slowest roll: %.1f against %.1f ms", name, time.Since(began).Seconds(), slowest, peace)
		if reply = sent[len(sent)-1].Reply(); reply.Says("nothing was") {
			b.Fatalf("%s gave:\n%s", name, reply)
		}
		return reply
	}
	during("100 charts", seats[2], slices.Repeat([]discordtest.Act{seats[2].Command("/chart")}, 100)...)
	file := during("an export", keeper, keeper.Command("/campaign export")).Files[0].Data
	elsewhere := keeper.In(bot.discord.Guild().Channel())
	during("an import", elsewhere, importing(elsewhere, file))
	seats[1].Run("/forget-me")
	during("forgetting", seats[1], seats[1].Button(seats[1].Offered("Forget me"), "Forget me"))
	keeper.Run("/campaign delete")
	during("a deletion", keeper, keeper.Button(keeper.Offered("Delete the campaign"), "Delete the campaign"))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(refused), "refusals")
	b.Logf("the export has %.1f MiB, from %.0f; %d of the other table's %d rolls were refused",
		float64(len(file))/(1<<20), float64(len(unpack(b, file)))/(1<<20), refused, rolls)
}
