package store

// Guilds returns the servers that the bot is known to be in.
func (s *Snapshot) Guilds() ([]string, error) {
	return all(s, column[string], `SELECT guild_id FROM guilds`)
}

// MarkJoined records that the bot is in a server.
func (tx *Tx) MarkJoined(guild string) error {
	if err := tx.exec(`INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)`, guild); err != nil {
		return err
	}
	return tx.CancelExpiry(guild)
}

// CancelExpiry keeps a server's campaigns.
func (tx *Tx) CancelExpiry(guild string) error {
	return tx.exec(`UPDATE campaigns INDEXED BY campaigns_by_guild SET left_at = NULL WHERE guild_id = ? AND left_at IS NOT NULL`, guild)
}

// MarkLeft records that a server has removed the bot, and when that was first seen.
func (tx *Tx) MarkLeft(guild string, at int64) error {
	if err := tx.exec(`DELETE FROM guilds WHERE guild_id = ?`, guild); err != nil {
		return err
	}
	return tx.exec(`UPDATE campaigns SET left_at = ? WHERE guild_id = ? AND left_at IS NULL`, at, guild)
}
