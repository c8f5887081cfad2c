package coc

import (
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// regain adds what was rolled to SAN, up to the maximum. It cures nothing, and
// changes neither the day's tally nor its threshold.
func (s *Sanity) regain(rules Settings, amount view.RolledAmount) *view.SanityGain {
	s.keepHardened(rules)
	before := s.SAN
	s.SAN = min(s.SAN+max(0, amount.Total), s.SANMax())
	return &view.SanityGain{Amount: amount, Before: before, After: s.SAN}
}

// cure ends an indefinite insanity, and reports whether there was one. The day
// starts afresh, or its old tally would bring the insanity back at the next loss.
func (s *Sanity) cure() bool {
	if s.Insanity != view.IndefiniteInsanity {
		return false
	}
	s.Insanity = view.NoInsanity
	s.startDay()
	return true
}

// Award gives SAN as the Keeper's reward.
func (inv *Investigator) Award(p Play, amount dice.Expr, reason string) ([]view.View, error) {
	if err := inv.mayWithSAN(view.Recover); err != nil {
		return nil, err
	}
	gain := inv.regain(p.Rules, RollAmount(p.Dice, amount))
	return []view.View{view.SanityAwarded{Who: inv.Who, Reason: reason, Gain: *gain}}, nil
}

// backfire takes the SAN that a remedy gone wrong costs. Only if the Keeper rules
// it a shock does it count towards the day and risk insanity; 0 is permanent anyway.
func (inv *Investigator) backfire(p Play, tried *view.RemedyTried, cost view.RolledAmount, d Downtime) []view.View {
	points, halved := inv.soften(p.Rules, cost.Total)
	tried.Working = &view.LossWorking{Asked: cost.Dice, Amount: cost, Halved: halved}
	if d.Shock || points >= inv.SAN {
		toll, aftermath := inv.suffer(p, blow{Points: points, Staging: Staging{Alone: true}})
		tried.Toll = &toll
		return aftermath
	}
	toll := inv.untouched()
	inv.drain(p.Rules, points)
	toll.Lost, toll.After = points, inv.SAN
	tried.Toll = &toll
	return nil
}

// Downtime is what every remedy needs to know.
type Downtime struct {
	// Shock says that a setback can bring insanity, as any other loss can.
	Shock bool
}
