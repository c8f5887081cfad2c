package game

import (
	"time"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// ReadInbox returns some of the caller's notes, newest first, and marks them
// read: those of this campaign or, where there is none, of all.
func (t *Turn) ReadInbox(skip, limit int) (notes []view.InboxNote, more bool, err error) {
	t.readsInbox = true
	var campaign int64
	if t.Campaign != nil {
		campaign = t.Campaign.ID
	}
	rows, err := t.read.Notes(t.Caller.User, campaign, skip, limit+1)
	if err != nil {
		return nil, false, err
	}
	for _, row := range rows[:min(limit, len(rows))] {
		t.write(func(tx *store.Tx) error { return tx.MarkRead(row.ID) })
		notes = append(notes, view.InboxNote{
			Campaign: row.Campaign, CampaignName: row.CampaignName, At: time.UnixMilli(row.At),
			Event: view.Event{Of: view.Kind(row.Kind), Body: row.Body},
		})
	}
	return notes, len(rows) > limit, nil
}

// Undelivered counts the notes that have failed to reach a player, by DM or
// through their inbox.
func (t *Turn) Undelivered(player string) (int, error) {
	unread, err := t.read.Unread(t.Campaign.ID, player)
	if err != nil {
		return 0, err
	}
	struggling, err := t.read.Struggling(t.Campaign.ID, player)
	return unread + struggling, err
}
