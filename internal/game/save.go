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
	if images = slices.DeleteFunc(images, func(i *store.Image) bool { return i == nil }); len(images) > 0 {
		return t.journal(images)
	}
	if !slices.ContainsFunc(t.lines, func(l line) bool { return l.how == asEvent }) {
		return 0, nil
	}
	if images, err = t.unchangedSubjects(); err != nil {
		return 0, err
	}
	return t.journal(images)
}

// unchangedSubjects returns images of the investigators that a turn told of but
// did not change. They put a roll that cost nothing on the undo stack, or a
// Keeper who meant to take it back would lose the one before.
func (t *Turn) unchangedSubjects() ([]*store.Image, error) {
	var images []*store.Image
	for _, inv := range t.investigators {
		if !t.undoing && slices.ContainsFunc(t.lines, func(l line) bool { return l.about == inv.Who.ID }) {
			image, err := inv.image()
			if err != nil {
				return nil, err
			}
			images = append(images, image)
		}
	}
	return images, nil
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
	for _, image := range images {
		if err := t.tx.AddImage(t.Campaign.ID, entry, *image); err != nil {
			return 0, err
		}
	}
	return entry, nil
}
