package view

// The answers to a new session's question. Each takes a Ref with its token.
const (
	ActionNewDay  Action = "coc-new-day"
	ActionSameDay Action = "coc-same-day"
)

// CoCTimePassed tells the table that the Keeper has moved the clock.
type CoCTimePassed struct {
	// Hours is 0 for a new day.
	Hours int `json:"hours,omitempty"`
}

// CoCTimeReport tells the Keeper where the clock has left the insane.
type CoCTimeReport struct {
	Recovered []Who `json:"recovered,omitempty"`
	// Insane lists those whose insanity goes on.
	Insane []CoCPartyMember `json:"insane,omitempty"`
}

// InsanityPassed tells a player that a temporary insanity has run its course.
type InsanityPassed struct {
	Who Who `json:"who"`
}

// CoCPartyMember is an investigator's figures, as part of a Private or Keeper view.
type CoCPartyMember struct {
	Who         Who              `json:"who"`
	Status      SanityStatus     `json:"status"`
	Vitals      Vitals           `json:"vitals"`
	Luck        *int             `json:"luck,omitempty"`
	Afflictions []AfflictionLine `json:"afflictions,omitempty"`
}

// CoCPartyRow is one investigator on the Keeper's screen.
type CoCPartyRow struct {
	Member          CoCPartyMember `json:"member"`
	OpenToDelusions bool           `json:"open_to_delusions,omitempty"`
	Immune          bool           `json:"immune,omitempty"`
	// Delusions holds those that have not been seen through, oldest first.
	Delusions   []string        `json:"delusions,omitempty"`
	Undelivered int             `json:"undelivered,omitempty"`
	Creatures   []CreatureTally `json:"creatures,omitempty"`
}

// CreatureTally is what one kind of creature has cost an investigator.
type CreatureTally struct {
	Name string `json:"name"`
	Lost int    `json:"lost"`
}

// CoCPartyScreen is the Keeper's view of everyone in play.
type CoCPartyScreen struct {
	Rows  []CoCPartyRow `json:"rows,omitempty"`
	Scene []string      `json:"scene,omitempty"`
	// Question, unless 0, asks whether a new game day has begun.
	Question Token `json:"question,omitempty"`
}

// CoCPartyGlance is a player's view of the party: their own figures and the others' names.
type CoCPartyGlance struct {
	Own    []CoCPartyMember `json:"own,omitempty"`
	Others []Companion      `json:"others,omitempty"`
}

// CoCHouseRules shows which optional rules a campaign plays with.
type CoCHouseRules struct {
	Hardened     bool `json:"hardened,omitempty"`
	LuckSpending bool `json:"luck_spending,omitempty"`
	Pulp         bool `json:"pulp,omitempty"`
}

func (CoCTimePassed) Kind() Kind  { return "coc.time" }
func (CoCTimePassed) public()     {}
func (CoCTimeReport) Kind() Kind  { return "coc.time-report" }
func (CoCTimeReport) keeper()     {}
func (InsanityPassed) Kind() Kind { return "coc.insanity-passed" }
func (InsanityPassed) private()   {}
func (CoCPartyScreen) Kind() Kind { return "coc.party-screen" }
func (CoCPartyScreen) keeper()    {}
func (CoCPartyGlance) Kind() Kind { return "coc.party-glance" }
func (CoCPartyGlance) private()   {}
func (CoCHouseRules) Kind() Kind  { return "coc.settings" }
func (CoCHouseRules) public()     {}
