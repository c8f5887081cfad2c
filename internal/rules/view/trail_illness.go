package view

// The actions of the Keeper's illness cards.
const (
	// ActionTrailIllness settles an illness that is due. Ref.N is a TrailVerdict.
	ActionTrailIllness Action = "trail-illness"
	// ActionTrailIllnessAnyway confirms one that crosses a line. Ref.N is twice
	// its place among the options, plus 1 if it is to be open.
	ActionTrailIllnessAnyway Action = "trail-illness-anyway"
)

// TrailVerdict is what the Keeper does about an illness that is due.
type TrailVerdict int

// The verdicts. Old messages carry their numbers.
const (
	TrailPickIllness TrailVerdict = iota
	TrailPickOpenIllness
	TrailRollIllness
	TrailWaiveIllness
	TrailGiveShellShock
)

// The illnesses that the game describes.
const (
	TrailDelusion    = "Delusion"
	TrailHomicidal   = "Homicidal mania"
	TrailMegalomania = "Megalomania"
	TrailMultiple    = "Multiple personality"
	TrailParanoia    = "Paranoia"
	TrailAmnesia     = "Selective amnesia"
	TrailObsession   = "Obsession"
	TrailPhobia      = "Phobia"
	TrailShellShock  = "Shell shock"
)

// TrailIllnessOption is an illness that the Keeper might choose.
type TrailIllnessOption struct {
	Name   string `json:"name"`
	Staged bool   `json:"staged,omitempty"`
	// Crosses holds the lines and veils that it would cross.
	Crosses []string `json:"crosses,omitempty"`
}

// TrailIllnessDue asks the Keeper to pick, roll or waive an illness.
type TrailIllnessDue struct {
	Who     Who                  `json:"who"`
	Token   Token                `json:"token"`
	Mythos  bool                 `json:"mythos,omitempty"`
	Options []TrailIllnessOption `json:"options"`
}

func (TrailIllnessDue) Kind() Kind { return "trail.illness-due" }
func (TrailIllnessDue) keeper()    {}
func (TrailIllnessDue) note()      {}

// TrailIllnessWarning stops the Keeper before an illness that crosses a line or veil.
type TrailIllnessWarning struct {
	Who    Who                `json:"who"`
	Token  Token              `json:"token"`
	Option TrailIllnessOption `json:"option"`
	// N is the confirming button's Ref.N.
	N int `json:"n"`
}

func (TrailIllnessWarning) Kind() Kind { return "trail.illness-warning" }
func (TrailIllnessWarning) keeper()    {}

// TrailIllnessLine is an illness and how far its treatment has come.
type TrailIllnessLine struct {
	Name   string `json:"name"`
	Staged bool   `json:"staged,omitempty"`
	Detail string `json:"detail,omitempty"`
	Passes int    `json:"passes,omitempty"`
	Calm   int    `json:"calm,omitempty"`
	// Ready says that its treatment is complete.
	Ready bool `json:"ready,omitempty"`
	Cured bool `json:"cured,omitempty"`
}

// TrailIllnessEvent is something that happens to an illness.
type TrailIllnessEvent string

// The events in an illness's course.
const (
	TrailIllnessBegan    TrailIllnessEvent = "began"
	TrailIllnessRelapsed TrailIllnessEvent = "relapsed"
	TrailIllnessTreated  TrailIllnessEvent = "treated"
	TrailIllnessEnded    TrailIllnessEvent = "ended"
	TrailIllnessWaived   TrailIllnessEvent = "waived"
)

func (e TrailIllnessEvent) marks(who Who, illness string) []Mark {
	switch e {
	case TrailIllnessBegan, TrailIllnessRelapsed:
		return []Mark{{Kind: MarkTurn, Who: who, Label: illness}}
	case TrailIllnessEnded:
		return []Mark{{Kind: MarkTurn, Who: who, Label: "free of " + illness}}
	}
	return nil
}

// TrailIllnessRecord is the Keeper's account of an illness.
type TrailIllnessRecord struct {
	Who     Who               `json:"who"`
	Event   TrailIllnessEvent `json:"event"`
	Illness TrailIllnessLine  `json:"illness,omitzero"`
	// Roll is a treatment test.
	Roll TrailRoll `json:"roll,omitzero"`
}

func (TrailIllnessRecord) Kind() Kind { return "trail.illness-record" }
func (TrailIllnessRecord) keeper()    {}

// Marks leaves an open illness to the news that its player is sent.
func (v TrailIllnessRecord) Marks() []Mark {
	if !v.Illness.Staged {
		return nil
	}
	return v.Event.marks(v.Who, v.Illness.Name)
}

// TrailIllnessNews tells a player of their own open illness.
type TrailIllnessNews struct {
	Who     Who               `json:"who"`
	Event   TrailIllnessEvent `json:"event"`
	Illness TrailIllnessLine  `json:"illness"`
}

func (TrailIllnessNews) Kind() Kind      { return "trail.illness-news" }
func (TrailIllnessNews) private()        {}
func (TrailIllnessNews) note()           {}
func (v TrailIllnessNews) Marks() []Mark { return v.Event.marks(v.Who, v.Illness.Name) }

// TrailIllnessPart gives a player their part in staging someone else's illness.
// Who is the afflicted, whose own player is never told it.
type TrailIllnessPart struct {
	Who     Who    `json:"who"`
	Illness string `json:"illness"`
	Detail  string `json:"detail,omitempty"`
	// Over says to stop staging it.
	Over bool `json:"over,omitempty"`
}

func (TrailIllnessPart) Kind() Kind { return "trail.illness-part" }
func (TrailIllnessPart) private()   {}
func (TrailIllnessPart) note()      {}

// TrailTherapy tells a therapist's player how their treatment test went.
type TrailTherapy struct {
	Who     Who        `json:"who"`
	Patient Who        `json:"patient"`
	Pool    TrailShift `json:"pool"`
	Roll    TrailRoll  `json:"roll"`
}

func (TrailTherapy) Kind() Kind { return "trail.therapy" }
func (TrailTherapy) private()   {}

// TrailCase is one investigator's illnesses, for the Keeper.
type TrailCase struct {
	Who       Who                `json:"who"`
	Illnesses []TrailIllnessLine `json:"illnesses,omitempty"`
	// Due counts the illnesses still to be chosen.
	Due int `json:"due,omitempty"`
}

// TrailCasebook lists illnesses for the Keeper.
type TrailCasebook struct {
	Cases []TrailCase `json:"cases,omitempty"`
}

func (TrailCasebook) Kind() Kind { return "trail.casebook" }
func (TrailCasebook) keeper()    {}
