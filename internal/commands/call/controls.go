package call

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// Feature returns the controls that every kind of call shares.
func Feature() feature.Feature {
	return feature.Feature{Controls: []feature.Control{
		{Action: view.CallNudge, Access: game.KeeperOnly, Run: nudge},
		{Action: view.CallClose, Access: game.KeeperOnly, Run: closeCall},
	}}
}

func rollAction(kind string) view.Action    { return view.Action("roll-" + kind) }
func rollForAction(kind string) view.Action { return view.Action("roll-for-" + kind) }

// Controls returns the kind's own controls, for its feature to list.
func (k Kind[T]) Controls() []feature.Control {
	return []feature.Control{
		{Action: rollAction(k.Name), System: k.System, Run: k.pressRoll},
		{Action: rollForAction(k.Name), System: k.System, Access: game.KeeperOnly, Run: k.rollForAbsent},
	}
}

func (k Kind[T]) pressRoll(t *game.Turn, req chat.Request) error {
	r, waiting, err := load(t, req.Control.Token)
	if err != nil {
		return err
	}
	if waiting, err = inPlay(t, waiting); err != nil {
		return err
	}
	// Someone who can still roll comes before someone who cannot.
	own := slices.DeleteFunc(slices.Concat(waiting, r.Called), func(w view.Who) bool { return w.Player != t.Caller.User })
	switch {
	case len(own) == 0 && t.IsKeeper():
		return view.Refuse("**Roll** is for the players. To roll in their place, use **Roll for the rest** or the menu.")
	case len(own) == 0:
		return view.Refuse("No investigator of yours was called for that roll.")
	}
	inv, err := t.ActFor(own[0].ID)
	if err != nil {
		return err
	}
	c, err := k.Pending(t, r.ID, inv)
	if err != nil {
		return err
	}
	if k.Ask != nil {
		return k.Ask(t, c, inv)
	}
	return k.Roll(t, c, inv)
}

// rollForAbsent rolls for the one picked from the menu, or else for all who are
// waiting. One who cannot roll holds up nobody else.
func (k Kind[T]) rollForAbsent(t *game.Turn, req chat.Request) error {
	r, waiting, err := load(t, req.Control.Token)
	if err != nil {
		return err
	}
	if id, err := strconv.Atoi(req.Choice); err == nil {
		return k.rollFor(t, r, id)
	}
	if len(waiting) == 0 {
		return view.Refuse("Everyone has already rolled for that call.")
	}
	for _, who := range waiting {
		err := t.Try(func() error { return k.rollFor(t, r, who.ID) })
		if refusal, refused := errors.AsType[view.Refusal](err); refused {
			t.Reply(refusal)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (k Kind[T]) rollFor(t *game.Turn, r *record, id int) error {
	inv, err := t.ActFor(id)
	if err != nil {
		return err
	}
	c, err := k.Pending(t, r.ID, inv)
	if err != nil {
		return err
	}
	return k.Roll(t, c, inv)
}

func nudge(t *game.Turn, req chat.Request) error {
	r, waiting, err := load(t, req.Control.Token)
	if err != nil {
		return err
	}
	if waiting, err = inPlay(t, waiting); err != nil {
		return err
	}
	if len(waiting) == 0 {
		return view.Refuse("Everyone in play has already rolled for that call.")
	}
	t.TellTable(view.CallReminder{ID: r.ID, Title: r.Title, Roll: rollAction(r.Kind), Waiting: waiting})
	return nil
}

// inPlay leaves out those who have retired, or been undone, since they were called.
func inPlay(t *game.Turn, called []view.Who) ([]view.Who, error) {
	seats, err := t.Roster()
	return slices.DeleteFunc(called, func(who view.Who) bool {
		return !slices.ContainsFunc(seats, func(s game.Seat) bool { return s.ID == who.ID && !s.Retired })
	}), err
}

func closeCall(t *game.Turn, req chat.Request) error {
	r, waiting, err := load(t, req.Control.Token)
	if err != nil {
		return err
	}
	r.Closed = true
	for _, who := range waiting {
		if err := setOwed(t, who.ID, r.ID, false); err != nil {
			return err
		}
	}
	return r.redraw(t)
}

// AfterUndo redraws the calls whose answers an undo took back, and retires
// those that it took back whole.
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
		default:
			err = r.redraw(t)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
