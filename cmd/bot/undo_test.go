package main

import (
	"slices"
	"testing"

	"whisperer/internal/discord/discordtest"
)

const (
	tableRetraction  = "takes that back"
	playerRetraction = "takes back something you were told"
	redone           = "stands after all"
)

// trouble catches the next call of a route that holds a text. It returns a function that
// waits for that, and one that ends the trouble.
type trouble func(b *bot, route discordtest.Route, text string) (await, end func())

// troubles are the ways for a message to be possibly seen, but not known to be.
func troubles() map[string]trouble {
	return map[string]trouble{
		"not yet shown": func(b *bot, route discordtest.Route, text string) (func(), func()) {
			hold := b.discord.HoldCall(route, text)
			return hold.Await, hold.Release
		},
		"shown, answer on its way": func(b *bot, route discordtest.Route, text string) (func(), func()) {
			hold := b.discord.HoldAnswer(route, text)
			return hold.Await, hold.Release
		},
		"shown, answer lost": func(b *bot, route discordtest.Route, text string) (func(), func()) {
			stops := []func(){b.discord.FailAlways(route, text, discordtest.Fault{Status: 502, Applied: true})}
			if route == discordtest.Callback {
				stops = append(stops, b.discord.FailAlways(discordtest.Webhook, "", discordtest.Fault{Status: 502}))
			}
			return func() { b.awaitRow(`SELECT id FROM outbox WHERE state = 'unsure'`) }, func() {
				for _, stop := range stops {
					stop()
				}
			}
		},
		"shown, then a kill": func(b *bot, route discordtest.Route, text string) (func(), func()) {
			return b.discord.HoldAnswer(route, text).Await, func() {
				b.kill()
				b.start()
			}
		},
	}
}

// eachTrouble runs a test at a new table for each trouble.
func eachTrouble(t *testing.T, test func(*testing.T, *bot, table, trouble)) {
	t.Parallel()
	for name, trouble := range troubles() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, at := newTable(t)
			b.awaitEmptyOutbox()
			test(t, b, at, trouble)
		})
	}
}

// wantInOrder requires the seat to see each text first in a later message than the one before.
func (at table) wantInOrder(seat discordtest.Seat, texts ...string) {
	at.tb.Helper()
	seen, last := seat.Messages(), -1
	for _, text := range texts {
		i := slices.IndexFunc(seen, func(m discordtest.Message) bool { return m.Says(text) })
		if i <= last {
			at.tb.Fatalf("want %q in that order, in:\n%v", texts, seen)
		}
		last = i
	}
}

func TestUndoRetractsAReplyOnItsWay(t *testing.T) {
	eachTrouble(t, func(t *testing.T, b *bot, at table, trouble trouble) {
		await, end := trouble(b, discordtest.Callback, "Loss 1/1")
		at.ada.Command("/sanity loss:1/1 reason:omen").Start()
		await()
		undone := at.run(at.keeper, "/undo", "Undone")
		end()
		b.awaitEmptyOutbox()
		at.wantInOrder(at.bob, "Loss 1/1", tableRetraction)
		at.run(at.bob, "/history", "omen", "(undone)")

		at.keeper.Button(undone, "Redo").Do()
		b.awaitEmptyOutbox()
		at.wantInOrder(at.bob, tableRetraction, redone)
		if san, cards := at.sheet(at.ada).SAN, count(at.bob, "Loss 1/1"); san != 59 || cards != 1 {
			t.Errorf("SAN = %d, on %d cards", san, cards)
		}
	})
}

