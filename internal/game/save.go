package game

import (
	"slices"

	"whisperer/internal/store"
)

// save stores every change, and returns the journal entry, if one is needed.
func (t *Turn) save() (entry int64, err error) {
	var images []*store.Image
	for _, inv := range t.investigators {
		image, err := inv.save(t.tx, t.Campaign.ID)
		// A roll that cost nothing goes on its investigator's undo stack too, or a
		// Keeper who meant to take it back would lose the one before.
		if image == nil && err == nil && t.toldOf(inv) {
			image, err = inv.image()
		}
		if err != nil {
			return 0, err
		}
		images = append(images, image)
	}
	for _, doc := range t.documents {
		image, err := doc.save(t.tx, t.Campaign.ID)
		if err != nil {
			return 0, err
		}
		images = append(images, image)
	}
	// An undo never goes on the stack itself, even if saving respelt a document that
	// it restored. The next undo would take back only that, and so on for ever.
	images = slices.DeleteFunc(images, func(i *store.Image) bool { return i == nil || t.undoing })
	if len(images) == 0 && !slices.ContainsFunc(t.lines, func(l line) bool { return l.how == asEvent }) {
		return 0, nil
	}
	return t.journal(images)
}

func (t *Turn) toldOf(inv *Investigator) bool {
	return slices.ContainsFunc(t.lines, func(l line) bool { return l.about.ID == inv.Who.ID })
}

func (t *Turn) journal(images []*store.Image) (int64, error) {
	e := store.Entry{
		Campaign: t.Campaign.ID, Token: int64(t.Token), At: t.Now.UnixMilli(),
		Actor: t.Caller.User, Action: t.request.Action, Dice: string(t.rolled.log),
	}
	if t.anonymous {
		e.Actor = ""
	}
	entry, err := t.tx.AddEntry(e)
	if err != nil {
		return 0, err
	}
	if !t.away && !t.anonymous {
		if err := t.tx.AddVisit(t.Campaign.ID, store.Visit{User: t.Caller.User, Room: t.here.Room}); err != nil {
			return 0, err
		}
	}
	for _, image := range images {
		if err := t.tx.AddImage(t.Campaign.ID, entry, *image); err != nil {
			return 0, err
		}
	}
	return entry, nil
}
