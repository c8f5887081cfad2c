package view

// The actions of Trail's Stability cards.
const (
	ActionTrailFaint Action = "trail-faint"
	// ActionTrailShatter picks the Pillar that a revelation shatters.
	ActionTrailShatter Action = "trail-shatter"
)

// TrailPenalty is a reason why a Difficulty is 1 higher.
type TrailPenalty string

// The penalties, which stack.
const (
	TrailPenaltyShaken    TrailPenalty = "shaken"
	TrailPenaltyHurt      TrailPenalty = "hurt"
	TrailPenaltyNoPillars TrailPenalty = "no-pillars"
	TrailPenaltyLowSanity TrailPenalty = "low-sanity"
)

// TrailRoll is one test: a die and a spend against a Difficulty.
type TrailRoll struct {
	Die   int `json:"die"`
	Spend int `json:"spend,omitempty"`
	// Bonus is what an assistant adds.
	Bonus int `json:"bonus,omitempty"`
	// Difficulty includes the penalties. It is 0 where the reader may not know it.
	Difficulty int            `json:"difficulty,omitempty"`
	Penalties  []TrailPenalty `json:"penalties,omitempty"`
	Passed     bool           `json:"passed,omitempty"`
}

// Total returns what the roll came to.
func (r TrailRoll) Total() int { return r.Die + r.Spend + r.Bonus }

// Outcome returns "passed" or "failed".
func (r TrailRoll) Outcome() string {
	if r.Passed {
		return "passed"
	}
	return "failed"
}

// TrailToll is what something did to an investigator's mind.
type TrailToll struct {
	Stability TrailShift     `json:"stability"`
	Sanity    TrailShift     `json:"sanity,omitzero"`
	Was       TrailCondition `json:"was"`
	Now       TrailCondition `json:"now"`
	// Shock is the Sanity rating that Mythos shock took.
	Shock int `json:"shock,omitempty"`
	// ShockPaid says that a shock cost nothing, as this adventure has seen one as bad.
	ShockPaid bool `json:"shock_paid,omitempty"`
	// MayCrumble says that enough Sanity is now gone to let a Pillar crumble.
	MayCrumble bool `json:"may_crumble,omitempty"`
}

func (t TrailToll) marks(who Who) []Mark {
	marks := trailScoreMarks(who, t.Stability, t.Sanity)
	if t.Now != t.Was && t.Now != TrailSteady {
		marks = append(marks, Mark{Kind: MarkTurn, Who: who, Label: t.Now.Title()})
	}
	return marks
}

// trailScoreMarks marks whichever of the Stability and Sanity pools moved.
func trailScoreMarks(who Who, shifts ...TrailShift) (marks []Mark) {
	kinds := map[string]MarkKind{"Stability": MarkStability, "Sanity": MarkSanity}
	for _, s := range shifts {
		if kind, ok := kinds[s.Ability]; ok && s.Before.Pool != s.After.Pool {
			marks = append(marks, Mark{Kind: kind, Who: who, Before: s.Before.Pool, After: s.After.Pool})
		}
	}
	return marks
}

// TrailStabilityTest is a Stability test and all that followed from it.
type TrailStabilityTest struct {
	Who    Who       `json:"who"`
	Token  Token     `json:"token"`
	Reason string    `json:"reason,omitempty"`
	Roll   TrailRoll `json:"roll"`
	// SpentInto is the worse state that the spend alone led to, if any.
	SpentInto TrailCondition `json:"spent_into,omitempty"`
	// Loss is the Stability lost besides the spend, and Spared what the
	// incident's earlier losses took off it.
	Loss   int `json:"loss,omitempty"`
	Spared int `json:"spared,omitempty"`
	// SanityLoss is what a god or creature took directly.
	SanityLoss int `json:"sanity_loss,omitempty"`
	// Reminder says that the test was against shell shock.
	Reminder bool      `json:"reminder,omitempty"`
	Toll     TrailToll `json:"toll"`
	MayFaint bool      `json:"may_faint,omitempty"`
}

// Outcome returns the result in a few words, for a call's card.
func (v TrailStabilityTest) Outcome() string {
	if v.Toll.Now == TrailSteady {
		return v.Roll.Outcome()
	}
	return v.Roll.Outcome() + ", " + v.Toll.Now.Title()
}

func (TrailStabilityTest) Kind() Kind      { return "trail.stability" }
func (TrailStabilityTest) public()         {}
func (v TrailStabilityTest) Marks() []Mark { return v.Toll.marks(v.Who) }

// TrailFaint is a faint, which gives back all but 1 of the Sanity just lost.
type TrailFaint struct {
	Who    Who        `json:"who"`
	Sanity TrailShift `json:"sanity"`
}

func (TrailFaint) Kind() Kind { return "trail.faint" }
func (TrailFaint) public()    {}
func (v TrailFaint) Marks() []Mark {
	return append(trailScoreMarks(v.Who, v.Sanity), Mark{Kind: MarkTurn, Who: v.Who, Label: "fainted"})
}

// TrailSwoon is a faint or a blackout after a hidden roll. Only schema 1 stored these.
type TrailSwoon struct {
	Who Who          `json:"who"`
	Out TrailAbsence `json:"out"`
}

func (TrailSwoon) Kind() Kind { return "trail.swoon" }
func (TrailSwoon) public()    {}

// TrailDriven is a Drive obeyed or resisted.
type TrailDriven struct {
	Who    Who             `json:"who"`
	Drive  TrailAnchorLine `json:"drive,omitzero"`
	Hard   bool            `json:"hard,omitempty"`
	Obeyed bool            `json:"obeyed,omitempty"`
	Toll   TrailToll       `json:"toll"`
}

func (TrailDriven) Kind() Kind      { return "trail.drive" }
func (TrailDriven) public()         {}
func (v TrailDriven) Marks() []Mark { return v.Toll.marks(v.Who) }

// TrailRevelation is the cost of understanding something through Cthulhu Mythos.
type TrailRevelation struct {
	Who    Who       `json:"who"`
	Level  int       `json:"level"`
	Final  bool      `json:"final,omitempty"`
	Reason string    `json:"reason,omitempty"`
	Toll   TrailToll `json:"toll"`
	// Broke is the Pillar or Drive that it destroyed, if any.
	Broke TrailAnchorLine `json:"broke,omitzero"`
}

func (TrailRevelation) Kind() Kind { return "trail.revelation" }
func (TrailRevelation) public()    {}
func (v TrailRevelation) Marks() []Mark {
	return append(v.Toll.marks(v.Who), v.Broke.marks(v.Who)...)
}
