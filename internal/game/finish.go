package game

import (
	"encoding/json"
	"fmt"
	"time"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// ReplyWindow is how long the outbox leaves a turn's replies to its caller.
// If they are not settled by then, it sends them itself.
const ReplyWindow = 15 * time.Second

// mostAloud is how many cards a turn answers with. It posts the rest.
const mostAloud = 4

// Outcome is what a finished turn has to show its caller.
type Outcome struct {
	// Campaign is nil where there is none.
	Campaign *Campaign
	Replies  []Reply
	// Posted says that cards are on their way to this channel as ordinary posts.
	Posted bool
	// Told says that the turn reported something, if not to the caller.
	Told bool
	// Unread counts the caller's notes that no DM could bring them.
	Unread int

	queued bool
	// posts are cards to queue that are in no journal.
	posts []store.Delivery
}

// Reply is a view to show in answer to the request.
type Reply struct {
	View view.View
	// Public says that the whole channel sees it.
	Public bool
	// held is the copy that the outbox sends should the reply fail.
	held *store.Delivery
}

// finish saves what the handler changed, journals it and queues what it told.
func (t *Turn) finish() (Outcome, error) {
	out := Outcome{Campaign: t.Campaign}
	writes := !t.request.ReadOnly && t.Campaign != nil
	var entry int64
	var err error
	if writes {
		if entry, err = t.save(); err != nil {
			return out, err
		}
		if out.Unread, err = t.tx.Unread(t.Campaign.ID, t.Caller.User); err != nil {
			return out, err
		}
	}
	for position, l := range t.lines {
		_, secret := l.view.(view.Keeper)
		switch {
		case l.how == asReply && secret && !t.IsKeeper():
			err = fmt.Errorf("%s is for the Keeper, and the caller is not one", l.view.Kind())
		case l.how == asAloud && t.discreet && t.Campaign != nil:
			err = t.postUnjournalled(&out, l.view)
		case l.how == asReply, l.how == asAloud:
			out.Replies = append(out.Replies, Reply{View: l.view, Public: l.how == asAloud && !t.discreet})
		case !writes:
			err = fmt.Errorf("%s was told in a turn that cannot write", l.view.Kind())
		case l.how == asRedraw:
			err = t.redraw(&out, l.view)
		default:
			err = t.record(&out, l, entry, position)
		}
		if err != nil {
			return out, err
		}
	}
	return out, nil
}

// record journals an event and queues it for everyone in its audience.
func (t *Turn) record(out *Outcome, l line, entry int64, position int) error {
	d, err := newDelivery(t.Campaign.ID, l.view, t.Now)
	if err != nil {
		return err
	}
	d.Entry, d.Position = entry, position
	event := store.Event{Entry: entry, Position: position, Audience: l.audience, Investigator: max(l.about.ID, 0), Kind: d.Kind, Body: d.Body}
	if marks := t.marksOf(l); len(marks) > 0 {
		if event.Marks, err = json.Marshal(marks); err != nil {
			return err
		}
	}
	if event.Place, err = t.placeOfLine(l); err != nil {
		return err
	}
	if err := t.tx.AddEvent(event); err != nil {
		return err
	}
	out.Told = true
	if l.audience == store.AudienceTable {
		if live, ok := l.view.(view.Live); ok {
			d.Target = slotIn(event.Place.Room, live.Slot(), l.about)
		}
		return t.post(out, l.view, d, event.Place.Channel)
	}
	if filed, err := t.fileForStranger(l, d); filed || err != nil {
		return err
	}
	_, note := l.view.(view.Note)
	for _, address := range t.readers(l) {
		d.Address = address
		if err := t.enqueue(out, l.view, d, !note && address == store.UserAddress(t.Caller.User)); err != nil {
			return err
		}
	}
	return nil
}

// placeOfLine returns where a line is played or, if it is not for the table, was caused.
func (t *Turn) placeOfLine(l line) (store.Place, error) {
	switch undone, known := t.undonePlaces[l.about.ID]; {
	case l.place != nil:
		return *l.place, nil
	case l.audience != store.AudienceTable:
		return t.here, nil
	case known:
		return undone, nil
	}
	return t.placeFor(l.about, l.follows, false)
}

func (t *Turn) postUnjournalled(out *Outcome, v view.View) error {
	d, err := newDelivery(t.Campaign.ID, v, t.Now)
	d.Address = store.ChannelAddress(t.Caller.Channel)
	out.posts, out.Posted, out.queued = append(out.posts, d), true, true
	return err
}

// readers returns the addresses of those who get a line that is not for the table.
func (t *Turn) readers(l line) []string {
	var addresses []string
	if l.audience != store.AudienceKeeper {
		addresses = append(addresses, l.audience)
	}
	if l.audience == store.AudienceKeeper || l.copyKeepers {
		for _, keeper := range t.Campaign.Keepers {
			if address := store.UserAddress(keeper); address != l.audience {
				addresses = append(addresses, address)
			}
		}
	}
	return addresses
}

// post queues a card for the table.
func (t *Turn) post(out *Outcome, v view.View, d store.Delivery, channel string) error {
	if channel == "" {
		return nil // Its room has no channel any more. The card is in the history.
	}
	d.Address = store.ChannelAddress(channel)
	here := channel == t.Caller.Channel
	inReply := here && !t.discreet && !out.Posted && len(out.Replies) < mostAloud
	out.Posted = out.Posted || here && !inReply
	return t.enqueue(out, v, d, inReply)
}

func (t *Turn) redraw(out *Outcome, v view.View) error {
	d, err := newDelivery(t.Campaign.ID, v, t.Now)
	if err != nil {
		return err
	}
	d.Op, d.Target, d.Address = string(OpEdit), v.(view.Live).Slot(), store.ChannelAddress(t.Campaign.Table)
	card, err := t.tx.Card(t.Campaign.ID, d.Target)
	if err != nil {
		return err
	}
	if card != nil {
		d.Address = store.ChannelAddress(card.Channel)
	}
	return t.enqueue(out, v, d, false)
}

// enqueue puts a delivery in the outbox. One that goes in the reply is held
// back there, in case the reply fails or the process dies before it.
func (t *Turn) enqueue(out *Outcome, v view.View, d store.Delivery, inReply bool) (err error) {
	if inReply {
		d.DueAt = t.Now.Add(ReplyWindow).UnixMilli()
		out.Replies = append(out.Replies, Reply{View: v, Public: d.Address != store.UserAddress(t.Caller.User), held: &d})
	} else {
		out.queued = true
	}
	d.ID, err = t.tx.Enqueue(d)
	return err
}

func newDelivery(campaign int64, v view.View, now time.Time) (store.Delivery, error) {
	body, err := json.Marshal(v)
	return store.Delivery{Campaign: campaign, Op: string(OpSend), Kind: string(v.Kind()), Body: body, QueuedAt: now.UnixMilli()}, err
}
