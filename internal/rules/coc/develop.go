package coc

import (
	"slices"

	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// Development is one development phase.
type Development struct {
	// Session is the one that it comes in or after.
	Session int
	// Again allows a second in one session, and Cure ends an indefinite insanity.
	Again, Cure bool
}

// Develop runs the development phase: ticked skills may improve, each that reaches 90
// gives 2D6 SAN, and every creature's account falls by 1. It also makes the session's
// Luck roll, if that is still to be made.
func (inv *Investigator) Develop(p Play, d Development) ([]view.View, error) {
	if err := inv.mayWithSAN(view.Recover); err != nil {
		return nil, err
	}
	if inv.DevelopedIn == d.Session && !d.Again {
		return nil, view.Refuse("**%s** has had a development phase since the session began. Only the Keeper can allow another.", inv.Who.Name)
	}
	inv.DevelopedIn = d.Session
	unseen := inv.Sheet.Unseen
	developed := view.Developed{Who: inv.Who, Skills: inv.Sheet.Improve(p.Dice, func(skill string) bool { return !unseen[skill].Hidden() })}
	developed.Mastery = inv.rewardMastery(p, developed.Skills)
	if luck, err := inv.RecoverLuck(p, d.Session); err == nil {
		developed.Luck = &luck.Gain
	}
	rest := inv.developUnseen(p)
	inv.forgetHorrors()
	if developed.Cured = d.Cure && inv.cure(); developed.Cured {
		rest = append(rest, inv.EndBout(p)...)
	}
	return concatViews(developed, rest), nil
}

// developUnseen rolls for the ticks that hidden rolls earned, for the player alone. A skill
// that only the Keeper saw succeed is left out unless it has risen, which the sheet would show.
func (inv *Investigator) developUnseen(p Play) []view.View {
	unseen := inv.Sheet.Unseen
	gains := slices.DeleteFunc(inv.Sheet.Improve(p.Dice, func(string) bool { return true }), func(gain view.ScoreGain) bool {
		return unseen[gain.Name] == view.ToKeeper && gain.After == gain.Before
	})
	inv.Sheet.Ticks, inv.Sheet.Unseen, inv.Sheet.Setbacks = nil, nil, nil
	if len(gains) == 0 {
		return nil
	}
	return []view.View{view.DevelopedUnseen{Who: inv.Who, Skills: gains, Mastery: inv.rewardMastery(p, gains)}}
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

// RecoverLuck makes the roll that follows a session, once, where Luck can be spent.
func (inv *Investigator) RecoverLuck(p Play, session int) (view.LuckRecovered, error) {
	card := view.LuckRecovered{Who: inv.Who}
	switch err := inv.May(view.Recover); {
	case err != nil:
		return card, err
	case !p.Rules.LuckSpending():
		return card, view.Refuse("Luck recovers only in a campaign that spends it. See `/campaign settings`.")
	case inv.LuckRecoveredIn >= session:
		return card, view.Refuse("**%s** has made that session's Luck roll already. The next comes with `/session end`.", inv.Who.Name)
	}
	var known bool
	if card.Gain, known = inv.Sheet.RecoverLuck(p.Dice, p.Rules.Pulp); !known {
		return card, inv.refuseUnknown(nameLuck)
	}
	inv.LuckRecoveredIn = session
	return card, nil
}
