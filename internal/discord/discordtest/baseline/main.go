// Command baseline is the benchmarks' yardstick: a discordgo bot that answers
// every command with one word and stores nothing. It runs only on the stand-in
// at DISCORD_API_URL.
package main

import (
	"log"
	"net/http"
	"os"

	"github.com/bwmarrin/discordgo"
)

func main() {
	origin := os.Getenv("DISCORD_API_URL")
	if origin == "" {
		log.Fatal("set DISCORD_API_URL to the stand-in's address")
	}
	discordgo.EndpointAPI = origin + "/api/v" + discordgo.APIVersion + "/"
	discordgo.EndpointGateway = discordgo.EndpointAPI + "gateway"
	discordgo.EndpointApplications = discordgo.EndpointAPI + "applications"

	s, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		log.Fatal(err)
	}
	// The library's defaults would slow it down, and flatter the bot.
	s.StateEnabled, s.Identify.Intents = false, discordgo.IntentsGuilds
	s.Client.Transport = &http.Transport{MaxIdleConnsPerHost: 128}
	s.AddHandler(answer)
	if err := s.Open(); err != nil {
		log.Fatal(err)
	}
	commands := []*discordgo.ApplicationCommand{{Name: "ping", Description: "Do nothing"}}
	if _, err := s.ApplicationCommandBulkOverwrite(s.State.User.ID, "", commands); err != nil {
		log.Fatal(err)
	}
	select {}
}

func answer(s *discordgo.Session, i *discordgo.InteractionCreate) {
	err := s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{Content: "pong"},
	})
	if err != nil {
		log.Print(err)
	}
}
