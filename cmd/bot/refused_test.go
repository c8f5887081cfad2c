package main

import (
	"testing"

	"whisperer/internal/discord/discordtest"
)

func TestMessageThatAlwaysFailsIsSetAside(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	b.discord.FailAlways(discordtest.Post, "The Keeper calls", discordtest.Fault{Status: 500})
	b.discord.FailAlways(discordtest.Post, "Only Ada Lane notices", discordtest.Fault{Status: 500})
	at.run(at.keeper, "/call sanity loss:1/1 who:Ada reason:parcel")
	at.run(at.keeper, "/sanity investigator:Bob loss:1/1 reason:later")
	at.run(at.keeper, "/whisper truth investigator:Ada text:"+b.secret("footsteps"))
	at.run(at.keeper, "/phobia add investigator:Ada name:"+b.secret("lighthouses"))
	b.discord.Await("both to be set aside", func() bool { return b.number(`SELECT count(*) FROM outbox WHERE aside`) == 2 })

	at.bob.Sees("later")
	at.ada.DMs().Sees("lighthouses")
	dms := at.keeper.DMs()
	if posts, whispers := count(dms, "it is set aside"), count(dms, "A DM is held up"); posts != 1 || whispers != 1 {
		t.Errorf("the Keeper was sent %v", dms.Messages())
	}
	at.run(at.ada, "/history", "footsteps")
	at.run(at.bob, "/history", "parcel")
}

func TestOutageKeepsMessagesInOrder(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	end := b.discord.FailAlways(discordtest.Post, "", discordtest.Fault{Status: 500})
	omens := []string{"omen1", "omen2", "omen3"}
	for _, omen := range omens {
		at.run(at.keeper, "/sanity investigator:Bob loss:1/1 reason:"+omen)
		at.run(at.keeper, "/whisper truth investigator:Ada text:"+omen)
	}
	b.discord.Await("the first message to each to fail", func() bool {
		return b.number(`SELECT count(*) FROM outbox WHERE attempts > 2 AND state = 'unsure'`) == 2
	})
	b.kill()
	end()
	b.start()
	b.awaitEmptyOutbox()
	at.wantInOrder(at.bob, omens...)
	at.wantInOrder(at.ada.DMs(), omens...)
	if notices := at.keeper.DMs().Messages(); len(notices) > 0 {
		t.Errorf("the Keeper was sent %v", notices)
	}
}

func TestClockSetBackDelaysNothing(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	endPosts := b.discord.FailAlways(discordtest.Post, "", discordtest.Fault{Status: 500})
	b.discord.Fail(discordtest.Callback, discordtest.Fault{Status: 404, Code: 10062})
	at.ada.Command("/sanity loss:1/1 reason:omen").Start()
	b.awaitRow(`SELECT id FROM outbox WHERE state = 'unsure'`)
	at.run(at.keeper, "/whisper truth investigator:Ada text:footsteps")
	b.stop()
	b.alter(`UPDATE outbox SET queued_at = queued_at + 3600000`)
	endPosts()
	b.start()
	at.bob.Sees("omen")
	at.ada.DMs().Sees("footsteps")
}

func TestRefusedPostNamesItsCauseAndFollowsTheRemedy(t *testing.T) {
	t.Parallel()
	type channel = discordtest.Channel
	b := newBot(t, discordtest.Options{})
	b.start()
	guild, uninvited := b.discord.Guild(), b.discord.CommandsOnlyGuild()
	deny := func(p discordtest.Permission) func(*channel) { return func(c *channel) { c.Deny(p) } }
	lock := func(locked bool) func(*channel) { return func(c *channel) { c.Lock(locked) } }
	manageThreads := func(c *channel) { c.Allow(discordtest.ManageThreads) }
	cases := []struct {
		in          *channel
		block, mend func(*channel)
		advice      string
		at          table
	}{
		{in: guild.Channel().PrivateThread(), block: (*channel).RemoveBot, mend: (*channel).AddBot, advice: "not in the private thread"},
		{in: guild.Channel().Thread(), block: lock(true), mend: lock(false), advice: "is locked. Unlock it"},
		{in: guild.Forum().Thread(), block: lock(true), mend: manageThreads, advice: "give the bot Manage Threads"},
		{in: guild.Voice(), block: deny(discordtest.Connect), mend: deny(0), advice: "needs Connect to post"},
		{in: guild.Stage(), block: deny(discordtest.Connect), mend: deny(0), advice: "needs Connect to post"},
		{in: guild.Voice(), block: deny(discordtest.ViewChannel), mend: deny(0), advice: "needs View Channel there"},
		{in: guild.Channel(), block: deny(discordtest.ViewChannel), mend: deny(0), advice: "needs View Channel there"},
		{in: guild.Channel(), block: deny(discordtest.EmbedLinks), mend: deny(0), advice: "needs Embed Links there"},
		{in: guild.Channel().Thread(), block: deny(discordtest.SendInThreads), mend: deny(0), advice: "needs Send Messages in Threads there"},
		{in: uninvited.Channel(), block: deny(0), mend: func(*channel) { uninvited.Invite() }, advice: inviteLink},
	}
	// A refused post waits ten seconds, so the cases wait together.
	for i, tc := range cases {
		at := b.seatIn(tc.in)
		tc.block(tc.in)
		at.run(at.keeper, "/call sanity loss:1/1 reason:parcel")
		at.want(at.keeper.DMs().Sees("could not be posted"), tc.advice, tc.in.ID)
		if at.keeper.Knows("Attach Files") {
			t.Errorf("with %q, the Keeper was told to grant what the bot has", tc.advice)
		}
		tc.mend(tc.in)
		cases[i].at = at
	}
	b.awaitEmptyOutbox()
	for _, tc := range cases {
		if cards, notices := count(tc.at.bob, "parcel"), len(tc.at.keeper.DMs().Messages()); cards != 1 || notices != 1 {
			t.Errorf("after %q, there are %d cards and %d notices", tc.advice, cards, notices)
		}
	}
}

func TestPostBlockedByAutoModIsSetAside(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{})
	b.start()
	guild := b.discord.Guild()
	at := b.seatIn(guild.Channel())
	guild.AutoMod("entrails")
	at.run(at.keeper, "/call sanity loss:1/1 reason:entrails")
	at.run(at.keeper, "/call sanity loss:1/1 reason:parcel")
	at.want(at.keeper.DMs().Sees("AutoMod blocked"), "Server Settings → AutoMod", at.keeper.Channel.ID)
	at.bob.Sees("parcel")
	b.awaitEmptyOutbox()
	if at.keeper.Knows("Send Messages") {
		t.Error("the Keeper was told to grant what the bot has")
	}
}