func TestUndoRetractsAWhisperOnItsWay(t *testing.T) {
	eachTrouble(t, func(t *testing.T, b *bot, at table, trouble trouble) {
		await, end := trouble(b, discordtest.Post, "Only Ada Lane notices")
		at.run(at.keeper, "/whisper truth investigator:Ada text:"+b.secret("footsteps"))
		await()
		undone := at.run(at.keeper, "/undo", "Undone")
		end()
		b.awaitEmptyOutbox()
		dms := at.ada.DMs()
		at.wantInOrder(dms, "Only Ada Lane notices", playerRetraction)
		at.run(at.ada, "/history", "footsteps", "(undone)")
		if answer := dms.Button(dms.Offered("Is this real?"), "Is this real?").Do().Reply(); answer.Says("🎲") {
			t.Errorf("the undone whisper was checked:\n%s", answer)
		}

		at.keeper.Button(undone, "Redo").Do()
		b.awaitEmptyOutbox()
		at.wantInOrder(dms, playerRetraction, redone)
		at.run(at.ada, "/inbox")
		at.ada.Sees("Only Ada Lane notices")
		if n := count(dms, "Only Ada Lane notices"); n != 1 || at.bob.Knows("footsteps") {
			t.Errorf("the whisper arrived %d times, and Bob knows of it: %t", n, at.bob.Knows("footsteps"))
		}
	})
}

func TestUndoRetractsAPostOnItsWay(t *testing.T) {
	eachTrouble(t, func(t *testing.T, b *bot, at table, trouble trouble) {
		await, end := trouble(b, discordtest.Post, "Only Roll is for players")
		at.run(at.keeper, "/call sanity loss:1/1 reason:parcel")
		await()
		undone := at.run(at.keeper, "/undo", "Undone")
		end()
		b.awaitEmptyOutbox()
		at.wantInOrder(at.bob, "The Keeper calls", tableRetraction)
		// Its buttons stay only if Discord never said which message it is.
		if card := at.bob.Sees("The Keeper calls"); len(card.Controls()) > 0 {
			at.want(at.bob.Button(card, "Roll").Do().Reply(), "closed")
		}
		at.run(at.bob, "/history", "parcel", "(undone)")

		at.keeper.Button(undone, "Redo").Do()
		b.awaitEmptyOutbox()
		at.wantInOrder(at.bob, tableRetraction, redone)
		at.want(at.ada.Press("Roll").Reply(), shift(60, 59))
	})
}

func TestRedoBeforeACardLandsLeavesItPlayable(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	hold := b.discord.HoldCall(discordtest.Post, "Only Roll is for players")
	at.run(at.keeper, "/call sanity loss:1/1")
	hold.Await()
	at.keeper.Button(at.run(at.keeper, "/undo"), "Redo").Do()
	hold.Release()
	b.awaitEmptyOutbox()
	at.wantInOrder(at.bob, "The Keeper calls", tableRetraction, redone)
	if !slices.ContainsFunc(at.ada.Messages(), func(m discordtest.Message) bool { return m.Offers("Roll") }) {
		t.Fatalf("the call stands, and no card has its buttons:\n%v", at.ada.Messages())
	}
	at.want(at.ada.Press("Roll").Reply(), shift(60, 59))
}

func TestUndoOfWhatWasNeverSentLeavesNoSign(t *testing.T) {
	t.Parallel()
	for name, line := range map[string]string{
		"whisper": "/whisper truth investigator:Ada text:", "post": "/sanity investigator:Ada loss:1/1 reason:",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, at := newTable(t)
			hold := b.discord.HoldCall(discordtest.Post, "ahead")
			at.run(at.keeper, line+"ahead")
			hold.Await()
			at.run(at.keeper, line+b.secret("behind"))
			undone := at.run(at.keeper, "/undo", "behind")
			hold.Release()
			b.awaitEmptyOutbox()
			at.run(at.ada, "/history", "ahead")
			at.run(at.ada, "/inbox")
			if at.ada.Knows("behind") || at.ada.Knows("The Keeper takes") {
				t.Errorf("Ada sees %v and %v", at.ada.Messages(), at.ada.DMs().Messages())
			}

			at.keeper.Button(undone, "Redo").Do()
			b.awaitEmptyOutbox()
			if n := count(at.ada, "behind") + count(at.ada.DMs(), "behind"); n != 1 {
				t.Errorf("after the redo, Ada sees it %d times", n)
			}
		})
	}
}
