package main

import (
	"encoding/json"
	"fmt"
	"testing"

	"whisperer/internal/discord/discordtest"
)

const (
	cocStats   = "STR 50 CON 60 SIZ 50 DEX 60 APP 50 POW 60 INT 70 EDU 70 Luck 50 Spot Hidden 55"
	trailStats = "Stability 8, Sanity 7, Health 9, Athletics 6, Library Use 2"
)

// table is a campaign in a channel of its own. Ada plays Ada Lane, and Bob
// plays Bob Hart.
type table struct {
	tb               testing.TB
	keeper, ada, bob discordtest.Seat
}

// newTable starts a bot, and seats a Call of Cthulhu campaign at it.
func newTable(t *testing.T) (*bot, table) {
	t.Helper()
	b := newBot(t, discordtest.Options{})
	b.start()
	return b, b.seat("coc", b.discord.User("keeper"), b.discord.User("ada"), b.discord.User("bob"))
}

// seat sets up a campaign on a new server.
func (b *bot) seat(system string, keeper, ada, bob *discordtest.User) table {
	b.tb.Helper()
	return b.seatAt(b.discord.Guild().Channel(), system, keeper, ada, bob)
}

// seatIn sets up a Call of Cthulhu campaign in a channel, for three new users.
func (b *bot) seatIn(channel *discordtest.Channel) table {
	b.tb.Helper()
	return b.seatAt(channel, "coc", b.discord.User("keeper"), b.discord.User("ada"), b.discord.User("bob"))
}

func (b *bot) seatAt(channel *discordtest.Channel, system string, keeper, ada, bob *discordtest.User) table {
	b.tb.Helper()
	at := table{b.tb, keeper.In(channel), ada.In(channel), bob.In(channel)}
	stats := map[string]string{"coc": cocStats, "trail": trailStats}[system]
	at.run(at.keeper, `/campaign create name:"Arkham nights" system:`+system, "Arkham nights")
	at.run(at.ada, fmt.Sprintf(`/investigator create name:"Ada Lane" stats:%q`, stats), "Ada Lane")
	at.run(at.bob, fmt.Sprintf(`/investigator create name:"Bob Hart" stats:%q`, stats), "Bob Hart")
	return at
}

// in returns the same people in another channel.
func (at table) in(channel *discordtest.Channel) table {
	return table{at.tb, at.keeper.In(channel), at.ada.In(channel), at.bob.In(channel)}
}

// run runs a command, and requires its reply to say each of the texts.
func (at table) run(seat discordtest.Seat, line string, texts ...string) discordtest.Message {
	at.tb.Helper()
	reply := seat.Run(line).Reply()
	at.want(reply, texts...)
	return reply
}

func (at table) want(m discordtest.Message, texts ...string) {
	at.tb.Helper()
	for _, text := range texts {
		if !m.Says(text) {
			at.tb.Fatalf("want %q in:\n%s", text, m)
		}
	}
}

// sheet is the part of an investigator's export that the tests read.
type sheet struct {
	SAN       int
	Insanity  string
	Bout      *struct{ Round, Rounds int }
	Condition string
	Abilities map[string]struct{ Rating, Pool int }
}

// sheet returns the player's investigator as the bot has stored it.
func (at table) sheet(player discordtest.Seat) (s sheet) {
	at.tb.Helper()
	export := at.run(player, "/investigator export", ".json")
	if err := json.Unmarshal(export.Files[0].Data, &s); err != nil {
		at.tb.Fatal(err)
	}
	return s
}

// count returns how many of the messages that the seat sees say the text.
func count(seat discordtest.Seat, text string) int { return saying(seat.Messages(), text) }

func saying(messages []discordtest.Message, text string) (n int) {
	for _, m := range messages {
		if m.Says(text) {
			n++
		}
	}
	return n
}
