package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"whisperer/internal/discord/discordtest"
)

func TestThreadPlaysItsChannelsCampaign(t *testing.T) {
	t.Parallel()
	_, at := newTable(t)
	thread := at.ada.Channel.Thread()
	at.run(at.ada.In(thread), `/sanity loss:1/1 reason:"a letter"`, "Ada Lane", "60 → 59")
	at.run(at.keeper.In(thread), `/call sanity loss:1/1 reason:"a parcel"`)
	at.bob.In(thread).Sees("a parcel")
	if count(at.bob, "a letter")+count(at.bob, "a parcel") > 0 {
		t.Errorf("the channel shows %v", at.bob.Messages())
	}
}

func TestPrivateThreadStaysOutOfOthersHistory(t *testing.T) {
	t.Parallel()
	_, at := newTable(t)
	at.run(at.ada.In(at.ada.Channel.Thread()), `/sanity loss:1/1 reason:"a letter"`, "60 → 59")
	at.run(at.ada.In(at.ada.Channel.PrivateThread()), `/sanity loss:1/1 reason:"a tryst"`, "59 → 58")
	at.run(at.ada, "/history", "a tryst")
	at.run(at.bob, "/history", "a letter")
	if count(at.bob, "a tryst") > 0 {
		t.Errorf("another player was shown %v", at.bob.Messages())
	}
}

func TestWhisperToClosedDMsWaitsInTheInbox(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	delusion := b.secret("The wallpaper is counting")
	at.ada.CloseDMs()
	at.run(at.keeper, fmt.Sprintf("/whisper delusion investigator:Ada text:%q", delusion))
	at.keeper.Press("Send anyway")
	at.keeper.DMs().Sees("/inbox")
	if at.ada.Knows(delusion) {
		t.Error("the whisper got through")
	}
	at.run(at.ada, "/inbox")
	if at.ada.Sees(delusion).Only == nil || at.bob.Knows(delusion) {
		t.Error("the table can see the whisper")
	}
}

func TestCardWaitsForAMissingPermission(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	at.keeper.Channel.Deny(discordtest.SendMessages)
	at.run(at.keeper, `/call sanity loss:1/1 reason:"a parcel"`)
	at.keeper.Sees("Send Messages")
	b.discord.Await("the post to be tried", func() bool { return b.discord.Calls(discordtest.Post) > 0 })
	at.keeper.Channel.Deny(0)
	at.bob.Sees("a parcel")
}

func TestRepeatedDeliveryRollsOnce(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	roll := at.ada.Command(`/sanity loss:1/1 reason:"a cold hand"`).Start()
	roll.Repeat()
	at.want(roll.Reply(), "60 → 59")
	roll.Repeat()
	b.stop()
	b.start()
	roll.Repeat()
	if san, cards := at.sheet(at.ada).SAN, count(at.bob, "a cold hand"); san != 59 || cards != 1 {
		t.Errorf("SAN = %d, on %d cards", san, cards)
	}
	at.run(at.keeper, "/undo investigator:Ada")
	if san := at.sheet(at.ada).SAN; san != 60 {
		t.Errorf("SAN = %d after one undo", san)
	}
}

func TestRacingPressesRollOnce(t *testing.T) {
	t.Parallel()
	_, at := newTable(t)
	at.run(at.keeper, "/call sanity loss:1/1")
	card := at.ada.Offered("Roll")
	click, rollFor := at.ada.Button(card, "Roll"), at.keeper.Button(card, "Ada Lane")

	notes := 0
	for _, press := range []*discordtest.Interaction{click.Start(), rollFor.Start(), click.Start()} {
		if reply := press.Reply(); reply.Only != nil && reply.Says("already") {
			notes++
		}
	}
	at.bob.Sees("1 of 2 rolled")
	if san := at.sheet(at.ada).SAN; san != 59 || notes != 2 {
		t.Errorf("SAN = %d, and %d presses got a private note", san, notes)
	}
}

