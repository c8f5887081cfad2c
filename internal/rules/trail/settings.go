package trail

// Mode is the style of play.
type Mode string

// The modes. The zero value is the standard game, with the optional rules of neither style.
const (
	Standard Mode = ""
	// Purist ties Sanity's pool to its rating, gives no experience, and caps
	// Stability and Health.
	Purist Mode = "purist"
	// Pulp lets confidence restore Stability and a victory restore Sanity.
	Pulp Mode = "pulp"
)

// PuristCap is the highest Stability or Health rating in a Purist game.
const PuristCap = 12

// Settings is a campaign's choice of optional rules. The zero value is the default.
type Settings struct {
	Mode Mode `json:"mode,omitempty"`
	// RefreshByAdventure moves Stability's refresh from the end of each session
	// to the end of the adventure.
	RefreshByAdventure bool `json:"refresh_by_adventure,omitempty"`
	// NeedSources lets Stability refresh only for those with a Source left.
	NeedSources bool `json:"need_sources,omitempty"`
	// ShowDifficulty puts the Difficulty of every test on its card.
	ShowDifficulty bool `json:"show_difficulty,omitempty"`
}
