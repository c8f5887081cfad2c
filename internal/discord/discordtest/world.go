package discordtest

import (
	"fmt"
	"strconv"
)

// Permission is a set of Discord's permission bits.
type Permission int64

// The permissions that matter to the bot.
const (
	Administrator Permission = 1 << 3
	ManageServer  Permission = 1 << 5
	ViewChannel   Permission = 1 << 10
	SendMessages  Permission = 1 << 11
	EmbedLinks    Permission = 1 << 14
	AttachFiles   Permission = 1 << 15
	Connect       Permission = 1 << 20
	ManageThreads Permission = 1 << 34
	SendInThreads Permission = 1 << 38

	everyday = ViewChannel | SendMessages | EmbedLinks | AttachFiles | Connect | SendInThreads
)

// The types of channel.
const (
	textChannel   = 0
	dmChannel     = 1
	voiceChannel  = 2
	threadChannel = 11
	privateThread = 12
	stageChannel  = 13
	forumChannel  = 15
	mediaChannel  = 16
)

// Guild is a server.
type Guild struct {
	ID string

	s *Server
	// serial is the part of the id that decides the shard.
	serial int
	// absent says that the bot is not in the server.
	absent bool
	// blocked is the text that AutoMod blocks, if any.
	blocked string
}

// Guild adds the bot to a new server. Successive ones fall to successive shards.
func (s *Server) Guild() *Guild {
	g := s.CommandsOnlyGuild()
	g.Invite()
	return g
}

// CommandsOnlyGuild makes a server that has the commands but not the bot. Replies
// work there, but no session lists it and posts fail.
func (s *Server) CommandsOnlyGuild() *Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &Guild{s: s, serial: 1<<30 + len(s.guilds), absent: true}
	g.ID = strconv.FormatInt(int64(g.serial)<<22, 10)
	s.guilds = append(s.guilds, g)
	return g
}

// Invite adds the bot to the server.
func (g *Guild) Invite() {
	g.s.mu.Lock()
	defer g.s.mu.Unlock()
	g.absent = false
	g.s.dispatch(g, "GUILD_CREATE", g.wire())
}

// AutoMod blocks the bot's posts that show the text; "" blocks none.
func (g *Guild) AutoMod(text string) {
	g.s.mu.Lock()
	defer g.s.mu.Unlock()
	g.blocked = text
}

func (g *Guild) wire() []byte {
	return fmt.Appendf(nil, `{"id":%q,"name":"Miskatonic","channels":[],"roles":[],"members":[]}`, g.ID)
}

// Kick removes the bot from the server.
func (g *Guild) Kick() {
	g.s.mu.Lock()
	defer g.s.mu.Unlock()
	g.absent = true
	g.s.dispatch(g, "GUILD_DELETE", fmt.Appendf(nil, `{"id":%q}`, g.ID))
}

// Outage tells the bot that the server is unavailable for now.
func (g *Guild) Outage() {
	g.s.mu.Lock()
	defer g.s.mu.Unlock()
	g.s.dispatch(g, "GUILD_DELETE", fmt.Appendf(nil, `{"id":%q,"unavailable":true}`, g.ID))
}

// Channel is a server's channel, a thread or a DM. Every user can read every
// channel but the DMs of others.
type Channel struct {
	ID string

	s    *Server
	kind int
	// parent is a thread's channel, or else a category.
	parent string
	// guild is nil in a DM, and recipient anywhere else.
	guild     *Guild
	recipient *User
	// denied and allowed adjust the bot's everyday permissions.
	denied, allowed Permission
	// locked and botRemoved apply to threads.
	locked, botRemoved bool
}

// Channel makes a text channel, inside a category.
func (g *Guild) Channel() *Channel { return g.addChannel(textChannel) }

// Voice makes a voice channel, whose chat takes Connect.
func (g *Guild) Voice() *Channel { return g.addChannel(voiceChannel) }

// Stage makes a stage channel, whose chat takes Connect.
func (g *Guild) Stage() *Channel { return g.addChannel(stageChannel) }

// Forum makes a forum. It takes no command or message itself; its threads are its
// posts.
func (g *Guild) Forum() *Channel { return g.addChannel(forumChannel) }

// Media makes a media channel, which behaves as a forum.
func (g *Guild) Media() *Channel { return g.addChannel(mediaChannel) }

func (g *Guild) addChannel(kind int) *Channel {
	g.s.mu.Lock()
	defer g.s.mu.Unlock()
	return g.s.addChannel(Channel{kind: kind, guild: g, parent: g.s.newID()})
}

// Thread makes a thread under the channel, or a post in a forum.
func (c *Channel) Thread() *Channel { return c.addThread(threadChannel) }

// PrivateThread makes a thread that is private, with the bot in it.
func (c *Channel) PrivateThread() *Channel { return c.addThread(privateThread) }

func (c *Channel) addThread(kind int) *Channel {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	return c.s.addChannel(Channel{kind: kind, guild: c.guild, parent: c.ID})
}

func (s *Server) addChannel(c Channel) *Channel {
	c.ID, c.s = s.newID(), s
	s.channels[c.ID] = &c
	return &c
}

// Deny says which permissions the bot lacks here; 0 restores them all.
func (c *Channel) Deny(p Permission) {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	c.denied = p
}

// Allow says which permissions the bot has here beyond the everyday ones.
func (c *Channel) Allow(p Permission) {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	c.allowed = p
}

// Lock locks or unlocks a thread. Posting in a locked one takes ManageThreads.
func (c *Channel) Lock(locked bool) {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	c.locked = locked
}

// RemoveBot takes the bot out of a private thread, where it can still reply.
func (c *Channel) RemoveBot() { c.setBotRemoved(true) }

// AddBot undoes RemoveBot, as mentioning the bot in the thread does.
func (c *Channel) AddBot() { c.setBotRemoved(false) }

func (c *Channel) setBotRemoved(removed bool) {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	c.botRemoved = removed
}

func (c *Channel) permissions() Permission { return (everyday | c.allowed) &^ c.denied }
func (c *Channel) lacks(p Permission) bool { return p&^c.permissions() != 0 }
func (c *Channel) isThread() bool          { return c.kind == threadChannel || c.kind == privateThread }
func (c *Channel) isForum() bool           { return c.kind == forumChannel || c.kind == mediaChannel }

func (c *Channel) wire() []byte {
	b := fmt.Appendf(nil, `{"id":"%s","type":%d`, c.ID, c.kind)
	if c.guild != nil {
		b = fmt.Appendf(b, `,"parent_id":"%s"`, c.parent)
	}
	if c.isThread() {
		b = fmt.Appendf(b, `,"thread_metadata":{"archived":false,"locked":%t}`, c.locked)
	}
	return append(b, '}')
}

// Delete deletes the channel. A user's deleted DM is replaced by a new one.
func (c *Channel) Delete() {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	delete(c.s.channels, c.ID)
	if c.recipient != nil {
		c.recipient.dm = c.s.addChannel(Channel{kind: dmChannel, recipient: c.recipient})
	}
}
