package store

import "strings"

// Campaign is a row of campaigns, with its Keepers.
type Campaign struct {
	ID      int64
	Guild   string
	Name    string
	System  string
	Table   string
	Paused  bool
	keepers string
}

// Keepers returns the Keepers' user ids.
func (c Campaign) Keepers() []string { return strings.Fields(c.keepers) }

const selectCampaign = `SELECT id, guild_id, name, system, table_channel, paused,
	(SELECT coalesce(group_concat(user_id, ' '), '') FROM keepers WHERE campaign_id = id) FROM campaigns `

func (c *Campaign) columns() []any {
	return []any{&c.ID, &c.Guild, &c.Name, &c.System, &c.Table, &c.Paused, &c.keepers}
}

// Campaign returns a campaign, or nil.
func (tx *Tx) Campaign(id int64) (*Campaign, error) {
	return one(tx, (*Campaign).columns, selectCampaign+`WHERE id = ?`, id)
}

// CampaignIn returns the campaign that a channel is linked to, or nil.
func (tx *Tx) CampaignIn(channel string) (*Campaign, error) {
	return one(tx, (*Campaign).columns, selectCampaign+`WHERE id = (SELECT campaign_id FROM channels WHERE channel_id = ?)`, channel)
}

// CampaignsOf returns a server's campaigns, oldest first.
func (tx *Tx) CampaignsOf(guild string) ([]Campaign, error) {
	return all(tx, (*Campaign).columns, selectCampaign+`WHERE guild_id = ? ORDER BY id`, guild)
}

// AddCampaign creates a campaign with no channel or Keeper, and returns its id.
func (tx *Tx) AddCampaign(c Campaign) (int64, error) {
	return tx.insert(`INSERT INTO campaigns (guild_id, name, system, table_channel) VALUES (?, ?, ?, ?)`, c.Guild, c.Name, c.System, c.Table)
}

// SetTable names the channel that gets what is for the whole campaign.
func (tx *Tx) SetTable(campaign int64, channel string) error {
	return tx.exec(`UPDATE campaigns SET table_channel = ? WHERE id = ?`, channel, campaign)
}

// SetPaused pauses or resumes a campaign.
func (tx *Tx) SetPaused(campaign int64, paused bool) error {
	return tx.exec(`UPDATE campaigns SET paused = ? WHERE id = ?`, paused, campaign)
}

// MainChannel returns a channel of a campaign's main table, or "" if it has none.
func (tx *Tx) MainChannel(campaign int64) (string, error) {
	return value[string](tx, `SELECT channel_id FROM channels WHERE campaign_id = ? AND main`, campaign)
}

// IsMain reports whether a channel is part of its campaign's main table.
func (tx *Tx) IsMain(channel string) (bool, error) {
	return value[bool](tx, `SELECT main FROM channels WHERE channel_id = ?`, channel)
}

// Link gives a campaign a channel that is free or already its own.
func (tx *Tx) Link(campaign int64, channel string, main bool) error {
	return tx.exec(`INSERT INTO channels (channel_id, campaign_id, main) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET main = excluded.main`, channel, campaign, main)
}

// Unlink frees a channel, and reports whether it was linked.
func (tx *Tx) Unlink(channel string) (bool, error) {
	return tx.changes(`DELETE FROM channels WHERE channel_id = ?`, channel)
}

// AddKeeper makes a user a Keeper.
func (tx *Tx) AddKeeper(campaign int64, user string) error {
	return tx.exec(`INSERT OR IGNORE INTO keepers (campaign_id, user_id) VALUES (?, ?)`, campaign, user)
}

// RemoveKeeper unmakes a Keeper, and drops what they were sent as one: all
// their notes but those addressed to them as a player.
func (tx *Tx) RemoveKeeper(campaign int64, user string) error {
	const notAsPlayer = ` AND NOT EXISTS (SELECT 1 FROM events e WHERE e.entry_id = n.entry_id AND e.position = n.position AND e.audience = ?)`
	address := UserAddress(user)
	if err := tx.exec(`DELETE FROM outbox AS n WHERE campaign_id = ? AND address = ?`+notAsPlayer, campaign, address, address); err != nil {
		return err
	}
	if err := tx.exec(`DELETE FROM inbox AS n WHERE campaign_id = ? AND user_id = ?`+notAsPlayer, campaign, user, address); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM keepers WHERE campaign_id = ? AND user_id = ?`, campaign, user)
}
