package view

import (
	"encoding/json"
	"time"
)

// Event is a view as the journal keeps it. It has lost its type, so whoever
// puts one in another view must have picked it by its audience.
type Event struct {
	Of   Kind            `json:"kind"`
	Body json.RawMessage `json:"body"`
}

// Change is one journal entry: a command or control, and all that it told.
type Change struct {
	Action string  `json:"action"`
	Events []Event `json:"events,omitempty"`
	// Investigators counts those whom the events are about.
	Investigators int `json:"investigators,omitempty"`
}

// UndoAll confirms an undo that takes later entries with it.
const UndoAll Action = "undo-all"

// UndoOffer asks whether to undo an entry and the later ones that depend on it.
type UndoOffer struct {
	Investigator int
	// Newest identifies the last of the changes.
	Newest  Token
	Changes []Change
}

// ActionRedo takes an undo back. Its Ref holds the undo's token.
const ActionRedo Action = "redo"

// UndoneForKeeper lists everything that an undo took back.
type UndoneForKeeper struct {
	Changes []Change `json:"changes"`
	// Token is the undo's.
	Token Token `json:"token,omitempty"`
	// Redone says that the changes stand again.
	Redone bool `json:"redone,omitempty"`
}

// UndoneAtTable lists the part of it that the table had seen.
type UndoneAtTable struct {
	Events []Event `json:"events"`
	Redone bool    `json:"redone,omitempty"`
}

// UndoneForPlayer lists the part of it that one player had seen in private.
type UndoneForPlayer struct {
	Events []Event `json:"events"`
	Redone bool    `json:"redone,omitempty"`
}

// InboxOlder pages back through the inbox.
const InboxOlder Action = "inbox-older"

// InboxNote is a DM, shown again to the user it was sent to.
type InboxNote struct {
	Campaign     int64
	CampaignName string
	At           time.Time
	Event        Event
}

// InboxMore offers the notes after the first Shown.
type InboxMore struct{ Shown int }

func (UndoOffer) Kind() Kind       { return "undo.offer" }
func (UndoOffer) keeper()          {}
func (UndoneForKeeper) Kind() Kind { return "undo.keeper" }
func (UndoneForKeeper) keeper()    {}
func (UndoneAtTable) Kind() Kind   { return "undo.table" }
func (UndoneAtTable) public()      {}
func (UndoneForPlayer) Kind() Kind { return "undo.player" }
func (UndoneForPlayer) private()   {}
func (InboxNote) Kind() Kind       { return "inbox.note" }
func (InboxNote) private()         {}
func (InboxMore) Kind() Kind       { return "inbox.more" }
func (InboxMore) private()         {}
