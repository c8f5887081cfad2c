package view

// The buttons that commit a spend to a called roll. Ref.N is the spend, plus
// TrailWarned if the button came with a warning.
const (
	ActionTrailCommitStability Action = "trail-commit-stability"
	ActionTrailCommitCheck     Action = "trail-commit-check"
)

// TrailWarned is more than any spend.
const TrailWarned = 100

// TrailSpendOption is a spend that a player could commit.
type TrailSpendOption struct {
	Points int `json:"points"`
	// Into is the worse state that the spend alone leads to, if any.
	Into TrailCondition `json:"into,omitempty"`
}

// TrailSpendPrompt asks a player what they spend, before the die falls.
type TrailSpendPrompt struct {
	Who    Who              `json:"who"`
	Call   Token            `json:"call"`
	Commit Action           `json:"commit"`
	Reason string           `json:"reason,omitempty"`
	Pool   TrailAbilityLine `json:"pool"`
	// Odds has no die, and no Difficulty if the player may not know it.
	Odds    TrailRoll          `json:"odds"`
	Options []TrailSpendOption `json:"options"`
	// Changed says that the pool has fallen since the player was last asked.
	Changed bool `json:"changed,omitempty"`
}

func (TrailSpendPrompt) Kind() Kind { return "trail.spend-prompt" }
func (TrailSpendPrompt) private()   {}
