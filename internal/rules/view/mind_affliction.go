package view

// AfflictionChange says what the Keeper did with an affliction.
type AfflictionChange string

// The changes.
const (
	AfflictionAdded    AfflictionChange = "added"
	AfflictionRevealed AfflictionChange = "revealed"
	AfflictionRemoved  AfflictionChange = "removed"
)

// AfflictionNews tells a player of a phobia or mania that came or went.
type AfflictionNews struct {
	Who        Who              `json:"who"`
	Change     AfflictionChange `json:"change"`
	Affliction AfflictionLine   `json:"affliction"`
}

// AfflictionRecord is the Keeper's own account of the same.
type AfflictionRecord struct {
	Who        Who              `json:"who"`
	Change     AfflictionChange `json:"change"`
	Affliction AfflictionLine   `json:"affliction"`
}

// AfflictionOffer deals the Keeper a few afflictions to choose from.
type AfflictionOffer struct {
	Who     Who              `json:"who"`
	Of      AfflictionKind   `json:"of"`
	Choices []AfflictionLine `json:"choices"`
}

// AfflictionHeld warns the Keeper of an affliction that crosses a line or veil.
type AfflictionHeld struct {
	Who        Who            `json:"who"`
	Token      Token          `json:"token"`
	Affliction AfflictionLine `json:"affliction"`
	Crossed    []BoundaryLine `json:"crossed"`
}

// Afflicted is one investigator's afflictions, as part of a Keeper view.
type Afflicted struct {
	Who Who `json:"who"`
	// Insane says that penalty dice apply, as they do only in Call of Cthulhu.
	Insane      bool             `json:"insane,omitempty"`
	Afflictions []AfflictionLine `json:"afflictions,omitempty"`
}

// AfflictionList shows the Keeper who has which phobias, or which manias.
type AfflictionList struct {
	Of        AfflictionKind `json:"of"`
	System    System         `json:"system"`
	Scene     Token          `json:"scene,omitempty"`
	Afflicted []Afflicted    `json:"afflicted,omitempty"`
}

// AfflictionTable shows the list that a campaign draws from.
type AfflictionTable struct {
	Of AfflictionKind `json:"of"`
	// Own says that the list is the Keeper's.
	Own   bool     `json:"own,omitempty"`
	Names []string `json:"names"`
	// Skipped holds the lines of the Keeper's file that were headings or repeats.
	Skipped []string `json:"skipped,omitempty"`
}

// The controls of these views.
const (
	// ActionChooseAffliction is a menu whose values are afflictions' IDs. Its
	// Ref's N is ChooseHidden if the player is not to be told.
	ActionChooseAffliction Action = "affliction-choose"
	// ActionAfflictAnyway is a button whose Ref holds the warning's token.
	ActionAfflictAnyway Action = "affliction-anyway"
	// ActionDropTable is a button that puts a Keeper's own list away. Its Ref's N
	// is DropManias for the manias.
	ActionDropTable Action = "affliction-drop-table"
)

// The values of N in those controls.
const (
	ChooseHidden = 1
	DropManias   = 1
)

// Marks implements Marked.
func (v AfflictionNews) Marks() []Mark { return v.Change.marks(v.Who, v.Affliction) }

// Marks implements Marked. It marks only what no AfflictionNews does, since the
// Keeper reads both.
func (v AfflictionRecord) Marks() []Mark {
	if !v.Affliction.Hidden && v.Who.Player != "" {
		return nil
	}
	return v.Change.marks(v.Who, v.Affliction)
}

func (c AfflictionChange) marks(who Who, a AfflictionLine) []Mark {
	label := string(a.Kind)
	if a.Hidden {
		label = "hidden " + label
	}
	if c != AfflictionAdded {
		label += " " + string(c)
	}
	return []Mark{{Kind: MarkTurn, Who: who, Label: label + ": " + a.Name}}
}

func (AfflictionNews) Kind() Kind   { return "affliction.news" }
func (AfflictionNews) private()     {}
func (AfflictionNews) note()        {}
func (AfflictionRecord) Kind() Kind { return "affliction.record" }
func (AfflictionRecord) keeper()    {}
func (AfflictionOffer) Kind() Kind  { return "affliction.offer" }
func (AfflictionOffer) keeper()     {}
func (AfflictionHeld) Kind() Kind   { return "affliction.held" }
func (AfflictionHeld) keeper()      {}
func (AfflictionList) Kind() Kind   { return "affliction.list" }
func (AfflictionList) keeper()      {}
func (AfflictionTable) Kind() Kind  { return "affliction.table" }
func (AfflictionTable) keeper()     {}
