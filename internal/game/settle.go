package game

import (
	"context"
	"slices"

	"whisperer/internal/store"
)

// Shown says how far an outcome's replies got.
type Shown struct {
	// Messages has an item for each reply that was shown, in order: its id, if it
	// is a card whose controls will have to be retired.
	Messages []string
	// Retired is a message whose controls the answer has already taken off.
	Retired string
}

// Settle drops the outbox's copy of each reply that was shown, and lets it send
// the others at once.
func (g *Game) Settle(ctx context.Context, out Outcome, shown Shown) error {
	if !slices.ContainsFunc(out.Replies, func(r Reply) bool { return r.held != nil }) {
		return nil
	}
	defer g.wakeOutbox()
	return g.store.Write(ctx, func(tx *store.Tx) error {
		for i, reply := range out.Replies {
			var err error
			switch {
			case reply.held == nil:
			case i < len(shown.Messages):
				err = g.settleShown(tx, *reply.held, shown.Messages[i], shown.Retired)
			default:
				err = tx.Reschedule(reply.held.ID, 0, 0)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (g *Game) settleShown(tx *store.Tx, held store.Delivery, message, retired string) error {
	if queued, err := tx.Dequeue(held.ID); err != nil || !queued {
		return err
	}
	return g.fillSlot(tx, held, message, retired)
}

// fillSlot puts a card that was just sent in its slot, if it has one, and has
// the controls taken off whichever card is then the older.
func (g *Game) fillSlot(tx *store.Tx, sent store.Delivery, message, retired string) error {
	if Op(sent.Op) != OpSend || sent.Target == "" {
		return nil
	}
	newer := &store.Card{Slot: sent.Target, SentAs: sent.ID, Channel: channelOf(sent), Message: message}
	older, err := tx.Card(sent.Campaign, sent.Target)
	if err != nil {
		return err
	}
	if older != nil && older.SentAs > newer.SentAs {
		older, newer = newer, older
	}
	if err := tx.PutCard(sent.Campaign, *newer); err != nil || older == nil || older.Message == retired {
		return err
	}
	return retire(tx, sent.Campaign, *older, g.now().UnixMilli())
}

func retire(tx *store.Tx, campaign int64, card store.Card, now int64) error {
	if card.Message == "" {
		return nil
	}
	_, err := tx.Enqueue(store.Delivery{
		Campaign: campaign, Address: store.ChannelAddress(card.Channel), Op: string(OpRetire), Target: card.Message, QueuedAt: now,
	})
	return err
}

// RetireSlot takes the controls off the card in a slot, if there is one.
func (t *Turn) RetireSlot(slot string) error {
	card, err := t.tx.Card(t.Campaign.ID, slot)
	if err != nil || card == nil {
		return err
	}
	if err := retire(t.tx, t.Campaign.ID, *card, t.Now.UnixMilli()); err != nil {
		return err
	}
	card.Message = ""
	return t.tx.PutCard(t.Campaign.ID, *card)
}
