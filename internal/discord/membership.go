package discord

import (
	"strconv"
	"sync"
)

// membership knows which servers the bot is in, as far as its shards have said.
// A server that is unavailable still counts.
type membership struct {
	mu sync.Mutex
	// link is the invite link.
	link string
	// byShard holds each shard's servers, or nil before its first session.
	byShard []map[string]bool
}

// begin takes the list of servers that a shard's session starts with.
func (m *membership) begin(shard, shards int, session ready) {
	guilds := make(map[string]bool, len(session.Guilds))
	for _, g := range session.Guilds {
		guilds[g.ID] = true
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.byShard) != shards {
		m.byShard = make([]map[string]bool, shards)
	}
	m.byShard[shard], m.link = guilds, inviteURL(session.Application.ID)
}

func (m *membership) set(guild string, member bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if guilds := m.shardOf(guild); guilds != nil && member {
		guilds[guild] = true
	} else {
		delete(guilds, guild)
	}
}

// invite returns the invite link if the bot is surely not in the server, and
// otherwise "".
func (m *membership) invite(guild string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if guilds := m.shardOf(guild); guilds != nil && !guilds[guild] {
		return m.link
	}
	return ""
}

// shardOf returns the servers of the shard that a server belongs to, or nil if
// they are not known. The caller holds m.mu.
func (m *membership) shardOf(guild string) map[string]bool {
	if guild == "" || len(m.byShard) == 0 {
		return nil
	}
	id, err := strconv.ParseUint(guild, 10, 64)
	if err != nil {
		return nil
	}
	return m.byShard[(id>>22)%uint64(len(m.byShard))]
}
