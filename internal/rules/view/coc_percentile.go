package view

// SuccessLevel is how well a percentile roll went. A higher level is better.
type SuccessLevel int

// The levels of success. Their numbers are stored.
const (
	LevelFumble SuccessLevel = iota - 1
	LevelFailure
	LevelRegular
	LevelHard
	LevelExtreme
	LevelCritical
)

func (l SuccessLevel) String() string {
	return map[SuccessLevel]string{
		LevelFumble: "Fumble", LevelFailure: "Failure", LevelRegular: "Regular",
		LevelHard: "Hard", LevelExtreme: "Extreme", LevelCritical: "Critical",
	}[l]
}

// Percentile is a D100 with its bonus or penalty dice.
type Percentile struct {
	// Result is the total that counts.
	Result int `json:"result"`
	// Extra counts bonus dice or, below 0, penalty dice, once they have cancelled.
	Extra int `json:"extra,omitempty"`
	// Totals lists every total that was formed, if there were extra dice.
	Totals []int `json:"totals,omitempty"`
}

// ScoreGain is a D100 rolled to raise a skill, Luck or EDU, and what came of it.
type ScoreGain struct {
	Name   string `json:"name"`
	Roll   int    `json:"roll"`
	Before int    `json:"before"`
	After  int    `json:"after"`
}

// Ageing is what age did to a newly rolled investigator.
type Ageing struct {
	// Education lists the EDU improvement checks.
	Education []ScoreGain `json:"education,omitempty"`
	// Losses lists the points taken from characteristics.
	Losses []AgeLoss `json:"losses,omitempty"`
	// LuckTwice says that Luck was the better of two rolls.
	LuckTwice bool `json:"luck_twice,omitempty"`
}

// AgeLoss is the points that age took from one characteristic.
type AgeLoss struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
}
