package store

// Place is the channel that a card was played in and, for a thread, its parent.
type Place struct{ Channel, Parent string }

func (p *Place) columns() []any { return []any{&p.Channel, &p.Parent} }

// PlaceOf returns where an event was played, or nil.
func (tx *Tx) PlaceOf(e Event) (*Place, error) {
	return one(tx, (*Place).columns, `SELECT channel_id, parent_id FROM events
		WHERE entry_id = ? AND position = ? AND channel_id != ''`, e.Entry, e.Position)
}

// LastPlace returns where an investigator's last card was played, or nil.
func (tx *Tx) LastPlace(campaign int64, investigator int) (*Place, error) {
	return one(tx, (*Place).columns, `SELECT channel_id, parent_id FROM events INDEXED BY events_by_investigator
		WHERE campaign_id = ? AND investigator = ? AND channel_id != '' ORDER BY entry_id DESC LIMIT 1`, campaign, investigator)
}
