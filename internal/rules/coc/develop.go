package coc

import (
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// Develop runs the development phase: ticked skills may improve, each that
// reaches 90 gives 2D6 SAN, Luck may recover where it can be spent, and every
// creature's account falls by 1. With cure, an indefinite insanity ends.
func (inv *Investigator) Develop(p Play, cure bool) ([]view.View, error) {
	if err := inv.requireSAN(); err != nil {
		return nil, err
	}
	open, hidden := inv.improveSkills(p.Dice)
	developed := view.Developed{Who: inv.Who, Skills: open, Mastery: inv.rewardMastery(p, open)}
	var rest []view.View
	if len(hidden) > 0 {
		rest = append(rest, view.DevelopedUnseen{Who: inv.Who, Skills: hidden, Mastery: inv.rewardMastery(p, hidden)})
	}
	if p.Rules.LuckSpending() {
		if luck, known := inv.Sheet.RecoverLuck(p.Dice, p.Rules.Pulp); known {
			developed.Luck = &luck
		}
	}
	inv.forgetHorrors()
	if developed.Cured = cure && inv.cure(); developed.Cured {
		rest = append(rest, inv.EndBout(p)...)
	}
	return concatViews(developed, rest), nil
}

// improveSkills rolls for every tick, and sorts the results into those for the
// table and those for the player alone. A skill that only the Keeper saw succeed
// is in neither unless it has risen, which the sheet would show anyway.
func (inv *Investigator) improveSkills(r dice.Roller) (open, hidden []view.ScoreGain) {
	unseen := inv.Sheet.Unseen
	for _, gain := range inv.Sheet.Improve(r) {
		switch seen := unseen[gain.Name]; {
		case !seen.Hidden():
			open = append(open, gain)
		case seen == view.ToPlayer, gain.After > gain.Before:
			hidden = append(hidden, gain)
		}
	}
	return open, hidden
}

func (inv *Investigator) rewardMastery(p Play, gains []view.ScoreGain) []view.SanityGain {
	var rewards []view.SanityGain
	for _, gain := range gains {
		if Mastered(gain) {
			rewards = append(rewards, *inv.regain(p.Rules, RollAmount(p.Dice, dice.Of(2, 6))))
		}
	}
	return rewards
}
