package view

// The actions of the Keeper's denial card. Each is a menu of investigators.
const (
	// ActionTrailDeny grants a denial. Ref.N is a TrailPrice.
	ActionTrailDeny Action = "trail-deny"
	// ActionTrailMemory is the form that takes a false memory.
	ActionTrailMemory Action = "trail-memory"
)

// TrailPrice is what the Keeper asks in return for a denial.
type TrailPrice int

// The prices. Old messages carry their numbers.
const (
	TrailNoPrice TrailPrice = iota
	TrailMemoryPrice
	TrailIllnessPrice
)

// TrailBoon is a way for a score to rise with no test.
type TrailBoon string

// The boons.
const (
	TrailBoonConfidence TrailBoon = "confidence"
	TrailBoonVictory    TrailBoon = "victory"
	TrailBoonHaven      TrailBoon = "haven"
	TrailBoonDenial     TrailBoon = "denial"
	TrailBoonTemporary  TrailBoon = "temporary"
	TrailBoonExperience TrailBoon = "experience"
)

// TrailGain is one or more scores that rose.
type TrailGain struct {
	Who    Who          `json:"who"`
	Boon   TrailBoon    `json:"boon"`
	Shifts []TrailShift `json:"shifts"`
	// Die is what confidence rolled.
	Die int `json:"die,omitempty"`
	// Experience is the build points left after a purchase.
	Experience int            `json:"experience,omitempty"`
	Was        TrailCondition `json:"was"`
	Now        TrailCondition `json:"now"`
}

func (TrailGain) Kind() Kind      { return "trail.gain" }
func (TrailGain) public()         {}
func (v TrailGain) Marks() []Mark { return trailScoreMarks(v.Who, v.Shifts...) }

// TrailTriage is Psychoanalysis used on the spot. Who is the patient, whose
// figures are left out for those who may not know them.
type TrailTriage struct {
	Who    Who        `json:"who"`
	Healer Who        `json:"healer"`
	Pool   TrailShift `json:"pool"`
	Roll   TrailRoll  `json:"roll"`
	// Lucid says that the aim was a clear head for a scene, rather than Stability.
	Lucid     bool           `json:"lucid,omitempty"`
	Stability TrailShift     `json:"stability,omitzero"`
	Was       TrailCondition `json:"was,omitempty"`
	Now       TrailCondition `json:"now,omitempty"`
}

func (TrailTriage) Kind() Kind      { return "trail.triage" }
func (TrailTriage) public()         {}
func (v TrailTriage) Marks() []Mark { return trailScoreMarks(v.Who, v.Stability) }

// TrailDenialOffer lists for the Keeper those who could deny the adventure just ended.
type TrailDenialOffer struct {
	Token      Token `json:"token"`
	Candidates []Who `json:"candidates"`
	Purist     bool  `json:"purist,omitempty"`
}

func (TrailDenialOffer) Kind() Kind { return "trail.denial-offer" }
func (TrailDenialOffer) keeper()    {}

// TrailFalseMemory tells a player what their investigator now believes happened.
type TrailFalseMemory struct {
	Who    Who    `json:"who"`
	Memory string `json:"memory"`
}

func (TrailFalseMemory) Kind() Kind { return "trail.false-memory" }
func (TrailFalseMemory) private()   {}
func (TrailFalseMemory) note()      {}

// TrailDenialBroken is a denial's point taken back.
type TrailDenialBroken struct {
	Who  Who       `json:"who"`
	Toll TrailToll `json:"toll"`
}

func (TrailDenialBroken) Kind() Kind      { return "trail.denial-broken" }
func (TrailDenialBroken) public()         {}
func (v TrailDenialBroken) Marks() []Mark { return v.Toll.marks(v.Who) }

// TrailMemoryForm asks the Keeper for a false memory.
type TrailMemoryForm struct {
	Who   Who   `json:"who"`
	Token Token `json:"token"`
	Max   int   `json:"max"`
}

func (TrailMemoryForm) Kind() Kind { return "trail.memory-form" }
func (TrailMemoryForm) keeper()    {}
