package main

import (
	"strings"
	"testing"

	"whisperer/internal/discord/discordtest"
)

func TestLaunchSaysWhichSettingsToMend(t *testing.T) {
	t.Parallel()
	const (
		endpoint  = "clear Interactions Endpoint URL on the General Information page"
		codeGrant = "turn off Requires OAuth2 Code Grant on the Bot page"
		scope     = "add the bot scope to Guild Install under Default Install Settings on the Installation page"
		install   = "tick Guild Install under Installation Contexts on the Installation page"
		address   = "https://example.test/hook"
	)
	for name, tc := range map[string]struct {
		settings discordtest.Settings
		want     []string
	}{
		"all is well":       {},
		"a new application": {discordtest.Settings{CommandsOnlyLink: true}, []string{scope}},
		"an endpoint":       {discordtest.Settings{Endpoint: address}, []string{endpoint}},
		"several":           {discordtest.Settings{CodeGrant: true, NoGuildInstall: true}, []string{codeGrant, install}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t, discordtest.Options{Settings: tc.settings})
			b.secret(address)
			b.start()
			log := b.log()
			if got := strings.Count(log, "Developer Portal"); got != len(tc.want) {
				t.Errorf("%d settings were named, want %d", got, len(tc.want))
			}
			for _, remedy := range tc.want {
				if !strings.Contains(log, remedy) {
					t.Errorf("the log does not say to %s", remedy)
				}
			}
		})
	}
}

func TestLaunchOutlastsSettingsThatCannotBeRead(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"an outage": {Status: 500}, "a refusal": {Status: 403, Code: 50001}, "no answer": {Stall: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t, discordtest.Options{})
			b.discord.FailAlways(discordtest.GetApplication, "", fault)
			ada := b.discord.User("ada").In(b.discord.Guild().Channel())
			b.start()
			ada.Run("/help")
			if !strings.Contains(b.log(), "could not check the application's settings") {
				t.Error("the failure was not logged")
			}
			b.stop()
		})
	}
}
