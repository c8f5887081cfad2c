package discord_test

import (
	"errors"
	"testing"
	"time"

	"whisperer/internal/chat"
	"whisperer/internal/discord"
	"whisperer/internal/discord/discordtest"
)

// successor returns a client that has never connected, as after a restart.
func (b *bot) successor() *discord.Client {
	client, err := discord.New(discord.Config{Token: discordtest.Token, APIURL: b.discord.URL})
	must(b.t, err)
	return client
}

func wantGone(t *testing.T, client *discord.Client, receipt, when string) {
	t.Helper()
	id, err := client.Original(t.Context(), receipt)
	if !errors.Is(err, chat.ErrGone) {
		t.Fatalf("%s: Original = %q, %v", when, id, err)
	}
	wantNoToken(t, err.Error())
}

func TestOriginalFindsOnlyARealReply(t *testing.T) {
	t.Parallel()
	b := online(t)
	next := b.successor()
	x := b.receive(b.ada.Command("/ping"))
	wantGone(t, next, "", "with no receipt")
	wantGone(t, next, x.Receipt, "before any reply")
	must(t, x.res.Defer(t.Context()))
	wantGone(t, next, x.Receipt, "with a placeholder")

	_, err := x.res.Send(t.Context(), text("done"), true)
	must(t, err)
	if id, err := next.Original(t.Context(), x.Receipt); err != nil || id != x.Reply().ID {
		t.Errorf("Original = %q, %v", id, err)
	}

	b.discord.Advance(16 * time.Minute)
	wantGone(t, next, x.Receipt, "with an expired token")
	_, err = next.Post(t.Context(), b.ada.Channel.ID, text("not held up"), "")
	must(t, err)
}

func TestOriginalsOtherFailuresAreNotFinal(t *testing.T) {
	t.Parallel()
	b := online(t)
	x := b.receive(b.ada.Command("/ping"))
	for _, fault := range []discordtest.Fault{
		{}, {Status: 500}, {Status: 429}, {Status: 404, HTML: true}, {Status: 403, Code: 50001}, {Status: 400, Code: 50035},
	} {
		stop := b.discord.FailAlways(discordtest.Webhook, "", fault)
		_, err := b.Original(t.Context(), x.Receipt)
		stop()
		if err == nil || errors.Is(err, chat.ErrGone) || errors.Is(err, chat.ErrForbidden) || errors.Is(err, chat.ErrRejected) {
			t.Fatalf("after %+v: Original = %v", fault, err)
		}
		wantNoToken(t, err.Error())
	}
}

func TestOriginalOfAReplyInFlight(t *testing.T) {
	t.Parallel()
	b := online(t)
	for shown, hold := range map[bool]func(discordtest.Route, string) *discordtest.Hold{
		false: b.discord.HoldCall, true: b.discord.HoldAnswer,
	} {
		held := hold(discordtest.Callback, "she runs")
		x := b.receive(b.ada.Command("/ping"))
		sent := make(chan error, 1)
		go func() {
			_, err := x.res.Send(t.Context(), card(), false)
			sent <- err
		}()
		held.Await()
		if _, err := b.Original(t.Context(), x.Receipt); (err == nil) != shown || len(sent) > 0 {
			t.Errorf("shown = %t: Original = %v, and %d sends returned", shown, err, len(sent))
		}
		held.Release()
		must(t, <-sent)
		if id, err := b.Original(t.Context(), x.Receipt); err != nil || id != x.Reply().ID {
			t.Errorf("Original = %q, %v", id, err)
		}
	}
}
