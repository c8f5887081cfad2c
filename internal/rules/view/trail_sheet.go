package view

// ActionTrailNewDay answers yes when a session starts with the question of a new day.
const ActionTrailNewDay Action = "trail-new-day"

// TrailAbilityLine is an ability on a sheet.
type TrailAbilityLine struct {
	Name  string     `json:"name"`
	Score TrailScore `json:"score"`
}

// TrailOutlook is when an investigator last refreshed, and what the next refreshes will restore.
type TrailOutlook struct {
	// Last is empty if nothing has refreshed yet.
	Last        TrailOccasion `json:"last,omitempty"`
	SessionsAgo int           `json:"sessions_ago,omitempty"`
	// Stability is the points that come back at StabilityAt, unless Hold says why not.
	Stability   int           `json:"stability,omitempty"`
	StabilityAt TrailOccasion `json:"stability_at"`
	Hold        TrailHold     `json:"hold,omitempty"`
	// Health is the points that the next day of rest restores.
	Health int `json:"health,omitempty"`
	// Rest names the spent pools that a day restores, and Adventure those that
	// wait for the adventure's end.
	Rest      []string `json:"rest,omitempty"`
	Adventure []string `json:"adventure,omitempty"`
}

// TrailStanding is an investigator at a glance, with nothing that their player may not know.
type TrailStanding struct {
	Who Who `json:"who"`
	// Vitals holds whichever of Stability, Sanity and Health the sheet has.
	Vitals    []TrailAbilityLine `json:"vitals,omitempty"`
	Condition TrailCondition     `json:"condition"`
	Injury    TrailInjury        `json:"injury,omitempty"`
	Out       TrailAbsence       `json:"out,omitempty"`
	Lucid     bool               `json:"lucid,omitempty"`
	Reeling   bool               `json:"reeling,omitempty"`
	Bleeding  bool               `json:"bleeding,omitempty"`
	WardDays  int                `json:"ward_days,omitempty"`
	// RattledHours is how long shell shock keeps them Shaken.
	RattledHours int                `json:"rattled_hours,omitempty"`
	Shock        int                `json:"shock,omitempty"`
	Experience   int                `json:"experience,omitempty"`
	Illnesses    []TrailIllnessLine `json:"illnesses,omitempty"`
	Outlook      TrailOutlook       `json:"outlook"`
}

// TrailSecrets is what only the Keeper knows of an investigator.
type TrailSecrets struct {
	Staged []TrailIllnessLine `json:"staged,omitempty"`
	// Due counts the illnesses still to be chosen.
	Due           int              `json:"due,omitempty"`
	MayDeny       bool             `json:"may_deny,omitempty"`
	OpenDelusions int              `json:"open_delusions,omitempty"`
	Afflictions   []AfflictionLine `json:"afflictions,omitempty"`
}

// TrailSheet is a sheet as its player may know it.
type TrailSheet struct {
	Standing      TrailStanding      `json:"standing"`
	Occupation    string             `json:"occupation,omitempty"`
	Investigative []TrailAbilityLine `json:"investigative,omitempty"`
	General       []TrailAbilityLine `json:"general,omitempty"`
	// Other holds the abilities that the game does not list.
	Other []TrailAbilityLine `json:"other,omitempty"`
	// SanityCap is 0 for someone with no Cthulhu Mythos.
	SanityCap   int               `json:"sanity_cap,omitempty"`
	Anchors     []TrailAnchorLine `json:"anchors,omitempty"`
	Memories    []string          `json:"memories,omitempty"`
	Afflictions []AfflictionLine  `json:"afflictions,omitempty"`
	// Faint and Consciousness are the choices that are still open, if any, so
	// that a card which was hidden or has scrolled away does not lose them.
	Faint         Token `json:"faint,omitempty"`
	Consciousness Token `json:"consciousness,omitempty"`
	MostStrain    int   `json:"most_strain,omitempty"`
}

func (TrailSheet) Kind() Kind { return "trail.sheet" }
func (TrailSheet) private()   {}

// TrailKeeperSheet is a sheet with its secrets.
type TrailKeeperSheet struct {
	Sheet   TrailSheet   `json:"sheet"`
	Secrets TrailSecrets `json:"secrets"`
}

func (TrailKeeperSheet) Kind() Kind { return "trail.keeper-sheet" }
func (TrailKeeperSheet) keeper()    {}

// TrailParty is the party as one player sees it.
type TrailParty struct {
	Own    []TrailStanding `json:"own,omitempty"`
	Others []Companion     `json:"others,omitempty"`
}

func (TrailParty) Kind() Kind { return "trail.party" }
func (TrailParty) private()   {}

// TrailScreenRow is one investigator on the Keeper's screen.
type TrailScreenRow struct {
	Standing TrailStanding `json:"standing"`
	Secrets  TrailSecrets  `json:"secrets"`
	// Undelivered counts the DMs that have not reached the player.
	Undelivered int `json:"undelivered,omitempty"`
}

// TrailScreen is the party as the Keeper sees it.
type TrailScreen struct {
	Rows []TrailScreenRow `json:"rows,omitempty"`
	// NewDay, unless 0, asks whether a new game day has begun.
	NewDay Token `json:"new_day,omitempty"`
}

func (TrailScreen) Kind() Kind { return "trail.screen" }
func (TrailScreen) keeper()    {}

// TrailSettings is a campaign's choice of optional rules.
type TrailSettings struct {
	Mode               string `json:"mode,omitempty"`
	RefreshByAdventure bool   `json:"refresh_by_adventure,omitempty"`
	NeedSources        bool   `json:"need_sources,omitempty"`
	ShowDifficulty     bool   `json:"show_difficulty,omitempty"`
}

func (TrailSettings) Kind() Kind { return "trail.settings" }
func (TrailSettings) public()    {}

// TrailCapped is a sheet cut down to a Purist game's limits.
type TrailCapped struct {
	Who    Who          `json:"who"`
	Shifts []TrailShift `json:"shifts"`
}

func (TrailCapped) Kind() Kind      { return "trail.capped" }
func (TrailCapped) public()         {}
func (v TrailCapped) Marks() []Mark { return corrections(trailScoreMarks(v.Who, v.Shifts...)) }
