package store

// LastChange returns a campaign's newest entry that can be undone, or nil.
func (tx *Tx) LastChange(campaign int64) (*Entry, error) {
	return one(tx, (*Entry).columns, selectEntry+`WHERE campaign_id = ?
		AND EXISTS (SELECT 1 FROM images WHERE entry_id = id) ORDER BY id DESC LIMIT 1`, campaign)
}

// LastChangeTo returns the newest entry that changed a subject, or nil.
func (tx *Tx) LastChangeTo(campaign int64, subject string) (*Entry, error) {
	return one(tx, (*Entry).columns, selectEntry+`WHERE id =
		(SELECT max(entry_id) FROM images WHERE campaign_id = ? AND subject = ?)`, campaign, subject)
}

// ChangesAfter returns the entries that changed a subject after a given one.
func (tx *Tx) ChangesAfter(campaign int64, subject string, entry int64) ([]Entry, error) {
	return all(tx, (*Entry).columns, selectEntry+`WHERE id IN
		(SELECT entry_id FROM images WHERE campaign_id = ? AND subject = ? AND entry_id > ?)`, campaign, subject, entry)
}

// MarkUndone flags an entry and drops its before-images.
func (tx *Tx) MarkUndone(entry int64) error {
	if err := tx.exec(`UPDATE entries SET undone = 1 WHERE id = ?`, entry); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM images WHERE entry_id = ?`, entry)
}

// Copy is one address's copy of an event.
type Copy struct {
	Address string
	// Queued says that it was still in the outbox, and Unread that it had not been read.
	Queued, Unread bool
}

func (c *Copy) columns() []any { return []any{&c.Address, &c.Queued, &c.Unread} }

// Withdraw takes an event out of the outbox and the inboxes, and returns those copies.
func (tx *Tx) Withdraw(campaign int64, e Event) ([]Copy, error) {
	const ofEvent = ` WHERE campaign_id = ? AND entry_id = ? AND position = ? `
	queued, err := all(tx, (*Copy).columns, `DELETE FROM outbox`+ofEvent+`RETURNING address, 1, 1`, campaign, e.Entry, e.Position)
	if err != nil {
		return nil, err
	}
	filed, err := all(tx, (*Copy).columns, `DELETE FROM inbox`+ofEvent+`RETURNING '@' || user_id, 0, unread`, campaign, e.Entry, e.Position)
	return append(queued, filed...), err
}

// SetAudience changes who may read an event.
func (tx *Tx) SetAudience(e Event, audience string) error {
	return tx.exec(`UPDATE events SET audience = ? WHERE entry_id = ? AND position = ?`, audience, e.Entry, e.Position)
}

// MarkRedone takes an entry's flag off again.
func (tx *Tx) MarkRedone(entry int64) error {
	return tx.exec(`UPDATE entries SET undone = 0 WHERE id = ?`, entry)
}

// AddRedo keeps the plan for redoing an undo, and drops all but a campaign's newest.
func (tx *Tx) AddRedo(campaign, token int64, plan []byte, keep int) error {
	if err := tx.exec(`INSERT OR REPLACE INTO redos (campaign_id, token, plan) VALUES (?, ?, ?)`, campaign, token, plan); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM redos WHERE rowid IN
		(SELECT rowid FROM redos WHERE campaign_id = ? ORDER BY token DESC LIMIT -1 OFFSET ?)`, campaign, keep)
}

// TakeRedo deletes and returns the plan for redoing an undo, or nil.
func (tx *Tx) TakeRedo(campaign, token int64) ([]byte, error) {
	return value[[]byte](tx, `DELETE FROM redos WHERE campaign_id = ? AND token = ? RETURNING plan`, campaign, token)
}
