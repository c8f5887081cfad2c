package coc

import "whisperer/internal/rules/view"

// The Cthulhu Mythos that comes of the first insanity that the Mythos causes, and of each later one.
const firstInsight, laterInsight = 5, 1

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
