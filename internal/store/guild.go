package store

// Guilds returns the servers that have a campaign.
func (tx *Tx) Guilds() ([]string, error) {
	return all(tx, column[string], `SELECT DISTINCT guild_id FROM campaigns`)
}

// MarkJoined records that the bot is in a server.
func (tx *Tx) MarkJoined(guild string) error {
	return tx.exec(`UPDATE campaigns SET left_at = NULL WHERE guild_id = ? AND left_at IS NOT NULL`, guild)
}

// MarkLeft records when the bot was first seen to be out of a server.
func (tx *Tx) MarkLeft(guild string, at int64) error {
	return tx.exec(`UPDATE campaigns SET left_at = ? WHERE guild_id = ? AND left_at IS NULL`, at, guild)
}
