package call

import (
	"slices"
	"strconv"
	"strings"

	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// followStates redraws the calls that wait for someone whose state has changed in their room.
func followStates(t *game.Turn) error {
	changes, err := t.StateChanges()
	if err != nil {
		return err
	}
	for _, change := range changes {
		open, err := owedBy(t, change.ID)
		if err != nil {
			return err
		}
		for _, r := range open {
			room, err := t.RoomOf(r.ID)
			if err == nil && change.In(room) {
				err = r.redraw(t)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// AfterUndo redraws the calls whose answers an undo took back, retires those that it
// took back whole, and posts again those that a redo has brought back.
func AfterUndo(t *game.Turn, restored game.Restored) error {
	for _, key := range restored.Documents {
		if !strings.HasPrefix(key, recordPrefix) && !strings.HasPrefix(key, answerPrefix) {
			continue
		}
		id, err := strconv.ParseInt(strings.Split(key, "/")[1], 10, 64)
		if err != nil {
			return err
		}
		r, err := recordKey(view.Token(id)).Load(t)
		switch {
		case err != nil:
		case r.ID == 0:
			err = t.RetireSlot(view.Call{ID: view.Token(id)}.Slot())
		case !slices.Contains(restored.Created, string(recordKey(r.ID))):
			err = r.redraw(t)
		case strings.HasPrefix(key, recordPrefix):
			var card view.Call
			card, err = r.card(t)
			t.TellRoomOf(r.ID, card)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
