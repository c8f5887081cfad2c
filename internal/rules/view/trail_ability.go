package view

// ActionTrailConsciousness makes a Consciousness roll. Ref.N is the Health given up.
const ActionTrailConsciousness Action = "trail-consciousness"

// TrailHelp is one investigator's part in another's test.
type TrailHelp struct {
	Who Who `json:"who"`
	// Paid is 0 for a follower who could not pay.
	Paid      int  `json:"paid,omitempty"`
	Assistant bool `json:"assistant,omitempty"`
}

// TrailCheck is a test of a General ability.
type TrailCheck struct {
	Who    Who         `json:"who"`
	Reason string      `json:"reason,omitempty"`
	Pool   TrailShift  `json:"pool"`
	Roll   TrailRoll   `json:"roll"`
	Help   []TrailHelp `json:"help,omitempty"`
	// Blasted says that the investigator is fit only to flee or lash out.
	Blasted bool `json:"blasted,omitempty"`
}

func (TrailCheck) Kind() Kind { return "trail.check" }
func (TrailCheck) public()    {}

// TrailDifficulty tells the Keeper the Difficulty that a test's card leaves out.
type TrailDifficulty struct {
	Who     Who       `json:"who"`
	Ability string    `json:"ability"`
	Roll    TrailRoll `json:"roll"`
}

func (TrailDifficulty) Kind() Kind { return "trail.difficulty" }
func (TrailDifficulty) keeper()    {}

// TrailContestant is one side of a contest.
type TrailContestant struct {
	Who   Who         `json:"who"`
	Pool  TrailShift  `json:"pool"`
	Rolls []TrailRoll `json:"rolls,omitempty"`
}

// TrailContest is a contest, fought to its first failure.
type TrailContest struct {
	First  TrailContestant `json:"first"`
	Second TrailContestant `json:"second"`
}

func (TrailContest) Kind() Kind { return "trail.contest" }
func (TrailContest) public()    {}

// TrailPledged is help promised for a leader's next test, or withdrawn.
type TrailPledged struct {
	Who     Who    `json:"who"`
	Leader  Who    `json:"leader"`
	Ability string `json:"ability"`
	// Points is 0 for a follower.
	Points    int  `json:"points,omitempty"`
	Withdrawn bool `json:"withdrawn,omitempty"`
}

func (TrailPledged) Kind() Kind { return "trail.pledge" }
func (TrailPledged) public()    {}

// TrailSpent is a spend with no roll. A spend of nothing finds a core clue.
type TrailSpent struct {
	Who    Who        `json:"who"`
	Reason string     `json:"reason,omitempty"`
	Pool   TrailShift `json:"pool"`
}

func (TrailSpent) Kind() Kind { return "trail.spend" }
func (TrailSpent) public()    {}

// TrailMythosUsed reminds the Keeper that using Cthulhu Mythos has a price.
type TrailMythosUsed struct {
	Who Who `json:"who"`
}

func (TrailMythosUsed) Kind() Kind { return "trail.mythos-used" }
func (TrailMythosUsed) keeper()    {}

// TrailBlow is Health lost to a blow.
type TrailBlow struct {
	Who    Who    `json:"who"`
	Token  Token  `json:"token"`
	Reason string `json:"reason,omitempty"`
	// Dice is the roll behind the amount, or empty for a plain number.
	Dice   string      `json:"dice,omitempty"`
	Amount int         `json:"amount"`
	Health TrailShift  `json:"health"`
	Injury TrailInjury `json:"injury,omitempty"`
	// Reeling says that a Consciousness roll is due, for which MostStrain is
	// the most Health worth giving up.
	Reeling    bool `json:"reeling,omitempty"`
	MostStrain int  `json:"most_strain,omitempty"`
}

func (TrailBlow) Kind() Kind { return "trail.blow" }
func (TrailBlow) public()    {}
func (v TrailBlow) Marks() []Mark {
	if v.Injury != TrailDead {
		return nil
	}
	return []Mark{{Kind: MarkTurn, Who: v.Who, Label: "died"}}
}

// TrailConsciousness is a roll to stay awake.
type TrailConsciousness struct {
	Who    Who         `json:"who"`
	Roll   TrailRoll   `json:"roll"`
	Health TrailShift  `json:"health"`
	Injury TrailInjury `json:"injury,omitempty"`
}

func (TrailConsciousness) Kind() Kind { return "trail.consciousness" }
func (TrailConsciousness) public()    {}

// TrailHealed is Health restored, by a medic's First Aid or otherwise.
type TrailHealed struct {
	Who      Who         `json:"who"`
	Dice     string      `json:"dice,omitempty"`
	Medic    Who         `json:"medic,omitzero"`
	FirstAid TrailShift  `json:"first_aid,omitzero"`
	Health   TrailShift  `json:"health"`
	Injury   TrailInjury `json:"injury,omitempty"`
	// WardDays is the hospital stay that lies ahead of someone just stabilised.
	WardDays int `json:"ward_days,omitempty"`
}

func (TrailHealed) Kind() Kind { return "trail.healed" }
func (TrailHealed) public()    {}
