package game

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// Rewind is a journal entry to undo, with every later one that depends on it.
type Rewind struct {
	// steps are newest first, so the entry asked for is the last.
	steps []step
}

type step struct {
	entry  store.Entry
	images []store.Image
	events []store.Event
}

// PlanUndo finds the last change to an investigator or, if id is 0, the last
// change of all. It returns nil if there is none.
func (t *Turn) PlanUndo(id int) (*Rewind, error) {
	last, err := t.lastChange(id)
	if err != nil || last == nil {
		return nil, err
	}
	steps := map[int64]step{}
	// followed holds, for each subject, the earliest entry whose sequels are known.
	followed := map[string]int64{}
	for queue := []store.Entry{*last}; len(queue) > 0; queue = queue[1:] {
		entry := queue[0]
		if _, known := steps[entry.ID]; known {
			continue
		}
		if steps[entry.ID], err = t.loadStep(entry); err != nil {
			return nil, err
		}
		for _, image := range steps[entry.ID].images {
			if from, ok := followed[image.Subject]; ok && from < entry.ID {
				continue
			}
			followed[image.Subject] = entry.ID
			later, err := t.tx.ChangesAfter(t.Campaign.ID, image.Subject, entry.ID)
			if err != nil {
				return nil, err
			}
			queue = append(queue, later...)
		}
	}
	newestFirst := func(a, b step) int { return cmp.Compare(b.entry.ID, a.entry.ID) }
	return &Rewind{steps: slices.SortedFunc(maps.Values(steps), newestFirst)}, nil
}

func (t *Turn) lastChange(id int) (*store.Entry, error) {
	if id == 0 {
		return t.tx.LastChange(t.Campaign.ID)
	}
	return t.tx.LastChangeTo(t.Campaign.ID, investigatorSubject+strconv.Itoa(id))
}

func (t *Turn) loadStep(entry store.Entry) (step, error) {
	images, err := t.tx.Images(entry.ID)
	if err != nil {
		return step{}, err
	}
	events, err := t.tx.Events(entry.ID)
	return step{entry: entry, images: images, events: events}, err
}

// Len counts the entries to undo.
func (r *Rewind) Len() int { return len(r.steps) }

// Token identifies the newest of them.
func (r *Rewind) Token() view.Token { return view.Token(r.steps[0].entry.Token) }

// Changes describes the entries for the Keeper, oldest first.
func (r *Rewind) Changes() []view.Change {
	var changes []view.Change
	for _, s := range slices.Backward(r.steps) {
		change := view.Change{Action: s.entry.Action}
		concerned := map[int]bool{}
		for _, e := range s.events {
			change.Events, concerned[e.Investigator] = append(change.Events, eventOf(e)), true
		}
		delete(concerned, 0)
		change.Investigators = len(concerned)
		changes = append(changes, change)
	}
	return changes
}
