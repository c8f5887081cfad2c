package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"whisperer/internal/discord/discordtest"
)

// move is a roll that costs a player 1 SAN, or a whisper to them.
type move struct {
	act     discordtest.Act
	player  discordtest.Seat
	whisper bool
	// text is in this move's message and in no other.
	text string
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
// is too little to drive anyone insane.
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
	}
	chance.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}

// killDuring keeps 16 moves in flight, kills the bot part of the way through,
// and returns the moves that were sent.
func (b *bot) killDuring(moves []move, chance *rand.Rand) []move {
	const inFlight = 16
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
		60 - (SELECT count(*) FROM entries WHERE campaign_id = i.campaign_id AND actor_id = i.player_id AND action = '/sanity')`
	if names := b.query(astray); len(names) > 0 {
		b.tb.Fatalf("the SAN of %q is not what their rolls left", names)
	}
	return stored
}

// wantShown requires every stored move, and no other, to have reached its
// audience. A whisper arrives once. A card is posted again if the kill came
// between its reply and the record of that.
func (b *bot) wantShown(moves []move, stored map[string]bool) {
	b.tb.Helper()
	var whispers, rescued, again int
	for _, m := range moves {
		audience, least, most := m.player, 1, 2
		if m.whisper {
			audience, most = m.player.DMs(), 1
		}
		if !stored[m.sent.ID] {
			least, most = 0, 0
		}
		n := count(audience, m.text)
		switch {
		case n < least || n > most:
			b.tb.Errorf("%s shows %d times, want %d to %d", m.text, n, least, most)
		case m.whisper:
			whispers += n
		case n == 2:
			again++
		case n == 1 && !answered(m.sent):
			rescued++
		}
	}
	b.tb.Logf("%d moves sent, %d whispers delivered, %d unanswered rolls posted after a restart, %d cards shown twice",
		len(moves), whispers, rescued, again)
}
