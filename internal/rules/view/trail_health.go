package view

// ActionTrailConsciousness makes a Consciousness roll. Ref.N is the Health given up.
const ActionTrailConsciousness Action = "trail-consciousness"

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

func (TrailBlow) Kind() Kind      { return "trail.blow" }
func (TrailBlow) public()         {}
func (v TrailBlow) Marks() []Mark { return deathMarks(v.Who, v.Injury == TrailDead) }

// TrailConsciousness is a roll to stay awake.
type TrailConsciousness struct {
	Who    Who         `json:"who"`
	Roll   TrailRoll   `json:"roll"`
	Health TrailShift  `json:"health"`
	Injury TrailInjury `json:"injury,omitempty"`
}

func (TrailConsciousness) Kind() Kind { return "trail.consciousness" }
func (TrailConsciousness) public()    {}

// TrailHealed is Health restored, by a medic's First Aid or otherwise. The
// patient's figures are left out for those who may not know them.
type TrailHealed struct {
	Who      Who         `json:"who"`
	Dice     string      `json:"dice,omitempty"`
	Medic    Who         `json:"medic,omitzero"`
	FirstAid TrailShift  `json:"first_aid,omitzero"`
	Health   TrailShift  `json:"health,omitzero"`
	Injury   TrailInjury `json:"injury,omitempty"`
	// WardDays is the hospital stay that lies ahead of someone just stabilised.
	WardDays int `json:"ward_days,omitempty"`
}

func (TrailHealed) Kind() Kind { return "trail.healed" }
func (TrailHealed) public()    {}
