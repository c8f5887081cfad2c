package coc

import "whisperer/internal/rules/view"

// PassHours moves the game clock: it counts a temporary insanity down and ends
// any bout. However many hours pass, the day ends only when the Keeper says so.
func (inv *Investigator) PassHours(p Play, hours int) []view.View {
	inv.Sheet.PassHours(hours, p.Rules.Pulp)
	var passed []view.View
	if inv.Insanity == view.TemporaryInsanity {
		if inv.HoursLeft = max(0, inv.HoursLeft-hours); inv.HoursLeft == 0 {
			inv.Insanity = view.NoInsanity
			passed = []view.View{view.InsanityPassed{Who: inv.Who}}
		}
	}
	return append(inv.EndBout(p), passed...)
}

// NewDay follows a safe rest: it ends any bout and temporary insanity, and
// starts the day's tally again from the SAN now held.
func (inv *Investigator) NewDay(p Play) []view.View {
	inv.Sheet.Rest(p.Rules.Pulp)
	inv.startDay()
	return inv.PassHours(p, inv.HoursLeft)
}

func (s *Sanity) startDay() { s.Day = Day{Start: s.SAN} }
