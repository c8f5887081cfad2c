package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"whisperer/internal/discord/discordtest"
)

// move is a roll, or a whisper to a player.
type move struct {
	act     discordtest.Act
	player  discordtest.Seat
	whisper bool
	// text is in this move's message and in no other.
	text string
	// bout, if set, is in the second card that the move makes, and in no other.
	bout string
	sent *discordtest.Interaction
}

func TestKillUnderLoadLosesNothing(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	chance := rand.New(rand.NewPCG(1, 2))
	var all, last []move
	for round := range rounds(4, 200) {
		b.start()
		// Most kills also catch the bot still mending the last one.
		if round%5 == 0 {
			b.awaitEmptyOutbox()
		}
		for _, m := range last {
			m.sent.Repeat()
		}
		last = b.killDuring(b.moves(round, chance), chance)
		all = append(all, last...)
		b.wantSoundDatabase()
		b.wantStoredOnce(all)
	}

	b.start()
	b.awaitEmptyOutbox()
	stored := b.wantStoredOnce(all)
	b.wantShown(all, stored)
	b.stop()
}

// moves seats three tables and returns an evening's play at each, shuffled. It
// is too little to drive Ada or Bob insane.
func (b *bot) moves(round int, chance *rand.Rand) (moves []move) {
	for range 3 {
		at := b.seatStrangers()
		for name, player := range map[string]discordtest.Seat{"Ada": at.ada, "Bob": at.bob} {
			for i := range 12 {
				m := move{player: player, whisper: i < 2, text: fmt.Sprintf("omen%dx%dx", round, len(moves))}
				if m.whisper {
					m.act = at.keeper.Command(fmt.Sprintf("/whisper truth investigator:%s text:%s", name, b.secret(m.text)))
				} else {
					m.act = player.Command("/sanity loss:1/1 reason:" + m.text)
				}
				moves = append(moves, m)
			}
		}
		moves = append(moves, b.guestMoves(at)...)
	}
	chance.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}

// guestMoves seats more players. Some are to start a bout, and the others to answer a call.
func (b *bot) guestMoves(at table) (moves []move) {
	names := []string{"Cora", "Dora", "Enoch", "Finn", "Gale", "Hugh", "Iris", "Jude"}
	guests := b.seatGuests(at, names)
	at.run(at.keeper, fmt.Sprintf("/call sanity loss:1/1 who:%q", strings.Join(names[:4], ", ")))
	call := at.ada.Offered("Roll")
	for i, guest := range guests {
		m := move{player: guest, text: names[i] + " loses", act: guest.Button(call, "Roll")}
		if i >= 4 {
			m.act, m.bout = guest.Command("/sanity loss:20/20"), names[i]+": "
		}
		moves = append(moves, m)
	}
	return moves
}

// seatGuests gives a new user an investigator of each name.
func (b *bot) seatGuests(at table, names []string) (guests []discordtest.Seat) {
	b.tb.Helper()
	for _, name := range names {
		guest := b.discord.User(name).In(at.keeper.Channel)
		at.run(guest, fmt.Sprintf("/investigator create name:%s stats:%q", name, cocStats), name)
		guests = append(guests, guest)
	}
	return guests
}

// killDuring keeps 64 moves in flight, kills the bot part of the way through,
// and returns the moves that were sent.
func (b *bot) killDuring(moves []move, chance *rand.Rand) []move {
	const inFlight = 64
	moves = moves[:inFlight+chance.IntN(len(moves)-inFlight)]
	for i := range moves {
		if i >= inFlight {
			check(b.tb, moves[i-inFlight].sent.Wait())
		}
		moves[i].sent = moves[i].act.Start()
	}
	time.Sleep(time.Duration(chance.IntN(3000)) * time.Microsecond)
	b.kill()
	return moves
}

// wantStoredOnce requires every move that was shown to be in the journal, none
// to be there twice, and every sheet to agree with it. It returns the ids there.
func (b *bot) wantStoredOnce(moves []move) map[string]bool {
	b.tb.Helper()
	shown := slices.DeleteFunc(slices.Clone(moves), func(m move) bool { return !answered(m.sent) })
	stored := map[string]bool{}
	for _, id := range b.query(`SELECT token FROM entries`) {
		if stored[id] {
			b.tb.Fatalf("request %s was applied twice", id)
		}
		stored[id] = true
	}
	for _, m := range shown {
		if !stored[m.sent.ID] && m.sent.Reply().Says(m.text) {
			b.tb.Fatalf("this was shown and is not stored:\n%s", m.sent.Reply())
		}
	}
	const astray = `SELECT name FROM investigators i WHERE CAST(document AS TEXT) ->> '$.coc.sanity.san' IS NOT
		60 - (SELECT total(iif(action = '/sanity' AND i.number > 2, 20, 1)) FROM entries
			WHERE campaign_id = i.campaign_id AND actor_id = i.player_id AND action IN ('/sanity', 'roll-sanity'))`
	if names := b.query(astray); len(names) > 0 {
		b.tb.Fatalf("the SAN of %q is not what their rolls left", names)
	}
	return stored
}

