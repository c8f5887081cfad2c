package view

// TrailScore is an ability's rating and what is left of its pool.
type TrailScore struct {
	Rating int `json:"rating"`
	Pool   int `json:"pool"`
}

// TrailShift is an ability before and after something happened.
type TrailShift struct {
	Ability string     `json:"ability"`
	Before  TrailScore `json:"before"`
	After   TrailScore `json:"after"`
}

// Moved reports whether the rating or the pool changed.
func (s TrailShift) Moved() bool { return s.Before != s.After }

// TrailCondition is the state of an investigator's mind.
type TrailCondition string

// The conditions, from best to worst.
const (
	TrailSteady  TrailCondition = "steady"
	TrailShaken  TrailCondition = "shaken"
	TrailBlasted TrailCondition = "blasted"
	TrailInsane  TrailCondition = "insane"
)

// Title returns the condition as the game writes it.
func (c TrailCondition) Title() string {
	return map[TrailCondition]string{TrailSteady: "steady", TrailShaken: "Shaken", TrailBlasted: "Blasted", TrailInsane: "incurably insane"}[c]
}

// TrailInjury is the state of an investigator's body. It is empty while Health is above 0.
type TrailInjury string

// The injuries, from best to worst.
const (
	TrailUnhurt  TrailInjury = ""
	TrailHurt    TrailInjury = "hurt"
	TrailWounded TrailInjury = "seriously wounded"
	TrailDead    TrailInjury = "dead"
)

// TrailAbsence says why an investigator is out of the scene. It is empty if they are in it.
type TrailAbsence string

// The ways to be out of a scene.
const (
	TrailFainted     TrailAbsence = "fainted"
	TrailUnconscious TrailAbsence = "unconscious"
)

// TrailFate says how a Drive, Pillar or Source was lost. It is empty while it holds.
type TrailFate string

// The ways to lose a Drive, Pillar or Source.
const (
	TrailCrumbled  TrailFate = "crumbled"
	TrailShattered TrailFate = "shattered"
	TrailVoided    TrailFate = "voided"
	TrailLost      TrailFate = "lost"
)

// TrailAnchorKind tells a Drive, a Pillar of Sanity and a Source of Stability apart.
type TrailAnchorKind string

// The kinds of anchor.
const (
	TrailDrive  TrailAnchorKind = "drive"
	TrailPillar TrailAnchorKind = "pillar"
	TrailSource TrailAnchorKind = "source"
)

// TrailOccasion is a time at which pools refresh.
type TrailOccasion string

// The occasions for a refresh.
const (
	TrailSessionEnd   TrailOccasion = "session"
	TrailAdventureEnd TrailOccasion = "adventure"
	TrailRest         TrailOccasion = "rest"
	TrailHaven        TrailOccasion = "haven"
)
