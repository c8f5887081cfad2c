package game

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// Restored says what an undo put back, so that features can mend their cards.
type Restored struct {
	// Investigators are the ids of those who changed and still exist.
	Investigators []int
	// Documents are the keys of those that changed.
	Documents []string
	// Shown are the kinds of view that the table had seen, by investigator, and
	// Confided those that only their player had.
	Shown, Confided map[int][]view.Kind
}

func (r Restored) note(e store.Event) {
	switch e.Audience {
	case store.AudienceKeeper:
	case store.AudienceTable:
		r.Shown[e.Investigator] = append(r.Shown[e.Investigator], view.Kind(e.Kind))
	default:
		r.Confided[e.Investigator] = append(r.Confided[e.Investigator], view.Kind(e.Kind))
	}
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
	restored := Restored{Shown: map[int][]view.Kind{}, Confided: map[int][]view.Kind{}}
	for _, subject := range slices.Sorted(maps.Keys(oldest)) {
		if err := t.restore(&restored, subject, oldest[subject]); err != nil {
			return Restored{}, err
		}
	}
	t.roster, t.undoing = nil, true
	return restored, t.retract(&restored, r)
}

func (t *Turn) restore(restored *Restored, subject string, before []byte) error {
	number, isInvestigator := strings.CutPrefix(subject, investigatorSubject)
	if !isInvestigator {
		restored.Documents = append(restored.Documents, subject)
		return t.tx.PutDocument(t.Campaign.ID, subject, before)
	}
	id, err := strconv.Atoi(number)
	if err != nil {
		return err
	}
	if before == nil {
		return t.tx.DeleteInvestigator(t.Campaign.ID, id)
	}
	var row store.Investigator
	if err := json.Unmarshal(before, &row); err != nil {
		return err
	}
	restored.Investigators = append(restored.Investigators, id)
	return t.tx.PutInvestigator(t.Campaign.ID, row)
}

// witnesses are an audience and, for the table, the place where it looked on.
type witnesses struct {
	audience string
	place    store.Place
}

// retract tells each audience which of the things it saw did not happen.
func (t *Turn) retract(restored *Restored, r *Rewind) error {
	var order []witnesses
	seen := map[witnesses][]view.Event{}
	for _, s := range slices.Backward(r.steps) {
		for _, e := range s.events {
			w, saw, err := t.withdraw(e)
			if err != nil {
				return err
			}
			if !saw {
				continue
			}
			if seen[w] = append(seen[w], eventOf(e)); len(seen[w]) == 1 {
				order = append(order, w)
			}
			restored.note(e)
		}
	}
	t.TellKeeper(view.UndoneForKeeper{Changes: r.Changes()})
	for _, w := range order {
		user, isUser := strings.CutPrefix(w.audience, store.UserAddress(""))
		if w.audience == store.AudienceTable {
			t.lines = append(t.lines, line{view: view.UndoneAtTable{Events: seen[w]}, audience: w.audience, place: &w.place})
		} else if isUser && !slices.Contains(t.Campaign.Keepers, user) {
			t.TellUser(user, view.UndoneForPlayer{Events: seen[w]})
		}
	}
	return nil
}

// withdraw cancels an event's deliveries, and reports whether its audience saw
// it. If not, they never will, even in their history.
func (t *Turn) withdraw(e store.Event) (w witnesses, saw bool, err error) {
	missed, err := t.tx.Withdraw(t.Campaign.ID, e)
	if err != nil {
		return w, false, err
	}
	if e.Audience == store.AudienceTable && len(missed) > 0 || slices.Contains(missed, e.Audience) {
		return w, false, t.tx.Conceal(e)
	}
	place, err := t.tx.PlaceOf(e)
	if w.audience = e.Audience; place != nil {
		w.place = *place
	}
	return w, true, err
}

func eventOf(e store.Event) view.Event { return view.Event{Of: view.Kind(e.Kind), Body: e.Body} }