// wantShown requires every stored move, and no other, to have reached its audience once.
func (b *bot) wantShown(moves []move, stored map[string]bool) {
	b.tb.Helper()
	rescued := 0
	for _, m := range moves {
		audience, want := m.player, 0
		if m.whisper {
			audience = m.player.DMs()
		}
		if stored[m.sent.ID] {
			if want = 1; !answered(m.sent) {
				rescued++
			}
		}
		if n := count(audience, m.text); n != want {
			b.tb.Errorf("%s shows %d times, want %d", m.text, n, want)
		}
		if n := count(audience, m.bout); m.bout != "" && n != want {
			b.tb.Errorf("the bout of %s shows %d times, want %d", m.bout, n, want)
		}
	}
	b.tb.Logf("%d moves sent, %d stored but unanswered", len(moves), rescued)
}

func TestKillAtEachCardOfABoutShowsNoneTwice(t *testing.T) {
	t.Parallel()
	const roll, bout = "Loss 20/20", "round 1 of"
	for name, tc := range map[string]struct {
		private bool
		route   discordtest.Route
		text    string
	}{
		"the roll": {false, discordtest.Callback, roll}, "the bout": {false, discordtest.Post, "no SAN can be lost"},
		"the roll in a private thread": {true, discordtest.Callback, roll}, "the bout in a private thread": {true, discordtest.Post, "no SAN can be lost"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, at := newTable(t)
			if tc.private {
				at = at.in(at.ada.Channel.PrivateThread())
			}
			hold := b.discord.HoldAnswer(tc.route, tc.text)
			at.ada.Command("/sanity loss:20/20").Start()
			hold.Await()
			b.kill()
			b.start()
			b.awaitEmptyOutbox()
			if rolls, bouts := count(at.ada, roll), count(at.ada, bout); rolls != 1 || bouts != 1 {
				t.Fatalf("the roll shows %d times, and the bout %d", rolls, bouts)
			}

			at.run(at.keeper, "/bout end investigator:Ada")
			b.awaitEmptyOutbox()
			if card := at.ada.Sees(bout); len(card.Controls()) > 0 {
				t.Errorf("the bout is over, and its card has buttons:\n%s", card)
			}
		})
	}
}

func TestKillWhileAReplyIsOnItsWayShowsItOnce(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	hold := b.discord.HoldCall(discordtest.Callback, "omen")
	roll := at.ada.Command("/sanity loss:1/1 reason:omen").Start()
	hold.Await()
	b.kill()
	hold.Release()
	check(t, roll.Wait())
	// A failed look-up says nothing about the reply.
	b.discord.Fail(discordtest.Webhook, discordtest.Fault{Status: 500}, discordtest.Fault{Status: 429, RetryAfter: time.Millisecond})
	b.start()
	b.awaitEmptyOutbox()
	if n := count(at.bob, "omen"); n != 1 {
		t.Errorf("the roll shows %d times", n)
	}
}

func TestReplyWithNoAcknowledgementIsNotPostedAgain(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*discordtest.Server){
		"none comes": func(s *discordtest.Server) { s.HoldAnswer(discordtest.Callback, "lantern7") },
		"each is lost": func(s *discordtest.Server) {
			s.FailAlways(discordtest.Callback, "lantern7", discordtest.Fault{Applied: true})
		},
		"the retry is too late": func(s *discordtest.Server) {
			s.Fail(discordtest.Callback, discordtest.Fault{Status: 502, Applied: true}, discordtest.Fault{Status: 404, Code: 10062})
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, at := newTable(t)
			lose(b.discord)
			at.run(at.ada, "/sanity loss:20/20 reason:lantern7", "lantern7")
			b.awaitEmptyOutbox()
			at.wantInOrder(at.bob, "lantern7", "round 1 of")
			if rolls, bouts := count(at.bob, "lantern7"), count(at.bob, "round 1 of"); rolls != 1 || bouts != 1 {
				t.Errorf("the roll shows %d times, and the bout %d", rolls, bouts)
			}
		})
	}
}
