package discord_test

import (
	"slices"
	"testing"
	"time"

	"whisperer/internal/discord/discordtest"
)

func TestRepliesReachTheirAudience(t *testing.T) {
	t.Parallel()
	b := online(t)
	bob := b.discord.User("bob").In(b.ada.Channel)
	x := b.receive(b.ada.Command("/ping"))
	first := card()
	first.Text, first.Pings, first.Tracked = "@everyone <@&5> <@"+b.ada.ID+"> <@"+bob.ID+">", []string{bob.ID}, true
	id, err := x.res.Send(t.Context(), first, false)
	must(t, err)
	_, err = x.res.Send(t.Context(), text("a secret"), true)
	must(t, err)
	lastID, err := x.res.Send(t.Context(), text("more"), false)
	must(t, err)

	seen := bob.Messages()
	if len(seen) != 2 || seen[0].ID != id || seen[1].ID != lastID || bob.Knows("secret") || !b.ada.Knows("secret") {
		t.Fatalf("bob sees %v", seen)
	}
	want := first.Text + "\nAda Lane\nA bout\nShe runs.\nSAN\n54\nRound 1\n[Next round]\n[End bout]\n[Entry]\n- Amnesia\nchart.png\n"
	if seen[0].String() != want || string(seen[0].Files[0].Data) != "pixels" {
		t.Errorf("the card shows:\n%s", seen[0])
	}
	if !slices.Equal(seen[0].Pinged, []string{bob.ID}) {
		t.Errorf("pinged %v, want only bob", seen[0].Pinged)
	}
}

func TestPrivateReplyInADMIsKept(t *testing.T) {
	t.Parallel()
	b := online(t)
	x := b.receive(b.ada.DMs().Command("/ping"))
	_, err := x.res.Send(t.Context(), text("a secret"), true)
	must(t, err)
	if x.Reply().Only != nil {
		t.Error("the reply is ephemeral")
	}
}

func TestDeferredReplyStaysPrivate(t *testing.T) {
	t.Parallel()
	b := online(t)
	x := b.receive(b.ada.Command("/ping"))
	must(t, x.res.Defer(t.Context()))
	if _, err := x.res.Send(t.Context(), text("too early"), false); err == nil {
		t.Error("a public reply was let into the placeholder")
	}
	if x.res.Defer(t.Context()) == nil {
		t.Error("deferred twice")
	}
	_, err := x.res.Send(t.Context(), card(), true)
	must(t, err)
	_, err = x.res.Send(t.Context(), text("for the table"), false)
	must(t, err)

	seen := b.ada.Messages()
	if len(seen) != 2 || seen[0].Only == nil || !seen[0].Says("A bout") || seen[1].Only != nil {
		t.Errorf("ada sees %+v", seen)
	}
}

func TestAnswersToAPress(t *testing.T) {
	t.Parallel()
	b := online(t)
	press := func() exchange {
		_, err := b.Post(t.Context(), b.ada.Channel.ID, card(), "")
		must(t, err)
		return b.receive(b.ada.Button(b.ada.Offered("Next round"), "Next round"))
	}

	x := press()
	must(t, x.res.Retire(t.Context()))
	if m := x.Reply(); len(m.Rows) != 0 || len(m.Embeds) != 1 || len(m.Files) != 1 {
		t.Errorf("retired to %+v", m)
	}
	x = press()
	must(t, x.res.Replace(t.Context(), text("over")))
	if m := x.Reply(); m.String() != "over\n" || m.ID != x.Message {
		t.Errorf("replaced by %+v", m)
	}
	x = press()
	must(t, x.res.Acknowledge(t.Context()))
	_, err := x.res.Send(t.Context(), text("aside"), true)
	must(t, err)
	if !x.Reply().Offers("Next round") || b.ada.Sees("aside").Only == nil {
		t.Errorf("ada sees %v", b.ada.Messages())
	}
}

func TestReplyOutlastsAPassingFault(t *testing.T) {
	t.Parallel()
	b := online(t)
	for _, fault := range []discordtest.Fault{
		{Status: 500},
		{Status: 502, HTML: true},
		{Status: 429, RetryAfter: 20 * time.Millisecond},
		{},
		{Status: 502, Applied: true},
		{Applied: true},
	} {
		seat := b.ada.In(b.guild.Channel())
		x := b.receive(seat.Command("/ping"))
		b.discord.Fail(discordtest.Callback, fault)
		m := card()
		m.Tracked = true
		id, err := x.res.Send(t.Context(), m, false)
		if seen := seat.Messages(); err != nil || len(seen) != 1 || seen[0].ID != id {
			t.Errorf("after %+v: Send = %q, %v, and ada sees %v", fault, id, err, seen)
		}
	}
}

func TestFailedReplyNamesNoToken(t *testing.T) {
	t.Parallel()
	b := online(t)
	for _, faults := range [][]discordtest.Fault{
		{{}, {}, {}, {}},
		{{Status: 429, RetryAfter: time.Minute}},
		{{Status: 404, Code: 10062}},
		{{Status: 400, Code: 40060}},
	} {
		x := b.receive(b.ada.Command("/ping"))
		b.discord.Fail(discordtest.Callback, faults...)
		_, err := x.res.Send(t.Context(), text("lost"), false)
		if err == nil {
			t.Fatalf("after %+v: Send succeeded", faults)
		}
		wantNoToken(t, err.Error())
	}
}
