package coc

import "whisperer/internal/rules/view"

// shockingLoss is the least single loss that calls for an INT roll.
const shockingLoss = 5

// blow is a loss of SAN, after every rule that changes its size.
type blow struct {
	Points int  `json:"points"`
	Mythos bool `json:"mythos,omitempty"`
	Veiled bool `json:"veiled,omitempty"`
	// Tallied is the part that was added to Creature's account.
	Creature string `json:"creature,omitempty"`
	Tallied  int    `json:"tallied,omitempty"`
	// Visibility is that of a Sanity roll, for buying it down.
	Visibility view.Visibility `json:"visibility,omitempty"`
	Staging
}

// soften halves a loss for the Mythos hardened. Our ruling: it rounds down.
func (s *Sanity) soften(rules Settings, points int) (left int, halved bool) {
	if s.hardened(rules) && points > 0 {
		return points / 2, true
	}
	return points, false
}

// priceOfBelief is what a sceptic loses on coming to believe: their Cthulhu Mythos.
func (s *Sanity) priceOfBelief(rules Settings) int {
	if s.Belief != Sceptic {
		return 0
	}
	price, _ := s.soften(rules, s.Mythos)
	return price
}

// untouched is the toll of losing nothing.
func (s *Sanity) untouched() view.SanityToll {
	return view.SanityToll{Before: s.SAN, After: s.SAN, LostToday: s.Day.Lost, Threshold: s.Day.Threshold()}
}

// fateOf says where a loss would lead; the first that fits wins. FateTemporary
// stands for the INT roll that decides it. Our ruling: a loss that is both
// shocking and past the day's threshold brings indefinite insanity alone.
func (s *Sanity) fateOf(points int) view.SanityFate {
	switch {
	case points == 0:
		return ""
	case points >= s.SAN:
		return view.FatePermanent
	case s.Day.Lost+points >= s.Day.Threshold() && s.Insanity < view.IndefiniteInsanity:
		return view.FateIndefinite
	case s.Insane():
		return view.FateRelapse
	case points >= shockingLoss:
		return view.FateTemporary
	}
	return ""
}

// suffer takes a blow, and returns its toll and the views of any bout that follows.
func (inv *Investigator) suffer(p Play, b blow) (view.SanityToll, []view.View) {
	toll := inv.untouched()
	if b.Points == 0 {
		return toll, nil
	}
	wasHardened := inv.hardened(p.Rules)
	toll.Lost, toll.Fate = b.Points, inv.fateOf(b.Points)
	inv.drain(p.Rules, b.Points)
	inv.Day.Lost += toll.Before - inv.SAN
	if b.Mythos {
		inv.Belief, inv.BeliefVeiled = Believer, b.Veiled && (inv.BeliefVeiled || inv.Belief != Believer)
	}
	if toll.Fate == view.FateTemporary {
		inv.comprehend(p, &toll)
	}
	insanity := insanityOf(toll.Fate)
	if insanity != view.NoInsanity {
		toll.Mythos = inv.goInsane(p.Token, insanity, toll.Hours, b.Mythos)
	}
	toll.After, toll.LostToday = inv.SAN, inv.Day.Lost
	toll.Hardened = !wasHardened && inv.hardened(p.Rules) && inv.SAN > 0

	switch {
	case inv.SAN == 0:
		toll.Fate = view.FatePermanent
		return toll, []view.View{inv.causeNote(p.Rules)}
	case insanity != view.NoInsanity, toll.Fate == view.FateRelapse:
		return toll, inv.beginBout(p, b.Staging, 0, insanity != view.NoInsanity)
	}
	return toll, nil
}

// drain takes SAN away, which ends any immunity to delusions.
func (s *Sanity) drain(rules Settings, points int) {
	s.keepHardened(rules)
	s.SAN = max(0, s.SAN-points)
	s.Immune = s.Immune && points == 0
}

// keepHardened makes hardening last. It must run before SAN can rise.
func (s *Sanity) keepHardened(rules Settings) { s.Hardened = s.Hardened || s.hardened(rules) }

// comprehend makes the INT roll after a shocking loss. To pass is to understand,
// and be insane for 1D10 hours; to fail is to bury the memory.
func (inv *Investigator) comprehend(p Play, toll *view.SanityToll) {
	intelligence := inv.Sheet.Characteristics[INT]
	if intelligence == 0 {
		toll.Fate = view.FateNoINT
		return
	}
	toll.INT = new(rollAgainst(p.Dice, intelligence, 0))
	if !toll.INT.Passed() {
		toll.Fate = view.FateRepressed
		return
	}
	toll.Hours = p.Dice.Roll(10)
}

func insanityOf(fate view.SanityFate) view.Insanity {
	switch fate {
	case view.FateTemporary:
		return view.TemporaryInsanity
	case view.FateIndefinite:
		return view.IndefiniteInsanity
	case view.FatePermanent:
		return view.PermanentInsanity
	}
	return view.NoInsanity
}
