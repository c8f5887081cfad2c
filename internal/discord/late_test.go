package discord_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"whisperer/internal/chat"
	"whisperer/internal/discord/discordtest"
)

func TestReplayedInteractionsAreKnownToBeLate(t *testing.T) {
	t.Parallel()
	for _, options := range []discordtest.Options{
		{}, {Skew: 5 * time.Hour}, {Skew: -5 * time.Hour}, {Skew: -5 * time.Hour, UndatedGateway: true},
	} {
		t.Run(fmt.Sprint(options.Skew, options.UndatedGateway), func(t *testing.T) {
			t.Parallel()
			b := newBot(t, options)
			ages := make(chan time.Duration, 2)
			b.on(func(_ context.Context, req chat.Request, _ chat.Responder) { ages <- req.Age })
			b.start()
			b.discord.AwaitOnline()
			ping := b.ada.Command("/ping")

			for _, late := range []time.Duration{5 * time.Second, 11 * time.Second} {
				b.discord.Advance(24 * time.Hour)
				began := time.Now()
				for _, x := range b.discord.Replay(late, ping, ping) {
					// The upper bounds are true ages, so they hold on a machine of any speed.
					if age := <-ages; age <= 3*time.Second || age > late+time.Since(began)+time.Millisecond {
						t.Errorf("an interaction replayed %s late has the age %s", late, age)
					}
					if err := x.Wait(); !errors.Is(err, discordtest.ErrUnanswered) {
						t.Errorf("Wait = %v", err)
					}
				}
				began = time.Now()
				ping.Start()
				if age := <-ages; age > time.Since(began)+time.Millisecond {
					t.Errorf("a fresh interaction has the age %s", age)
				}
			}
		})
	}
}
