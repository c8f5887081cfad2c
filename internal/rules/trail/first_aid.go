package trail

import (
	"cmp"

	"whisperer/internal/rules/view"
)

// stabiliseCost is the First Aid that stops a serious wound from killing.
const stabiliseCost = 2

// GiveFirstAid spends First Aid on a patient. Points that are not needed are kept.
func (inv *Investigator) GiveFirstAid(patient *Investigator, points int) (view.TrailHealed, error) {
	pool, err := inv.ready(FirstAid, points)
	if err = cmp.Or(err, patient.needs(Health)); err != nil {
		return view.TrailHealed{}, err
	}
	cost, gain, futile := patient.dressing(points, patient.Who.ID == inv.Who.ID)
	if futile != nil {
		return view.TrailHealed{}, futile
	}
	card := view.TrailHealed{Medic: inv.Who, FirstAid: pool.drain(cost)}
	if patient.bleeding() {
		patient.Wounds.WardHours = -patient.Score(Health).Pool * HoursInDay
		card.WardDays = patient.wardDays()
	}
	return patient.healed(card, gain), nil
}

// dressing returns how many of the points offered would do any good, and the
// Health that they restore: 2 each, or 1 on oneself, up to the level before the
// injury. On the seriously wounded, 2 points stop the bleeding and heal nothing.
func (inv *Investigator) dressing(points int, self bool) (cost, gain int, futile error) {
	switch {
	case inv.bleeding() && points < stabiliseCost:
		return 0, 0, view.Refuse("It takes %d points of First Aid to stabilise **%s**.", stabiliseCost, inv.Who.Name)
	case inv.bleeding():
		return stabiliseCost, 0, nil
	case inv.Injury() == view.TrailWounded:
		return 0, 0, view.Refuse("**%s** is stable, and only a hospital can do more. `/time pass` counts off the days.", inv.Who.Name)
	}
	health := inv.Score(Health)
	ceiling := health.Rating
	if inv.Wounds.Before != nil {
		ceiling = min(ceiling, *inv.Wounds.Before)
	}
	need, each := ceiling-health.Pool, 2
	if need <= 0 {
		return 0, 0, view.Refuse("First Aid can do no more for **%s**. Anything still missing takes days of rest: see `/time new-day`.", inv.Who.Name)
	}
	if self {
		each = 1
	}
	cost = min(points, (need+each-1)/each)
	return cost, min(cost*each, need), nil
}
