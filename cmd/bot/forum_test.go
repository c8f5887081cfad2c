package main

import (
	"fmt"
	"testing"

	"whisperer/internal/discord/discordtest"
)

func TestCampaignIsGivenAWholeForum(t *testing.T) {
	t.Parallel()
	for name, makeForum := range map[string]func(*discordtest.Guild) *discordtest.Channel{
		"forum": (*discordtest.Guild).Forum, "media": (*discordtest.Guild).Media,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t, discordtest.Options{})
			b.start()
			guild := b.discord.Guild()
			forum, other := makeForum(guild), makeForum(guild)
			first := b.seatIn(forum.Thread())
			second, outside := first.in(forum.Thread()), first.in(other.Thread())
			link := fmt.Sprintf(`/campaign link campaign:"Arkham nights" forum:%s`, forum.ID)
			second.run(second.ada, "/sanity loss:1/1", "No campaign", "/campaign link", "forum")
			first.run(first.ada, link)
			outside.run(outside.keeper, link, "one of that forum's posts")
			second.run(second.ada, "/sanity loss:1/1", "No campaign")

			first.run(first.keeper, link)
			second.run(second.ada, "/sanity loss:1/1 reason:letter", shift(60, 59))
			second.run(second.keeper, "/call sanity loss:1/1 who:Ada")
			second.want(second.ada.Press("Roll").Reply(), shift(59, 58))
			second.run(second.keeper, "/session end")
			first.run(first.bob, "/history", "letter")
			outside.run(outside.ada, "/sanity loss:1/1", "No campaign")

			// With the first post gone, nothing may fall back on the forum itself.
			first.run(first.keeper, "/campaign unlink")
			second.run(second.keeper, "/time new-day")
			second.run(second.keeper, "/campaign unlink forum:"+forum.ID, "no longer belongs")
			second.run(second.ada, "/sanity loss:1/1", "No campaign")
			b.awaitEmptyOutbox()
			if notices := first.keeper.DMs(); count(notices, "could not be posted") > 0 {
				t.Errorf("the Keeper was sent %v", notices.Messages())
			}
		})
	}
}
