package game

import (
	"context"
	"errors"
	"strconv"

	"whisperer/internal/store"
)

// Joined records that the bot is in a server, which keeps its campaigns.
func (g *Game) Joined(ctx context.Context, guild string) error {
	return g.store.Write(ctx, func(tx *store.Tx) error { return tx.MarkJoined(guild) })
}

// Left records that the bot was removed from a server.
func (g *Game) Left(ctx context.Context, guild string) error {
	return g.store.Write(ctx, func(tx *store.Tx) error { return tx.MarkLeft(guild, g.now().UnixMilli()) })
}

// Present takes the whole list of the servers that the bot is in on one shard,
// to catch up with what happened while it was not running. A server that it was never
// in has only its commands, and has not removed it.
func (g *Game) Present(ctx context.Context, shard, shards int, guilds []string) error {
	present := map[string]bool{}
	for _, guild := range guilds {
		present[guild] = true
	}
	return g.store.Write(ctx, func(tx *store.Tx) error {
		known, err := tx.Guilds()
		for _, guild := range known {
			id, _ := strconv.ParseUint(guild, 10, 64)
			if !present[guild] && int(id>>22%uint64(shards)) == shard {
				err = errors.Join(err, tx.MarkLeft(guild, g.now().UnixMilli()))
			}
		}
		for _, guild := range guilds {
			err = errors.Join(err, tx.MarkJoined(guild))
		}
		return err
	})
}
