package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"whisperer/internal/chat"
	"whisperer/internal/discord/discordtest"
	"whisperer/internal/game"
)

// playUntil has rolls made at a table until done reports true, and requires that none is
// refused. Each is by a new user, since one alone would be held to a rate.
func (b *bot) playUntil(at table, what string, done func() bool) {
	b.tb.Helper()
	b.discord.Await(what, func() bool {
		at.run(b.discord.User("guest").In(at.keeper.Channel), "/roll dice:1d6", "🎲")
		time.Sleep(20 * time.Millisecond)
		return done()
	})
}

// playDuring does an act, plays at another table until its reply has come, and returns that.
func (b *bot) playDuring(other table, seat discordtest.Seat, act discordtest.Act) discordtest.Message {
	b.tb.Helper()
	x := act.Start()
	b.playUntil(other, "a reply", func() bool { return answered(x) && !isWaiting(seat) })
	return x.Reply()
}

func isWaiting(seat discordtest.Seat) bool {
	return slices.ContainsFunc(seat.Messages(), func(m discordtest.Message) bool { return m.Thinking })
}

// longSession returns a file in which Bob has made so many rolls since a change to both
// investigators. The first few of them changed his sheet.
func (at table) longSession(rolls, changes int) []byte {
	at.tb.Helper()
	at.run(at.ada, "/sanity loss:1/1")
	at.run(at.bob, "/sanity loss:1/1")
	at.run(at.keeper, "/time new-day")
	at.run(at.bob, "/sanity loss:1/1")
	a := at.export()
	entries := a.records("entry")
	_, roll, _ := strings.Cut(entries[len(entries)-1], ",") // The token comes first.
	bob := strings.TrimPrefix(a.records("investigator")[1], `{"investigator":`)
	return a.pack(at.tb, func(w io.Writer) {
		for i := 1; i <= rolls; i++ {
			fmt.Fprintf(w, `{"entry":{"token":%d,%s`, i, roll)
		}
		for i := 1; i <= changes; i++ {
			fmt.Fprintf(w, `{"image":{"entry":%d,"subject":"investigator/2","before":%s}`+"\n", len(entries)+i, strings.TrimSpace(bob))
		}
	})
}

// This test has the machine to itself, so that only the bot can be to blame for a refusal.
func TestHugeCampaignHoldsUpNoOtherTable(t *testing.T) {
	b, other := newTable(t)
	small := b.seatStrangers()
	file := small.longSession(rounds(8000, 300_000), game.MaxUndone/2-10)
	huge := small.in(b.discord.Guild().Channel())
	meanwhile := func(act discordtest.Act) discordtest.Message { return b.playDuring(other, huge.keeper, act) }

	huge.want(meanwhile(importing(huge.keeper, file)), "is unpacked")
	huge.want(meanwhile(huge.keeper.Command("/campaign export")), "packed for the journey")

	offer := meanwhile(huge.keeper.Command("/undo investigator:Ada"))
	huge.want(offer, "Later entries depend")
	huge.want(meanwhile(huge.keeper.Button(offer, offer.Controls()[0].Label)), "Undone")
	meanwhile(huge.keeper.Button(huge.keeper.Offered("Redo"), "Redo"))
	if san := huge.sheet(huge.bob).SAN; san != 58 {
		t.Errorf("SAN = %d after the redo", san)
	}

	var recaps []*discordtest.Interaction
	for range 20 {
		recaps = append(recaps, huge.ada.Command("/recap").Start())
	}
	b.playUntil(other, "the recaps", func() bool { return answered(recaps[len(recaps)-1]) })
	if reply := meanwhile(huge.keeper.Command("/session end")); reply.Says("nothing was") {
		t.Errorf("the session cannot be ended:\n%s", reply)
	}

	huge.run(huge.keeper, "/campaign delete")
	huge.want(meanwhile(huge.keeper.Button(huge.keeper.Offered("Delete the campaign"), "Delete the campaign")), "is deleted")
}

func TestHundredChartsHoldUpNoOtherTable(t *testing.T) {
	b, other := newTable(t)
	small := b.seatStrangers()
	busy := small.bring(small.longSession(rounds(300, 30_000), 0), b.discord.Guild().Channel())
	other.run(other.ada, "/sanity loss:1/1")

	// The first chart stays on its way, so the others cannot end before the other table has played.
	hold := b.discord.HoldCall(discordtest.Webhook, "")
	var charts []*discordtest.Interaction
	for range 100 {
		charts = append(charts, b.discord.User("guest").In(busy.keeper.Channel).Command("/chart").Start())
	}
	hold.Await()
	for _, x := range charts {
		check(t, x.Wait())
	}
	other.run(other.ada, "/chart", "60 → 59")
	busy.run(busy.ada, "/sanity loss:1/1", "loses 1 SAN")

	before := b.discord.Calls(discordtest.Webhook)
	hold.Release()
	b.playUntil(other, "the charts", func() bool { return b.discord.Calls(discordtest.Webhook) >= before+len(charts)-1 })
	for _, x := range charts {
		if reply := x.Reply(); len(reply.Files) == 0 && !reply.Says("Try again") {
			t.Fatalf("a chart was neither drawn nor refused:\n%s", reply)
		}
	}
}

func TestFewUploadsAreFetchedAtOnce(t *testing.T) {
	t.Parallel()
	file := make([]byte, chat.MaxUpload)
	for name, tc := range map[string]struct{ users, atOnce int }{"one user": {1, 1}, "many users": {100, game.MaxSlow}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, other := newTable(t)
			var users []*discordtest.User
			for range tc.users {
				users = append(users, b.discord.User("uploader"))
			}
			var holds []*discordtest.Hold
			var uploads []*discordtest.Interaction
			for i := range rounds(30, 100) {
				holds = append(holds, b.discord.HoldAnswer(discordtest.Download, ""))
				uploads = append(uploads, importing(users[i%len(users)].In(b.discord.Guild().Channel()), file).Start())
			}
			for _, x := range uploads {
				check(t, x.Wait())
			}
			holds[tc.atOnce-1].Await()
			other.run(other.ada, "/sanity loss:1/1", shift(60, 59))
			if n := b.discord.Calls(discordtest.Download); n != tc.atOnce {
				t.Errorf("%d files are being fetched, want %d", n, tc.atOnce)
			}

			for _, hold := range holds {
				hold.Release()
			}
			for _, x := range uploads {
				other.want(x.Reply(), "not a campaign file")
			}
		})
	}
}
