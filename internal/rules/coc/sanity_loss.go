package coc

import "whisperer/internal/rules/view"

const (
	// shockingLoss is the least single loss that calls for an INT roll.
	shockingLoss = 5
	// The Cthulhu Mythos that comes of the first insanity that the Mythos causes, and of each later one.
	firstInsight, laterInsight = 5, 1
)

// blow is a loss of SAN, after every rule that changes its size.
type blow struct {
	Points int  `json:"points"`
	Mythos bool `json:"mythos,omitempty"`
	Veiled bool `json:"veiled,omitempty"`
	// Tallied is the part that was added to Creature's account.
	Creature string `json:"creature,omitempty"`
	Tallied  int    `json:"tallied,omitempty"`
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
		inv.Belief = Believer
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

// goInsane begins an insanity, and returns the Cthulhu Mythos that it brings, if any.
func (s *Sanity) goInsane(token view.Token, insanity view.Insanity, hours int, mythos bool) *view.MythosGain {
	s.Insanity, s.HoursLeft, s.Onset = insanity, hours, Onset{Token: token, Insanity: insanity}
	if !mythos {
		return nil
	}
	return new(s.gainInsight())
}

// gainInsight gives the latest insanity a Mythos cause.
func (s *Sanity) gainInsight() view.MythosGain {
	points := laterInsight
	if s.MythosInsanities == 0 {
		points = firstInsight
	}
	san := s.SAN
	gain := s.learnMythos(points)
	s.MythosInsanities++
	s.Onset.Mythos, s.Onset.Gain, s.Onset.Clamped = true, gain.After-gain.Before, san-s.SAN
	return gain
}

// loseInsight takes back exactly what gainInsight did.
func (s *Sanity) loseInsight() view.MythosGain {
	before := s.Mythos
	s.Mythos = max(0, s.Mythos-s.Onset.Gain)
	s.MythosInsanities = max(0, s.MythosInsanities-1)
	s.SAN = min(s.SAN+s.Onset.Clamped, s.SANMax())
	if s.SAN > 0 && s.Insanity == view.PermanentInsanity {
		s.Insanity = min(s.Onset.Insanity, view.IndefiniteInsanity)
	}
	s.Onset.Mythos, s.Onset.Gain, s.Onset.Clamped = false, 0, 0
	return view.MythosGain{Before: before, After: s.Mythos, SANMax: s.SANMax()}
}

// learnMythos raises Cthulhu Mythos, which lowers the most SAN that can be held.
// Our ruling: SAN that goes this way is not a loss, though 0 is still permanent.
func (s *Sanity) learnMythos(points int) view.MythosGain {
	before := s.Mythos
	s.Mythos = min(s.Mythos+points, MaxSAN)
	if s.SAN = min(s.SAN, s.SANMax()); s.SAN == 0 {
		s.succumb()
	}
	return view.MythosGain{Before: before, After: s.Mythos, SANMax: s.SANMax()}
}

// SetCause says whether the Mythos caused the insanity with a token, and gives
// or takes back the Cthulhu Mythos that goes with that. It refuses if a later
// insanity has begun, or if that is the cause already.
func (inv *Investigator) SetCause(p Play, token view.Token, mythos bool) ([]view.View, error) {
	switch {
	case token == 0 || inv.Onset.Token != token:
		return nil, view.Refuse("That is no longer **%s**'s latest insanity. `/investigator set` corrects Cthulhu Mythos.", inv.Who.Name)
	case inv.Onset.Mythos == mythos:
		return nil, view.Refuse("That is already the cause on record for **%s**, so nothing has changed.", inv.Who.Name)
	}
	felt := view.MythosFelt{Who: inv.Who, Before: inv.SAN}
	bout := inv.Bout
	if mythos {
		felt.Gain = new(inv.gainInsight())
	} else {
		felt.Gain = new(inv.loseInsight())
	}
	felt.After = inv.SAN
	views := []view.View{inv.causeNote(p.Rules), felt}
	if bout != inv.Bout {
		views = append(views, bout.closing(inv.Who, false))
	}
	return views, nil
}

func (o Onset) cause() view.InsanityCause {
	return view.InsanityCause{Token: o.Token, Insanity: o.Insanity, Mythos: o.Mythos, Gain: o.Gain}
}

func (inv *Investigator) causeNote(rules Settings) view.CauseNote {
	return view.CauseNote{Who: inv.Who, Cause: inv.Onset.cause(), Status: inv.SanityStatus(rules)}
}
