package game

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// Op is what a delivery does.
type Op string

// The operations of the outbox.
const (
	OpSend   Op = "send"
	OpEdit   Op = "edit"
	OpRetire Op = "retire"
)

// Delivery is the next thing to send to one address.
type Delivery struct {
	Op Op
	// User is set for a DM, and Channel otherwise.
	User, Channel string
	// Message is the one to edit or retire. It is empty if that was never posted.
	Message  string
	Event    view.Event
	Campaign *Campaign
	// Nonce is the same at every attempt.
	Nonce    string
	Attempts int
	Age      time.Duration

	row store.Delivery
}

// Queued signals that the outbox may have something new to send.
func (g *Game) Queued() <-chan struct{} { return g.wake }

func (g *Game) wakeOutbox() {
	select {
	case g.wake <- struct{}{}:
	default:
	}
}

// MakeAllDue ends every delivery's wait. It is for start-up, when no reply that
// was under way can still be made.
func (g *Game) MakeAllDue(ctx context.Context) error {
	return g.store.Write(ctx, (*store.Tx).MakeAllDue)
}

// DueAddresses returns the recipients who have a delivery due.
func (g *Game) DueAddresses(ctx context.Context) (addresses []string, err error) {
	err = g.store.Read(ctx, func(tx *store.Tx) error {
		addresses, err = tx.DueAddresses(g.now().UnixMilli())
		return err
	})
	return addresses, err
}

// NextDelivery returns the oldest delivery to an address if it is due, or nil.
func (g *Game) NextDelivery(ctx context.Context, address string) (d *Delivery, err error) {
	err = g.store.Read(ctx, func(tx *store.Tx) error {
		row, err := tx.NextDelivery(address)
		if err != nil || row == nil || row.DueAt > g.now().UnixMilli() {
			return err
		}
		d, err = g.describe(tx, *row)
		return err
	})
	return d, err
}

func (g *Game) describe(tx *store.Tx, row store.Delivery) (*Delivery, error) {
	campaign, err := tx.Campaign(row.Campaign)
	if err != nil {
		return nil, err
	}
	d := &Delivery{
		Op: Op(row.Op), Event: view.Event{Of: view.Kind(row.Kind), Body: row.Body}, Campaign: campaignFrom(campaign),
		Nonce:    strconv.FormatInt(row.QueuedAt, 36) + "." + strconv.FormatInt(row.ID, 36),
		Attempts: row.Attempts, Age: g.now().Sub(time.UnixMilli(row.QueuedAt)), row: row,
	}
	if user, isDM := strings.CutPrefix(row.Address, store.UserAddress("")); isDM {
		d.User = user
		return d, nil
	}
	d.Channel = channelOf(row)
	switch d.Op {
	case OpRetire:
		d.Message = row.Target
	case OpEdit:
		card, err := tx.Card(row.Campaign, row.Target)
		if err != nil || card == nil {
			return d, err
		}
		d.Channel, d.Message = card.Channel, card.Message
	}
	return d, nil
}

func channelOf(row store.Delivery) string {
	return strings.TrimPrefix(row.Address, store.ChannelAddress(""))
}

// Delivered records that a delivery arrived. Message is its id, if it is a
// card whose controls will have to be retired.
func (g *Game) Delivered(ctx context.Context, d *Delivery, message string) error {
	return g.conclude(ctx, d, func(tx *store.Tx) error {
		if d.User != "" {
			return tx.FileNote(d.User, d.row, false)
		}
		return g.fillSlot(tx, d.row, message, "")
	})
}

// Abandon gives a delivery up. A DM stays in its reader's inbox, and never goes
// anywhere else. The Keepers are sent the notice, if there is one.
func (g *Game) Abandon(ctx context.Context, d *Delivery, notice view.Keeper) error {
	return g.conclude(ctx, d, func(tx *store.Tx) error {
		if d.User != "" {
			if err := tx.FileNote(d.User, d.row, true); err != nil {
				return err
			}
		}
		return g.notify(tx, d, notice)
	})
}

// conclude takes a delivery out of the outbox and runs then, unless an undo or
// a deletion has withdrawn it meanwhile.
func (g *Game) conclude(ctx context.Context, d *Delivery, then func(*store.Tx) error) error {
	defer g.wakeOutbox()
	return g.store.Write(ctx, func(tx *store.Tx) error {
		if queued, err := tx.Dequeue(d.row.ID); err != nil || !queued {
			return err
		}
		return then(tx)
	})
}

// Postpone counts a failed attempt and sets the next. The Keepers are sent the
// notice, if there is one.
func (g *Game) Postpone(ctx context.Context, d *Delivery, wait time.Duration, notice view.Keeper) error {
	defer g.wakeOutbox()
	return g.store.Write(ctx, func(tx *store.Tx) error {
		if err := tx.Reschedule(d.row.ID, g.now().Add(wait).UnixMilli(), d.Attempts+1); err != nil {
			return err
		}
		return g.notify(tx, d, notice)
	})
}

func (g *Game) notify(tx *store.Tx, about *Delivery, notice view.Keeper) error {
	if notice == nil {
		return nil
	}
	campaign, err := tx.Campaign(about.row.Campaign)
	// A notice about a Keeper's own DMs could bounce between Keepers for ever.
	if err != nil || campaign == nil || slices.Contains(campaign.Keepers(), about.User) {
		return err
	}
	d, err := newDelivery(campaign.ID, notice, g.now())
	if err != nil {
		return err
	}
	for _, keeper := range campaign.Keepers() {
		d.Address = store.UserAddress(keeper)
		if _, err := tx.Enqueue(d); err != nil {
			return err
		}
	}
	return nil
}
