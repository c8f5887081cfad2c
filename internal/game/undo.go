package game

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// Restored says what an undo or a redo put back, so that features can mend their cards.
type Restored struct {
	// Investigators are the ids of those who changed and now exist.
	Investigators []int
	// Former holds those of them who existed before, as they were.
	Former map[int]*Investigator
	// Documents are the keys of those that changed, and Created of those that were absent.
	Documents, Created []string
	// Redone says that it was a redo.
	Redone bool
	// Shown are the kinds of view that the table had seen, by investigator, and
	// Confided those that only their player had.
	Shown, Confided map[int][]view.Kind
}

func newRestored() *Restored {
	return &Restored{Former: map[int]*Investigator{}, Shown: map[int][]view.Kind{}, Confided: map[int][]view.Kind{}}
}

// Undo restores the before-images, cancels what was not yet sent, and tells
// those who saw the original. The turn must not have loaded anything yet.
func (t *Turn) Undo(r *Rewind) (Restored, error) {
	oldest := map[string][]byte{}
	for _, s := range r.steps {
		for _, image := range s.images {
			oldest[image.Subject] = image.Before
		}
		if err := t.tx.MarkUndone(s.entry.ID); err != nil {
			return Restored{}, err
		}
	}
	restored := newRestored()
	replaced, err := t.restoreAll(restored, oldest)
	if err != nil {
		return Restored{}, err
	}
	plan := redoPlan{Subjects: replaced}
	var seen []store.Event
	for _, s := range slices.Backward(r.steps) {
		step := redoStep{Entry: s.entry.ID, Images: s.images}
		for _, e := range s.events {
			w, err := t.withdraw(e)
			if err != nil {
				return Restored{}, err
			}
			if step.Events = append(step.Events, w); !w.Unseen {
				seen = append(seen, e)
			}
		}
		plan.Steps = append(plan.Steps, step)
	}
	t.TellKeeper(view.UndoneForKeeper{Changes: r.Changes(), Token: t.Token})
	return *restored, errors.Join(t.tellWitnesses(restored, seen, false), t.keepRedo(plan))
}

// restoreAll writes each subject as given, and returns what they were.
func (t *Turn) restoreAll(restored *Restored, images map[string][]byte) (replaced map[string][]byte, err error) {
	replaced = map[string][]byte{}
	for _, subject := range slices.Sorted(maps.Keys(images)) {
		if number, ok := strings.CutPrefix(subject, investigatorSubject); ok {
			replaced[subject], err = t.restoreInvestigator(restored, number, images[subject])
		} else {
			replaced[subject], err = t.restoreDocument(restored, subject, images[subject])
		}
		if err != nil {
			return nil, err
		}
	}
	t.roster, t.undoing = nil, true
	return replaced, nil
}

func (t *Turn) restoreDocument(restored *Restored, key string, image []byte) (replaced []byte, err error) {
	if replaced, err = t.tx.Document(t.Campaign.ID, key); err != nil {
		return nil, err
	}
	if restored.Documents = append(restored.Documents, key); replaced == nil {
		restored.Created = append(restored.Created, key)
	}
	return replaced, t.tx.PutDocument(t.Campaign.ID, key, image)
}

func (t *Turn) restoreInvestigator(restored *Restored, number string, image []byte) (replaced []byte, err error) {
	id, err := strconv.Atoi(number)
	if err != nil {
		return nil, err
	}
	current, err := t.tx.Investigator(t.Campaign.ID, id)
	if err != nil {
		return nil, err
	}
	var former states
	if current != nil {
		if replaced, err = current.Image(); err != nil {
			return nil, err
		}
		if restored.Former[id], err = decodeInvestigator(current); err != nil {
			return nil, err
		}
		former = restored.Former[id].states()
	}
	if t.noteStates(id, former); image == nil {
		return replaced, t.tx.DeleteInvestigator(t.Campaign.ID, id)
	}
	var row store.Investigator
	if err := json.Unmarshal(image, &row); err != nil {
		return nil, err
	}
	restored.Investigators = append(restored.Investigators, id)
	return replaced, t.tx.PutInvestigator(t.Campaign.ID, row)
}

// withdrawal is what an undo did to one event.
type withdrawal struct {
	Audience string
	Copies   []store.Copy
	// Unseen says that its audience never saw it, and no longer can.
	Unseen bool
}

// withdraw cancels an event's deliveries. If its audience has not seen it, they
// never will, even in their history.
func (t *Turn) withdraw(e store.Event) (w withdrawal, err error) {
	if w.Copies, err = t.tx.Withdraw(t.Campaign.ID, e); err != nil {
		return w, err
	}
	w.Audience = e.Audience
	w.Unseen = slices.ContainsFunc(w.Copies, func(c store.Copy) bool {
		return c.Unread && (c.Address == e.Audience || e.Audience == store.AudienceTable)
	})
	if w.Unseen {
		err = t.tx.SetAudience(e, store.AudienceKeeper)
	}
	return w, err
}

// witnesses are an audience and, for the table, the place where it looked on.
type witnesses struct {
	audience string
	place    store.Place
}

// tellWitnesses tells each audience which of the things that it saw did not happen
// or, if redone, did after all.
func (t *Turn) tellWitnesses(restored *Restored, events []store.Event, redone bool) (err error) {
	var order []witnesses
	seen := map[witnesses][]view.Event{}
	t.undonePlaces = map[int]store.Place{}
	for _, e := range events {
		w, kinds := witnesses{audience: e.Audience}, restored.Confided
		switch e.Audience {
		case store.AudienceKeeper:
			continue
		case store.AudienceTable:
			if w.place, err = t.placeOfNotice(e.Place); err != nil {
				return err
			}
			if kinds = restored.Shown; e.Investigator != 0 {
				t.undonePlaces[e.Investigator] = w.place
			}
		}
		kinds[e.Investigator] = append(kinds[e.Investigator], view.Kind(e.Kind))
		if seen[w] = append(seen[w], eventOf(e)); len(seen[w]) == 1 {
			order = append(order, w)
		}
	}
	for _, w := range order {
		if user, isUser := strings.CutPrefix(w.audience, store.UserAddress("")); !isUser {
			t.lines = append(t.lines, line{view: view.UndoneAtTable{Events: seen[w], Redone: redone}, audience: w.audience, place: &w.place})
		} else if !slices.Contains(t.Campaign.Keepers, user) {
			t.TellUser(user, view.UndoneForPlayer{Events: seen[w], Redone: redone})
		}
	}
	return nil
}

func eventOf(e store.Event) view.Event { return view.Event{Of: view.Kind(e.Kind), Body: e.Body} }

// RoomOfUndone returns the room that saw an investigator's cards undone in this turn.
func (t *Turn) RoomOfUndone(inv *Investigator) string { return t.undonePlaces[inv.Who.ID].Room }

// RetireUndone takes the controls off an investigator's card in a slot of that room.
func (t *Turn) RetireUndone(inv *Investigator, slot string) error {
	return t.RetireSlot(slotIn(t.RoomOfUndone(inv), slot, inv.Who))
}
