package discord

import (
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// postingPermissions are all that the bot asks for. Its replies need none of
// them; its other posts do.
const postingPermissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles

func inviteURL(application string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		application, postingPermissions)
}

func grants(held, permission int64) bool {
	return held&(permission|discordgo.PermissionAdministrator) != 0
}

// missing names what the bot lacks for posting in a channel or thread.
func missing(held int64, thread bool) []string {
	var names []string
	need := func(permission int64, name string) {
		if !grants(held, permission) {
			names = append(names, name)
		}
	}
	need(discordgo.PermissionViewChannel, "View Channel")
	if thread {
		need(discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads")
	} else {
		need(discordgo.PermissionSendMessages, "Send Messages")
	}
	need(discordgo.PermissionEmbedLinks, "Embed Links")
	need(discordgo.PermissionAttachFiles, "Attach Files")
	return names
}