func TestTypedTextPingsNobodyAndMasksNothing(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	eve := b.discord.User("eve").In(at.ada.Channel)
	at.run(eve, `/investigator create name:"[x](https://example.com)" stats:"POW 60 INT 70"`, `\[x\]`)
	reason := fmt.Sprintf("@everyone @here <@%s> <@&1>", at.keeper.ID)
	at.run(eve, fmt.Sprintf("/sanity loss:1/1 reason:%q", reason), "@everyone")
	at.run(at.keeper, fmt.Sprintf("/call sanity loss:1/1 who:Ada reason:%q", reason))

	if call := at.bob.Offered("Roll"); !slices.Equal(call.Pinged, []string{at.ada.ID}) {
		t.Errorf("the call pinged %v, want Ada alone", call.Pinged)
	}
	for _, m := range at.bob.Messages() {
		if slices.ContainsFunc(m.Pinged, func(who string) bool { return who != at.ada.ID }) {
			t.Errorf("%v were pinged by:\n%s", m.Pinged, m)
		}
		if m.Says("[x](") {
			t.Errorf("a link is masked in:\n%s", m)
		}
	}
}

func TestAbsurdLossIsRefusedInPrivate(t *testing.T) {
	t.Parallel()
	_, at := newTable(t)
	if reply := at.run(at.ada, "/sanity loss:1/9999999d10", "limit"); reply.Only == nil {
		t.Error("the refusal is public")
	}
}

func TestButtonInADMFindsItsCampaign(t *testing.T) {
	t.Parallel()
	b, first := newTable(t)
	second := b.seat("coc", b.discord.User("other keeper"), first.ada.User, first.bob.User)
	whisper := b.secret("The tide is coming up the stairs")
	first.run(first.keeper, fmt.Sprintf("/whisper truth investigator:Ada text:%q", whisper))
	second.run(second.keeper, `/whisper truth investigator:Ada text:"It is raining"`)
	dms := first.ada.DMs()
	dms.Sees("It is raining")

	dms.Button(dms.Sees(whisper), "Is this real?").Do()
	first.keeper.DMs().Sees("reality check")
	if san := second.sheet(second.ada).SAN; san != 60 || second.keeper.Knows(whisper) || len(second.keeper.DMs().Messages()) > 0 {
		t.Errorf("in the other campaign, SAN = %d and the Keeper has %v", san, second.keeper.DMs().Messages())
	}
}

// Anyone who sees a public reply can read the options of its command.
func TestSecretCreatureIsNotInAPublicCommand(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	creature := b.secret("Lurker under Leeds")
	at.run(at.keeper, fmt.Sprintf("/call sanity loss:1/1 who:Ada creature:%q", creature))
	at.ada.Press("Roll")
	at.run(at.keeper, fmt.Sprintf("/sanity loss:1/1 investigator:Bob creature:%q", creature))
	at.ada.Sees("Bob Hart loses 1")
	at.ada.Type("/sanity creature:Lur")
	at.run(at.ada, "/sheet")
	at.sheet(at.ada)
	if at.ada.Knows(creature) || at.bob.Knows(creature) {
		t.Error("a player can learn the creature's name")
	}
}

func TestLongHistoryIsAllReachable(t *testing.T) {
	t.Parallel()
	_, at := newTable(t)
	reason := func(i int) string { return fmt.Sprintf("omen%02d", i) + strings.Repeat("*", 74) }
	for i := range 60 {
		at.run(at.ada, "/sanity loss:0/0 reason:"+reason(i))
	}
	page := at.run(at.bob, "/history")
	all := page.String()
	for page.Offers("Older") {
		page = at.bob.Button(page, "Older").Do().Reply()
		all += page.String()
	}
	for i := range 60 {
		if !strings.Contains(all, reason(i)[:6]) {
			t.Errorf("no page shows roll %d", i)
		}
	}
}
