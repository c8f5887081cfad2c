package view

// BoundaryLine is a line or a veil as part of a view. It never says whose it is.
type BoundaryLine struct {
	Topic string `json:"topic"`
	Veil  bool   `json:"veil,omitempty"`
}

// BoundaryList shows callers their own lines and veils. It is only ever a
// reply, so that the journal cannot say whose they are.
type BoundaryList struct {
	Own []BoundaryLine `json:"own,omitempty"`
}

// TableBoundaries shows the Keeper everyone's lines and veils, mixed together.
type TableBoundaries struct {
	All []BoundaryLine `json:"all,omitempty"`
}

// PlayPaused is the X-card. It holds nothing, and so nothing of who raised it.
type PlayPaused struct{}

// PauseNotice brings the X-card to a Keeper who is away from the channel.
type PauseNotice struct{}

// PlayResumed says that the Keeper has taken up the game again.
type PlayResumed struct{}

// ActionResumePlay is the button on the X-card.
const ActionResumePlay Action = "safety-resume"

const pauseSlot = "pause"

func (BoundaryList) Kind() Kind    { return "safety.own" }
func (BoundaryList) private()      {}
func (TableBoundaries) Kind() Kind { return "safety.table" }
func (TableBoundaries) keeper()    {}
func (PlayPaused) Kind() Kind      { return "safety.paused" }
func (PlayPaused) public()         {}
func (PlayPaused) Slot() string    { return pauseSlot }
func (PauseNotice) Kind() Kind     { return "safety.notice" }
func (PauseNotice) keeper()        {}
func (PauseNotice) note()          {}
func (PlayResumed) Kind() Kind     { return "safety.resumed" }
func (PlayResumed) public()        {}
func (PlayResumed) Slot() string   { return pauseSlot }
