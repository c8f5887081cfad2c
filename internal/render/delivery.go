package render

import (
	"regexp"
	"strings"

	"whisperer/internal/rules/view"
)

func (r *Renderer) closedDM(v view.ClosedDM) card {
	if v.Overdue {
		return card{
			Title: "A DM is held up", Color: colorKeeper,
			Body: paragraphs("Discord has kept failing to take a DM for "+mention(v.Player)+". If it takes others and not this one, in an hour this will wait in their `/inbox`:", "> "+r.line(v.Note)),
		}
	}
	cause := mention(v.Player) + " has closed their DMs to the bot."
	if v.Failed {
		cause = "Discord would not take a DM for " + mention(v.Player) + "."
	}
	return card{
		Title: "A DM could not be delivered", Color: colorKeeper,
		Body: paragraphs(cause+" This is waiting in their `/inbox`, and was posted nowhere else:", "> "+r.line(v.Note)),
	}
}

func cannotPost(v view.CannotPost) card {
	c := card{Title: "A card could not be posted", Color: colorKeeper, Footer: "The result stands, and is in /history."}
	channel := channelLink(v.Channel)
	switch {
	case v.Gone:
		c.Body = "The channel where your campaign last played is gone. Cards will go wherever you next play; `/campaign link` adds a channel."
	case v.Cause == view.PostAutoMod:
		c.Body = "The server's AutoMod blocked a card in " + channel + ", so it is set aside. " +
			"Someone with Manage Server can exempt the bot's role in **Server Settings → AutoMod**."
	case v.Cause == view.PostOverdue:
		c.Body = "Discord has kept failing to take a card in " + channel + ". Unless Discord is down, it is set aside " +
			"so that later cards are not held up. The bot keeps trying it for a day."
	case v.Cause == view.PostRejected:
		c.Body = "Discord would not take a card in " + channel + ", so it is set aside. Later cards are not held up."
	default:
		c.Body = remedy(v, channel) + " It will keep trying for a day."
	}
	return c
}

func remedy(v view.CannotPost, channel string) string {
	switch v.Cause {
	case view.PostPrivateThread:
		return "The bot is not in the private thread " + channel + ". Mention it there, which adds it."
	case view.PostLockedThread:
		return "The thread " + channel + " is locked. Unlock it, or give the bot **Manage Threads**."
	case view.PostNoConnect:
		return channel + " is a voice channel's chat, where the bot needs **Connect** to post. It never joins the call."
	case view.PostNotInServer:
		return "The server of " + channel + " has the bot's commands, but not the bot. " + howToInvite(v.Invite)
	case view.PostForum:
		return channel + " is a forum, which takes no message. Run `/campaign link` with `main:true` in one of its posts."
	case view.PostNoAccess:
		return "The bot cannot see " + channel + ". In a private thread, mention it, which adds it. Elsewhere it must be in the server, and have **View Channel**."
	}
	if len(v.Missing) > 0 {
		return "The bot may not post in " + channel + ". It needs **" + strings.Join(v.Missing, ", ") + "** there."
	}
	return "The bot may not post in " + channel + ". It needs **View Channel**, **Send Messages** " +
		"(in a thread, **Send Messages in Threads**), **Embed Links** and **Attach Files** there."
}

// invitePattern keeps a link that an imported note holds from leading anywhere but to Discord.
var invitePattern = regexp.MustCompile(`^https://discord\.com/oauth2/authorize\?[\w=&+.]+$`)

func howToInvite(link string) string {
	if !invitePattern.MatchString(link) {
		return "Someone with Manage Server can invite it."
	}
	return "Someone with Manage Server can [invite it](" + link + ")."
}

func uninvited(v view.Uninvited) card {
	c := card{
		Title: "The bot is not in this server", Color: colorUneasy,
		Body: "Only its commands were added, so it can answer but cannot post the Keeper's cards or send whispers. " + howToInvite(v.Invite),
	}
	if v.Waiting {
		c.Footer = "That is recorded, and its card will follow."
	}
	return c
}
