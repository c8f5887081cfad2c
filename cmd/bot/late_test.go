package main

import (
	"fmt"
	"testing"
	"time"

	"whisperer/internal/discord/discordtest"
)

func TestLateRequestsAreDroppedButForTheXCard(t *testing.T) {
	t.Parallel()
	for _, options := range []discordtest.Options{
		{}, {Skew: time.Hour}, {Skew: -time.Hour}, {Skew: -11 * time.Second}, {Skew: -time.Hour, UndatedGateway: true},
	} {
		t.Run(fmt.Sprint(options.Skew, " undated ", options.UndatedGateway), func(t *testing.T) {
			t.Parallel()
			w := watch(newBot(t, options))
			at := w.seatStrangers()
			at.run(at.keeper, "/call sanity loss:2/2 who:Bob")
			call := at.bob.Offered("Roll")
			entries := w.number(`SELECT count(*) FROM entries`)

			w.discord.Replay(11*time.Second,
				at.ada.Command("/sanity loss:4/4"), at.bob.Button(call, "Roll"),
				at.keeper.Command("/whisper truth investigator:Ada text:"+w.secret("stale")), at.keeper.Command("/undo"))
			for _, command := range []string{"/sanity", "roll-sanity", "/whisper truth", "/undo"} {
				w.awaitMetric(fmt.Sprintf(`whisperer_request_duration_seconds_count{command=%q}`, command), 1)
			}
			if added := w.number(`SELECT count(*) FROM entries`) - entries; added != 0 {
				t.Errorf("%d late requests were applied", added)
			}
			at.run(at.ada, "/sanity loss:4/4", shift(60, 56))
			at.want(at.bob.Button(call, "Roll").Do().Reply(), shift(60, 58))

			w.discord.Replay(11*time.Second, at.ada.Command("/safety x"))
			at.bob.Sees("raised the X-card")
			at.run(at.bob, "/sanity loss:1/1", "Play is paused")
			w.awaitEmptyOutbox()
			if n := count(at.bob, "raised the X-card"); n != 1 || at.ada.Knows("stale") {
				t.Errorf("the X-card shows %d times, and Ada's DMs hold %v", n, at.ada.DMs().Messages())
			}
		})
	}
}
