package game

import (
	"slices"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// line is something that a turn says.
type line struct {
	view view.View
	how  manner
	// audience is whom an event is for, as the journal has it.
	audience string
	about    int
	// copyKeepers tells the Keepers at once of an event that is for a player.
	copyKeepers bool
	// place, if set, is where a line for the table belongs.
	place *store.Place
}

type manner int

const (
	// asEvent is journalled, and reaches its audience whatever happens.
	asEvent manner = iota
	asReply
	asAloud
	asRedraw
)

// Tell reports what happened to an investigator, each view to the audience of
// its type: the table, the investigator's player, or the Keepers.
func (t *Turn) Tell(inv *Investigator, views ...view.View) { t.TellAs(inv, view.ToTable, views...) }

// TellAs is Tell for a roll that may be hidden. The visibility narrows who gets
// the Public views, except the Overt ones.
func (t *Turn) TellAs(inv *Investigator, visibility view.Visibility, views ...view.View) {
	player := store.AudienceKeeper
	if inv.Who.Player != "" {
		player = store.UserAddress(inv.Who.Player)
	}
	t.discreet = t.discreet || visibility.Hidden()
	for _, v := range views {
		l := line{view: v, audience: store.AudienceKeeper, about: inv.Who.ID}
		_, overt := v.(view.Overt)
		switch v.(type) {
		case view.Public:
			// A hidden roll for the Keeper's own character shows the table nothing.
			if !visibility.Hidden() || overt && inv.Who.Player != "" {
				l.audience = store.AudienceTable
			} else if visibility == view.ToPlayer {
				l.audience, l.copyKeepers = player, true
			}
		case view.Private:
			l.audience = player
		}
		t.lines = append(t.lines, l)
	}
}

// Announce tells the table of a coming or going, unless the character is the Keeper's own.
func (t *Turn) Announce(inv *Investigator, v view.Public) {
	if inv.Who.Player == "" {
		t.TellAs(inv, view.ToKeeper, v)
	} else {
		t.Tell(inv, v)
	}
}

// TellTable reports something that concerns no one investigator to the table.
// Where there is no campaign it is only shown.
func (t *Turn) TellTable(v view.Public) { t.TellTableAs(view.ToTable, v) }

// TellTableAs is TellTable for a roll that the caller may hide.
func (t *Turn) TellTableAs(visibility view.Visibility, v view.Public) {
	switch {
	case t.Campaign != nil:
		t.TellAs(&Investigator{Who: view.Who{Player: t.Caller.User}}, visibility, v)
	case visibility.Hidden():
		t.Reply(v)
	default:
		t.Aloud(v)
	}
}

// TellKeeper reports something that concerns no one investigator to the Keepers.
func (t *Turn) TellKeeper(v view.Keeper) {
	t.lines = append(t.lines, line{view: v, audience: store.AudienceKeeper})
}

// TellUser reports something to one user, who need not have an investigator.
func (t *Turn) TellUser(user string, v view.Private) {
	t.lines = append(t.lines, line{view: v, audience: store.UserAddress(user)})
}

// Reply shows the caller alone a view that is not stored: a sheet, a question
// or a form. A Keeper view for anyone but a Keeper fails the turn.
func (t *Turn) Reply(v view.View) { t.lines = append(t.lines, line{view: v, how: asReply}) }

// Say replies with one line. Its args are escaped, as those of view.Refuse are.
func (t *Turn) Say(format string, args ...any) {
	t.Reply(view.Receipt{Sentence: view.Sentence{Format: format, Args: args}})
}

// Aloud answers in the channel with a view that is not stored. In a discreet
// turn only the caller sees it.
func (t *Turn) Aloud(v view.Public) { t.lines = append(t.lines, line{view: v, how: asAloud}) }

// Redraw edits the card in the view's slot, and journals nothing.
// Only a turn's last drawing of a slot is sent.
func (t *Turn) Redraw(v view.Live) {
	t.lines = slices.DeleteFunc(t.lines, func(l line) bool { return l.how == asRedraw && l.view.(view.Live).Slot() == v.Slot() })
	t.lines = append(t.lines, line{view: v, how: asRedraw})
}
