package discordtest

import (
	"fmt"
	"slices"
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
	SendInThreads Permission = 1 << 38

	everyday = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads
)

// The types of channel.
const (
	textChannel   = 0
	dmChannel     = 1
	threadChannel = 11
	privateThread = 12
)

// Guild is a server.
type Guild struct {
	ID string

	s *Server
	// serial is the part of the id that decides the shard.
	serial int
	left   bool
}

// Guild adds the bot to a new server. Successive ones fall to successive shards.
func (s *Server) Guild() *Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := &Guild{s: s, serial: 1<<30 + len(s.guilds)}
	g.ID = strconv.FormatInt(int64(g.serial)<<22, 10)
	s.guilds = append(s.guilds, g)
	s.dispatch(g, "GUILD_CREATE", g.wire())
	return g
}

func (g *Guild) wire() []byte {
	return fmt.Appendf(nil, `{"id":%q,"name":"Miskatonic","channels":[],"roles":[],"members":[]}`, g.ID)
}

// Kick removes the bot from the server.
func (g *Guild) Kick() {
	g.s.mu.Lock()
	defer g.s.mu.Unlock()
	g.left = true
	g.s.dispatch(g, "GUILD_DELETE", fmt.Appendf(nil, `{"id":%q}`, g.ID))
}

// Outage tells the bot that the server is unavailable for now.
func (g *Guild) Outage() {
	g.s.mu.Lock()
	defer g.s.mu.Unlock()
	g.s.dispatch(g, "GUILD_DELETE", fmt.Appendf(nil, `{"id":%q,"unavailable":true}`, g.ID))
}

// Channel is a text channel, a thread or a DM. Every user can read every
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
	denied    Permission
}

// Channel makes a text channel, inside a category.
func (g *Guild) Channel() *Channel {
	g.s.mu.Lock()
	defer g.s.mu.Unlock()
	return g.s.addChannel(Channel{kind: textChannel, guild: g, parent: g.s.newID()})
}

// Thread makes a thread under the channel.
func (c *Channel) Thread() *Channel { return c.addThread(threadChannel) }

// PrivateThread makes a thread that Discord reports as private.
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

// Delete deletes the channel. A user's deleted DM is replaced by a new one.
func (c *Channel) Delete() {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	delete(c.s.channels, c.ID)
	if c.recipient != nil {
		c.recipient.dm = c.s.addChannel(Channel{kind: dmChannel, recipient: c.recipient})
	}
}

// User is a person, who is a member of every server.
type User struct {
	ID, Name string

	s           *Server
	dm          *Channel
	permissions Permission
	// refusal is the error code of a DM to the user, or 0 if it arrives.
	refusal int
}

// User makes a user with no special permissions.
func (s *Server) User(name string) *User {
	s.mu.Lock()
	defer s.mu.Unlock()
	u := &User{ID: s.newID(), Name: name, s: s, permissions: everyday}
	u.dm = s.addChannel(Channel{kind: dmChannel, recipient: u})
	s.users[u.ID] = u
	return u
}

// Grant gives the user a permission in every server.
func (u *User) Grant(p Permission) {
	u.s.mu.Lock()
	defer u.s.mu.Unlock()
	u.permissions |= p
}

// CloseDMs turns off the user's DMs from servers.
func (u *User) CloseDMs() { u.refuse(50278) }

// Block blocks the bot.
func (u *User) Block() { u.refuse(50007) }

// OpenDMs undoes CloseDMs and Block.
func (u *User) OpenDMs() { u.refuse(0) }

func (u *User) refuse(code int) {
	u.s.mu.Lock()
	defer u.s.mu.Unlock()
	u.refusal = code
}

func (u *User) wire() string {
	return fmt.Sprintf(`{"id":%q,"username":%q,"global_name":null,"discriminator":"0","avatar":null}`, u.ID, u.Name)
}

// Seat is a user looking at one channel.
type Seat struct {
	*User
	Channel *Channel
}

// In seats the user in a channel.
func (u *User) In(c *Channel) Seat { return Seat{u, c} }

// DMs seats the user in their DMs with the bot.
func (u *User) DMs() Seat {
	u.s.mu.Lock()
	defer u.s.mu.Unlock()
	return Seat{u, u.dm}
}

// Messages returns what the user now sees in the channel, oldest first.
func (seat Seat) Messages() []Message {
	seat.s.mu.Lock()
	defer seat.s.mu.Unlock()
	var seen []Message
	for _, m := range seat.s.messages {
		if m.channel == seat.Channel && (m.Only == nil || m.Only == seat.User) {
			seen = append(seen, *m)
		}
	}
	return seen
}

// Find waits for the user to see a message that fits, and returns the newest.
func (seat Seat) Find(what string, fits func(Message) bool) Message {
	seat.s.tb.Helper()
	var seen []Message
	var found Message
	arrived := eventually(func() bool {
		seen = seat.Messages()
		for _, found = range slices.Backward(seen) {
			if fits(found) {
				return true
			}
		}
		return false
	})
	if !arrived {
		seat.s.tb.Fatalf("%s never saw %s, only:\n%v", seat.Name, what, seen)
	}
	return found
}

// Sees waits for the user to see a message that holds the text, in any case.
func (seat Seat) Sees(text string) Message {
	seat.s.tb.Helper()
	return seat.Find(strconv.Quote(text), func(m Message) bool { return m.Says(text) })
}
