package store

// Entry is a row of entries.
type Entry struct {
	ID       int64
	Campaign int64
	Token    int64
	At       int64
	Actor    string
	Action   string
	Dice     string
	Undone   bool
}

const selectEntry = `SELECT id, campaign_id, token, at, actor_id, action, dice, undone FROM entries `

func (e *Entry) columns() []any {
	return []any{&e.ID, &e.Campaign, &e.Token, &e.At, &e.Actor, &e.Action, &e.Dice, &e.Undone}
}

// The audiences of an event, besides a player's address.
const (
	AudienceTable  = "table"
	AudienceKeeper = "keeper"
)

// Event is a row of events.
type Event struct {
	Entry        int64
	Position     int
	Audience     string
	Investigator int
	Kind         string
	Body         []byte
	Marks        []byte
	Place        Place
}

const eventColumns = `entry_id, position, audience, investigator, kind, body, marks, channel_id, parent_id, room`

func (e *Event) columns() []any {
	return []any{&e.Entry, &e.Position, &e.Audience, &e.Investigator, &e.Kind, &e.Body, &e.Marks, &e.Place.Channel, &e.Place.Parent, &e.Place.Room}
}

// Image is a row of images. Before is nil if the entry created the subject.
type Image struct {
	Subject string
	Before  []byte
}

func (i *Image) columns() []any { return []any{&i.Subject, &i.Before} }

// ClaimRequest records a request, and reports false if it was recorded before.
func (tx *Tx) ClaimRequest(token, at int64) (bool, error) {
	return tx.changes(`INSERT OR IGNORE INTO requests (token, at) VALUES (?, ?)`, token, at)
}

// AddEntry appends to the journal, and returns the entry's id.
func (tx *Tx) AddEntry(e Entry) (int64, error) {
	return tx.insert(`INSERT INTO entries (campaign_id, token, at, actor_id, action, dice, undone) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		e.Campaign, e.Token, e.At, e.Actor, e.Action, e.Dice, e.Undone)
}

// AddEvent adds an event to its entry.
func (tx *Tx) AddEvent(e Event) error {
	return tx.exec(`INSERT INTO events (`+eventColumns+`, campaign_id)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT campaign_id FROM entries WHERE id = ?))`,
		e.Entry, e.Position, e.Audience, e.Investigator, e.Kind, e.Body, e.Marks, e.Place.Channel, e.Place.Parent, e.Place.Room, e.Entry)
}

// AddImage adds a before-image to an entry.
func (tx *Tx) AddImage(campaign, entry int64, i Image) error {
	return tx.exec(`INSERT INTO images (entry_id, campaign_id, subject, before) VALUES (?, ?, ?, ?)`, entry, campaign, i.Subject, i.Before)
}

// Events returns an entry's events in order.
func (tx *Tx) Events(entry int64) ([]Event, error) {
	return all(tx, (*Event).columns, `SELECT `+eventColumns+` FROM events WHERE entry_id = ? ORDER BY position`, entry)
}

// Images returns an entry's before-images.
func (tx *Tx) Images(entry int64) ([]Image, error) {
	return all(tx, (*Image).columns, `SELECT subject, before FROM images WHERE entry_id = ?`, entry)
}

// Entry returns an entry, or nil.
func (tx *Tx) Entry(id int64) (*Entry, error) {
	return one(tx, (*Entry).columns, selectEntry+`WHERE id = ?`, id)
}
