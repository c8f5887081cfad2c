package view

import "slices"

// The Trail of Cthulhu views that are Decisive, Glimpsed or Shared.

func (v TrailStabilityTest) Result() [3]int { return [3]int{flag(v.Roll.Passed), flag(v.MayFaint)} }
func (v TrailCheck) Result() [3]int         { return [3]int{flag(v.Roll.Passed)} }
func (v TrailConsciousness) Result() [3]int { return [3]int{flag(v.Roll.Passed)} }
func (v TrailTriage) Result() [3]int        { return [3]int{flag(v.Roll.Passed)} }
func (v TrailHealed) Result() [3]int        { return [3]int{flag(v.WardDays > 0)} }
func (v TrailContest) Result() [3]int {
	return [3]int{v.First.Who.ID, flag(len(v.First.Rolls) == len(v.Second.Rolls))}
}

func (t TrailToll) state() State {
	if t.Now == TrailInsane && t.Was != t.Now {
		return StateInsane
	}
	return Able
}

func (v TrailStabilityTest) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedShock, Reason: v.Reason, Good: v.Roll.Passed, State: v.Toll.state()}
}

func (v TrailDriven) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedShock, Good: v.Obeyed, State: v.Toll.state()}
}

func (v TrailRevelation) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedShock, Reason: v.Reason, State: v.Toll.state()}
}

func (v TrailFaint) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedFall, State: StateFainted}
}

func (v TrailSpent) Glimpse() Public {
	return Glimpse{Who: v.Who.Outward(), Deed: DeedSpend, Skill: v.Pool.Ability, Reason: v.Reason, Good: true}
}

func (v TrailGain) Glimpse() Public { return Glimpse{Who: v.Who.Outward(), Deed: DeedMend, Good: true} }

func (v TrailBlow) Glimpse() Public {
	g := Glimpse{Who: v.Who.Outward(), Deed: DeedHit, Reason: v.Reason, Good: v.Amount == 0}
	if v.Injury == TrailDead {
		g.State = StateDead
	}
	return g
}

func (v TrailConsciousness) Glimpse() Public {
	g := Glimpse{Who: v.Who.Outward(), Deed: DeedFall, Good: v.Roll.Passed}
	if !g.Good {
		g.State = StateOutCold
	}
	return g
}

// Without implements Shared.
func (v TrailCheck) Without(hidden func(Who) bool) Public {
	v.Help = slices.DeleteFunc(slices.Clone(v.Help), func(h TrailHelp) bool { return h.Who.KeeperRun() && hidden(h.Who) })
	if hidden(v.Who) {
		return Glimpse{Who: v.Who.Outward(), Deed: DeedTest, Skill: v.Pool.Ability, Reason: v.Reason, Good: v.Roll.Passed, Help: v.Help}
	}
	return v
}

// Without implements Shared.
func (v TrailContest) Without(hidden func(Who) bool) Public {
	for _, side := range []*TrailContestant{&v.First, &v.Second} {
		if !hidden(side.Who) {
			continue
		}
		masked := TrailContestant{Who: side.Who.Outward(), Masked: true}
		for _, roll := range side.Rolls {
			masked.Rolls = append(masked.Rolls, TrailRoll{Passed: roll.Passed})
		}
		*side = masked
	}
	return v
}

// Without implements Shared.
func (v TrailPledged) Without(hidden func(Who) bool) Public {
	if hidden(v.Who) {
		return Glimpse{Who: v.Who.Outward(), Deed: DeedSpend, Skill: v.Ability, Good: !v.Withdrawn}
	}
	if hidden(v.Leader) {
		v.Leader = v.Leader.Outward()
	}
	return v
}

// Without implements Shared.
func (v TrailHealed) Without(hidden func(Who) bool) Public {
	if hidden(v.Medic) {
		v.Medic, v.FirstAid = v.Medic.Outward(), TrailShift{}
	}
	switch {
	case !hidden(v.Who):
		return v
	case v.Medic.ID == 0:
		return Glimpse{Who: v.Who.Outward(), Deed: DeedMend, Good: v.Health.Moved()}
	}
	return TrailHealed{Who: v.Who.Outward(), Medic: v.Medic, FirstAid: v.FirstAid}
}

// Without implements Shared.
func (v TrailTriage) Without(hidden func(Who) bool) Public {
	if hidden(v.Healer) {
		v.Healer, v.Pool, v.Roll = v.Healer.Outward(), TrailShift{}, TrailRoll{Passed: v.Roll.Passed}
	}
	if hidden(v.Who) {
		v.Who, v.Stability, v.Was, v.Now = v.Who.Outward(), TrailShift{}, "", ""
	}
	return v
}
