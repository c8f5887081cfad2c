package coc

import "whisperer/internal/rules/view"

// nightHours is how long a safe rest takes.
const nightHours = 8

// PassHours moves the game clock: the dying roll CON, a temporary insanity counts down
// and any bout ends. However many hours pass, the day ends only when the Keeper says so.
func (inv *Investigator) PassHours(p Play, hours int) []view.View {
	return append(inv.languish(p, hours), inv.countDown(p, hours)...)
}

func (inv *Investigator) countDown(p Play, hours int) []view.View {
	inv.EndScene()
	inv.Sheet.PassHours(hours, p.Rules.Pulp)
	if inv.Sheet.Wounds.Dead {
		inv.Bout = Bout{}
		return nil
	}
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
	views := inv.languish(p, nightHours)
	inv.Sheet.Rest(p.Rules.Pulp)
	inv.startDay()
	return append(views, inv.countDown(p, inv.HoursLeft)...)
}

func (s *Sanity) startDay() { s.Day = Day{Start: s.SAN} }
