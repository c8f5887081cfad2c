package view

// The Call of Cthulhu views that are Glimpsed or Shared.

// state returns the State that goes with a body's.
func (b BodyState) state() State {
	return map[BodyState]State{BodyUnconscious: StateOutCold, BodyStabilised: StateDying, BodyDying: StateDying, BodyDead: StateDead}[b]
}

func (t SanityToll) state() State {
	if t.Fate == FatePermanent {
		return StateInsane
	}
	return Able
}

func (g GradedRoll) glimpse(who Who, reason string) Public {
	if !g.Passed() {
		g.Level = min(g.Level, LevelFailure)
	}
	return Glimpse{Who: who.Outward(), Deed: DeedTest, Skill: g.Skill, Reason: reason, Good: g.Passed(), Level: &g.Level}
}

func (v SkillCheck) Glimpse() Public { return v.Roll.glimpse(v.Who, v.Reason) }
func (v LuckBought) Glimpse() Public { return v.Roll.glimpse(v.Who, v.Reason) }

func (v SanityRolled) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedShock, Reason: v.Reason, Good: v.Check != nil && v.Check.Passed(), State: v.Toll.state()}
}

func (v SanitySpared) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedShock, Reason: v.Reason, Good: true}
}

func (v SanityTried) Glimpse() Public {
	return Glimpse{Deed: DeedShock, Reason: v.Reason, Good: v.Check != nil && v.Check.Passed()}
}

func (v TomeRead) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedRead, Reason: v.Title, State: v.Toll.state()}
}

func (v SanityAwarded) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedMend, Reason: v.Reason, Good: true}
}

func (v RemedyTried) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedMend, Good: v.Gain != nil || v.Cured}
}

func (v Wounded) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedHit, Reason: v.Amount.Label, Good: v.After == v.Before, State: v.After.State.state()}
}

func (v Mended) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedMend, Good: v.After != v.Before, State: v.After.State.state()}
}

func (v DyingRoll) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedFall, Good: v.Con.Passed(), State: v.After.State.state()}
}

func (v MagicMoved) Glimpse() Public {
	if !v.Spent {
		return Glimpse{Who: v.Who.Outward(), Deed: DeedMend, Good: true}
	}
	return Glimpse{Who: v.Who.Outward(), Deed: DeedSpend, Skill: "magic", Good: true}
}

func (v BoutRound) Glimpse() Public {
	v.Who = v.Who.Outward()
	return v
}

func (v BoutSummary) Glimpse() Public {
	v.Who, v.HPLost = v.Who.Outward(), 0
	return v
}

func (v BoutEnded) Glimpse() Public {
	v.Who = v.Who.Outward()
	return v
}

func (v BoutWaking) Glimpse() Public {
	v.Who = v.Who.Outward()
	return v
}

// Without implements Shared.
func (v OpposedRoll) Without(hidden func(Who) bool) Public {
	for i, side := range v.Sides {
		if hidden(side.Who) {
			roll := GradedRoll{Skill: side.Roll.Skill, Needed: side.Roll.Needed, Level: side.Roll.Level}
			v.Sides[i] = OpposedSide{Who: side.Who.Outward(), Roll: roll, Won: side.Won, Attacks: side.Attacks, Masked: true}
		}
	}
	return v
}
