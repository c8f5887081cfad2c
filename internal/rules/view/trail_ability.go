package view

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
	// Masked says that there is no pool, and that each roll says only whether it passed.
	Masked bool `json:"masked,omitempty"`
}

// TrailContest is a contest, fought to its first failure.
type TrailContest struct {
	Reason string          `json:"reason,omitempty"`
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
