package store

// UserAddress returns the address of a user's DMs.
func UserAddress(user string) string { return "@" + user }

// ChannelAddress returns the address of a channel.
func ChannelAddress(channel string) string { return "#" + channel }

// Delivery is a row of the outbox.
type Delivery struct {
	ID       int64
	Campaign int64
	Entry    int64
	Position int
	Address  string
	Op       string
	Target   string
	Kind     string
	Body     []byte
	QueuedAt int64
	DueAt    int64
	Attempts int
}

func (d *Delivery) columns() []any {
	return []any{&d.ID, &d.Campaign, &d.Entry, &d.Position, &d.Address, &d.Op, &d.Target, &d.Kind, &d.Body, &d.QueuedAt, &d.DueAt, &d.Attempts}
}

// Enqueue adds a delivery to the back of its address's queue, and returns its id.
func (tx *Tx) Enqueue(d Delivery) (int64, error) {
	if d.Body == nil {
		d.Body = []byte{}
	}
	return tx.insert(`INSERT INTO outbox (campaign_id, entry_id, position, address, op, target, kind, body, queued_at, due_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		d.Campaign, d.Entry, d.Position, d.Address, d.Op, d.Target, d.Kind, d.Body, d.QueuedAt, d.DueAt)
}

// DueAddresses returns the addresses whose oldest delivery is due, longest waiting first.
func (tx *Tx) DueAddresses(now int64) ([]string, error) {
	return all(tx, column[string], `SELECT address FROM outbox
		WHERE id IN (SELECT min(id) FROM outbox GROUP BY address) AND due_at <= ? ORDER BY id`, now)
}

// NextDelivery returns the oldest delivery to an address, or nil.
func (tx *Tx) NextDelivery(address string) (*Delivery, error) {
	return one(tx, (*Delivery).columns, `SELECT id, campaign_id, entry_id, position, address, op, target, kind, body, queued_at, due_at, attempts
		FROM outbox WHERE address = ? ORDER BY id LIMIT 1`, address)
}

// Dequeue removes a delivery, and reports whether it was still there.
func (tx *Tx) Dequeue(id int64) (bool, error) {
	return tx.changes(`DELETE FROM outbox WHERE id = ?`, id)
}

// Reschedule sets when a delivery is next tried, and how often it has been.
func (tx *Tx) Reschedule(id, due int64, attempts int) error {
	return tx.exec(`UPDATE outbox SET due_at = ?, attempts = ? WHERE id = ?`, due, attempts, id)
}

// MakeAllDue ends every delivery's wait.
func (tx *Tx) MakeAllDue() error { return tx.exec(`UPDATE outbox SET due_at = 0`) }

// Card is a row of cards.
type Card struct {
	Slot    string
	SentAs  int64
	Channel string
	Message string
}

func (c *Card) columns() []any { return []any{&c.Slot, &c.SentAs, &c.Channel, &c.Message} }

// Card returns the card in a slot, or nil.
func (tx *Tx) Card(campaign int64, slot string) (*Card, error) {
	return one(tx, (*Card).columns, `SELECT slot, sent_as, channel_id, message_id FROM cards WHERE campaign_id = ? AND slot = ?`, campaign, slot)
}

// PutCard fills a slot.
func (tx *Tx) PutCard(campaign int64, c Card) error {
	return tx.exec(`INSERT OR REPLACE INTO cards (campaign_id, slot, sent_as, channel_id, message_id) VALUES (?, ?, ?, ?, ?)`,
		campaign, c.Slot, c.SentAs, c.Channel, c.Message)
}
