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

// Withdraw takes an event out of the outbox and the inboxes. It returns the
// addresses that it had not reached.
func (tx *Tx) Withdraw(campaign int64, e Event) ([]string, error) {
	const ofEvent = ` WHERE campaign_id = ? AND entry_id = ? AND position = ? `
	unsent, err := all(tx, column[string], `DELETE FROM outbox`+ofEvent+`RETURNING address`, campaign, e.Entry, e.Position)
	if err != nil {
		return nil, err
	}
	unread, err := all(tx, column[string], `DELETE FROM inbox`+ofEvent+`RETURNING iif(unread, '@' || user_id, '')`, campaign, e.Entry, e.Position)
	return append(unsent, unread...), err
}

// Conceal leaves an event to the Keeper alone.
func (tx *Tx) Conceal(e Event) error {
	return tx.exec(`UPDATE events SET audience = ? WHERE entry_id = ? AND position = ?`, AudienceKeeper, e.Entry, e.Position)
}
