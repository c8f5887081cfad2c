package discord_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whisperer/internal/chat"
	"whisperer/internal/discord"
	"whisperer/internal/discord/discordtest"
	"whisperer/internal/rules/view"
)

func wantRefusal(t *testing.T, client *discord.Client, c *discordtest.Channel, want chat.ForbiddenError) {
	t.Helper()
	_, err := client.Post(t.Context(), c.ID, card(), "")
	got, ok := errors.AsType[*chat.ForbiddenError](err)
	if !ok || !errors.Is(err, chat.ErrForbidden) {
		t.Fatalf("Post = %v, want %s", err, want.Cause)
	}
	if diff := cmp.Diff(want, *got); diff != "" {
		t.Errorf("refusal (-want +got):\n%s", diff)
	}
}

func denying(c *discordtest.Channel, p discordtest.Permission) *discordtest.Channel {
	c.Deny(p)
	return c
}

func TestRefusedPostsNameTheirCause(t *testing.T) {
	t.Parallel()
	b := online(t)
	g := b.guild
	private, locked := g.Channel().PrivateThread(), g.Channel().Thread()
	private.RemoveBot()
	locked.Lock(true)
	underHidden := denying(denying(g.Channel(), discordtest.ViewChannel).PrivateThread(), discordtest.ViewChannel)
	moderated := b.discord.Guild()
	moderated.AutoMod("she runs")

	for name, tc := range map[string]struct {
		channel *discordtest.Channel
		missing []string
		// unseen is the cause that is given before any interaction in the channel.
		unseen, cause view.PostCause
	}{
		"no embeds":        {denying(g.Channel(), discordtest.EmbedLinks), []string{"Embed Links"}, view.PostPermissions, view.PostPermissions},
		"a hidden channel": {denying(g.Channel(), discordtest.ViewChannel), []string{"View Channel"}, view.PostNoAccess, view.PostPermissions},
		"a hidden voice":   {denying(g.Voice(), discordtest.ViewChannel), []string{"View Channel"}, view.PostNoAccess, view.PostPermissions},
		"a hidden parent":  {underHidden, []string{"View Channel"}, view.PostNoAccess, view.PostPermissions},
		"a private thread": {private, nil, view.PostNoAccess, view.PostPrivateThread},
		"a locked thread":  {locked, []string{"Manage Threads"}, view.PostLockedThread, view.PostLockedThread},
		"a voice channel":  {denying(g.Voice(), discordtest.Connect), []string{"Connect"}, view.PostNoConnect, view.PostNoConnect},
		"a stage":          {denying(g.Stage(), discordtest.Connect), []string{"Connect"}, view.PostNoConnect, view.PostNoConnect},
		"AutoMod":          {moderated.Channel(), nil, view.PostAutoMod, view.PostAutoMod},
	} {
		t.Run(name, func(t *testing.T) {
			wantRefusal(t, b.Client, tc.channel, chat.ForbiddenError{Cause: tc.unseen})
			if diff := cmp.Diff(tc.missing, b.receive(b.ada.In(tc.channel).Command("/ping")).Missing); diff != "" {
				t.Errorf("Missing (-want +got):\n%s", diff)
			}
			want := chat.ForbiddenError{Cause: tc.cause}
			if tc.cause == view.PostPermissions {
				want.Missing = tc.missing
			}
			wantRefusal(t, b.Client, tc.channel, want)
		})
	}
	wantRefusal(t, b.Client, g.Forum(), chat.ForbiddenError{Cause: view.PostForum})

	private.AddBot()
	locked.Allow(discordtest.ManageThreads)
	for _, mended := range []*discordtest.Channel{private, locked, g.Voice(), denying(g.Channel(), discordtest.Connect)} {
		if missing := b.receive(b.ada.In(mended).Command("/ping")).Missing; missing != nil {
			t.Errorf("Missing = %v", missing)
		}
		_, err := b.Post(t.Context(), mended.ID, card(), "")
		must(t, err)
	}
}

func TestCauseWhenTheLastInteractionOrTheLookUpFallsShort(t *testing.T) {
	t.Parallel()
	b := online(t)
	table, voice := b.ada.Channel, denying(b.guild.Voice(), discordtest.Connect)
	b.ada.Run("/ping")
	b.ada.In(voice).Run("/ping")

	table.Deny(discordtest.ViewChannel)
	wantRefusal(t, b.Client, table, chat.ForbiddenError{Cause: view.PostPermissions, Missing: []string{"View Channel"}})
	b.discord.Fail(discordtest.GetChannel, discordtest.Fault{Status: 500}, discordtest.Fault{Status: 403, Code: 50001})
	wantRefusal(t, b.Client, table, chat.ForbiddenError{Cause: view.PostNoAccess})
	wantRefusal(t, b.Client, voice, chat.ForbiddenError{Cause: view.PostNoConnect})
}

func TestServerWithCommandsOnlyIsOfferedTheInvite(t *testing.T) {
	t.Parallel()
	b := newBot(t, discordtest.Options{Shards: 2, Concurrency: 2})
	guild := b.discord.CommandsOnlyGuild()
	seat := b.ada.In(denying(guild.Channel(), discordtest.EmbedLinks))
	b.start()
	b.discord.AwaitOnline()
	invite := func(seat discordtest.Seat) string { return b.receive(seat.Command("/ping")).Invite }

	x := b.receive(seat.Command("/ping"))
	if !strings.Contains(x.Invite, discordtest.Application+"&scope=bot") || x.Missing != nil {
		t.Fatalf("Invite = %q, Missing = %v", x.Invite, x.Missing)
	}
	wantRefusal(t, b.Client, seat.Channel, chat.ForbiddenError{Cause: view.PostNotInServer, Invite: x.Invite})

	b.guild.Outage()
	guild.Invite()
	for name, seat := range map[string]discordtest.Seat{"an unavailable server": b.ada, "a DM": b.ada.DMs(), "a server just joined": seat} {
		if got := invite(seat); got != "" {
			t.Errorf("%s was offered %s", name, got)
		}
	}
	_, err := b.Post(t.Context(), seat.Channel.ID, text("hello"), "")
	must(t, err)

	guild.Kick()
	if invite(seat) == "" {
		t.Error("a server that removed the bot was offered no invite")
	}
}
