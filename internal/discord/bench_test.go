package discord_test

import (
	"context"
	"runtime"
	"testing"

	"github.com/bwmarrin/discordgo"

	"whisperer/internal/discord"
	"whisperer/internal/discord/discordtest"
)

// BenchmarkRoundTrip sets the client against discordgo alone, from a gateway
// event to its callback. Both figures include the stand-in's work.
func BenchmarkRoundTrip(b *testing.B) {
	b.Run("client", func(b *testing.B) {
		s := discordtest.New(b, discordtest.Options{Light: true})
		client, _ := discord.New(discord.Config{Token: discordtest.Token, APIURL: s.URL})
		ctx, stop := context.WithCancel(b.Context())
		done := make(chan error)
		x := &bot{handle: pong}
		go func() { done <- client.Run(ctx, commands(), x, x) }()
		s.AwaitOnline()
		drive(b, s)
		stop()
		if err := <-done; err != nil {
			b.Error(err)
		}
	})
	b.Run("discordgo", func(b *testing.B) {
		s := discordtest.New(b, discordtest.Options{Light: true})
		plain, _ := discordgo.New("Bot " + discordtest.Token)
		plain.Client = s.Client()
		plain.AddHandler(func(plain *discordgo.Session, i *discordgo.InteractionCreate) {
			_ = plain.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{
				Type: discordgo.InteractionResponseChannelMessageWithSource, Data: &discordgo.InteractionResponseData{Content: "pong"},
			})
		})
		if err := plain.Open(); err != nil {
			b.Fatal(err)
		}
		defer plain.Close()
		_, _ = plain.ApplicationCommandBulkOverwrite(discordtest.Application, "", []*discordgo.ApplicationCommand{{Name: "ping", Description: "Answers"}})
		drive(b, s)
	})
}

// drive keeps about 64 interactions in flight.
func drive(b *testing.B, s *discordtest.Server) {
	ping := s.User("ada").In(s.Guild().Channel()).Command("/ping")
	b.SetParallelism(max(64/runtime.GOMAXPROCS(0), 1))
	b.ReportAllocs()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			if err := ping.Start().Wait(); err != nil {
				b.Error(err)
			}
		}
	})
	b.StopTimer()
}
