package view

// TrailHold says why Stability does not refresh. It is empty if it does.
type TrailHold string

// The reasons.
const (
	TrailHoldGone      TrailHold = "gone"
	TrailHoldNoSource  TrailHold = "no-source"
	TrailHoldAdventure TrailHold = "until-adventure"
	// TrailHoldUntold is found only on cards that schema 1 stored, in place of a hidden roll's figures.
	TrailHoldUntold TrailHold = "untold"
)

// TrailRefreshRow is what a refresh did for one investigator.
type TrailRefreshRow struct {
	Who       Who            `json:"who"`
	Stability TrailShift     `json:"stability,omitzero"`
	Hold      TrailHold      `json:"hold,omitempty"`
	Was       TrailCondition `json:"was"`
	Now       TrailCondition `json:"now"`
	Health    TrailShift     `json:"health,omitzero"`
	Injury    TrailInjury    `json:"injury,omitempty"`
	// Pools holds the physical abilities that rest restored.
	Pools []TrailShift `json:"pools,omitempty"`
	// Woke says that they had been out cold.
	Woke bool `json:"woke,omitempty"`
	// Experience is the build points just earned.
	Experience int `json:"experience,omitempty"`
}

// Changed reports whether the refresh restored or cost anything.
func (r TrailRefreshRow) Changed() bool {
	return r.Stability.Moved() || r.Health.Moved() || len(r.Pools) > 0 || r.Woke || r.Now != r.Was
}

// TrailRefreshed is the end of a session or an adventure, or time passing.
type TrailRefreshed struct {
	Occasion TrailOccasion     `json:"occasion"`
	Hours    int               `json:"hours,omitempty"`
	Rows     []TrailRefreshRow `json:"rows,omitempty"`
}

func (TrailRefreshed) Kind() Kind { return "trail.refreshed" }
func (TrailRefreshed) public()    {}
func (v TrailRefreshed) Marks() (marks []Mark) {
	for _, row := range v.Rows {
		marks = append(marks, trailScoreMarks(row.Who, row.Stability)...)
		marks = append(marks, deathMarks(row.Who, row.Injury == TrailDead)...)
	}
	return marks
}
