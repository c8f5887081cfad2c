package chat

// Cause says why the bot may not post. Its values may be stored.
type Cause string

// The causes of a refused post.
const (
	// CauseNoAccess is a refusal whose reason could not be learned.
	CauseNoAccess Cause = "no-access"
	// CausePermissions is a channel where the bot lacks a permission.
	CausePermissions Cause = "permissions"
	// CausePrivateThread is a private thread that the bot has not been added to.
	CausePrivateThread Cause = "private-thread"
	// CauseLockedThread is a locked thread, where posting takes Manage Threads.
	CauseLockedThread Cause = "locked-thread"
	// CauseNoConnect is a voice or stage channel's chat, where posting takes Connect.
	CauseNoConnect Cause = "no-connect"
	// CauseAutoMod is a message that the server's AutoMod blocked. It is final for
	// that message, and says nothing about the next one.
	CauseAutoMod Cause = "automod"
	// CauseNotInServer is a server that the bot has left or never joined.
	CauseNotInServer Cause = "not-in-server"
	// CauseForum is a forum itself, which takes messages only in its posts.
	CauseForum Cause = "forum"
)

// ForbiddenError is [ErrForbidden] with its cause.
type ForbiddenError struct {
	Cause Cause
	// Missing goes with CausePermissions, and names them as [Request.Missing]
	// does. It is empty if they are not known.
	Missing []string
	// Invite goes with CauseNotInServer, and is the link that adds the bot.
	Invite string
}

func (e *ForbiddenError) Error() string { return ErrForbidden.Error() + " (" + string(e.Cause) + ")" }

func (e *ForbiddenError) Unwrap() error { return ErrForbidden }
