package view

// BackstoryChange says what became of a backstory entry.
type BackstoryChange string

// The changes.
const (
	BackstoryAdded     BackstoryChange = "added"
	BackstoryRemoved   BackstoryChange = "removed"
	BackstoryCorrupted BackstoryChange = "corrupted"
	BackstoryKeyed     BackstoryChange = "keyed"
	BackstoryRestored  BackstoryChange = "restored"
	// BackstoryRestated changes only whether the table may see it.
	BackstoryRestated BackstoryChange = "restated"
)

// BackstoryEdit confirms a player's own change to their backstory.
type BackstoryEdit struct {
	Who    Who             `json:"who"`
	Change BackstoryChange `json:"change"`
	Entry  BackstoryLine   `json:"entry"`
}

// BackstoryNews tells a player of the Keeper's change to their backstory.
type BackstoryNews struct {
	Who    Who             `json:"who"`
	Change BackstoryChange `json:"change"`
	Entry  BackstoryLine   `json:"entry"`
}

// BackstoryRecord is the Keeper's own account of the same.
type BackstoryRecord struct {
	Who    Who             `json:"who"`
	Change BackstoryChange `json:"change"`
	Entry  BackstoryLine   `json:"entry"`
}

// BackstoryOffer asks the Keeper which entry to corrupt.
type BackstoryOffer struct {
	Who     Who             `json:"who"`
	Entries []BackstoryLine `json:"entries"`
}

// BackstoryRewrites suggests corruptions of an entry to the Keeper.
type BackstoryRewrites struct {
	Who      Who           `json:"who"`
	Entry    BackstoryLine `json:"entry"`
	Rewrites []Rewrite     `json:"rewrites"`
}

// Rewrite is one suggested corruption.
type Rewrite struct {
	// ID lets a control name it.
	ID int `json:"id"`
	// Twist is what it adds to the entry.
	Twist string `json:"twist"`
}

// RewriteForm lets the Keeper edit a corruption before it is made.
type RewriteForm struct {
	Who     Who
	Entry   BackstoryLine
	Text    string
	MaxText int
}

// RewriteHeld warns the Keeper of a corruption that crosses a line or veil.
type RewriteHeld struct {
	Who     Who            `json:"who"`
	Token   Token          `json:"token"`
	EntryID int            `json:"entry_id"`
	Text    string         `json:"text"`
	Crossed []BoundaryLine `json:"crossed"`
}

// The controls of these views.
const (
	// ActionChooseEntry is a menu whose values are entries' IDs.
	ActionChooseEntry Action = "backstory-choose"
	// ActionChooseRewrite is a menu of rewrites' IDs, and the form that it opens.
	// Its Ref's N is the entry's ID.
	ActionChooseRewrite Action = "backstory-rewrite"
	// ActionRewriteAnyway is a button whose Ref holds the warning's token too.
	ActionRewriteAnyway Action = "backstory-anyway"
)

// Marks implements Marked.
func (v BackstoryNews) Marks() []Mark {
	if v.Change != BackstoryCorrupted {
		return nil
	}
	return []Mark{{Kind: MarkTurn, Who: v.Who, Label: "backstory corrupted"}}
}

func (BackstoryEdit) Kind() Kind     { return "backstory.edit" }
func (BackstoryEdit) private()       {}
func (BackstoryNews) Kind() Kind     { return "backstory.news" }
func (BackstoryNews) private()       {}
func (BackstoryNews) note()          {}
func (BackstoryRecord) Kind() Kind   { return "backstory.record" }
func (BackstoryRecord) keeper()      {}
func (RewriteHeld) Kind() Kind       { return "backstory.held" }
func (RewriteHeld) keeper()          {}
func (RewriteForm) Kind() Kind       { return "backstory.form" }
func (RewriteForm) keeper()          {}
func (BackstoryOffer) Kind() Kind    { return "backstory.offer" }
func (BackstoryOffer) keeper()       {}
func (BackstoryRewrites) Kind() Kind { return "backstory.rewrites" }
func (BackstoryRewrites) keeper()    {}
