package trail

import (
	"cmp"

	"whisperer/internal/rules/view"
)

const (
	// stabiliseCost is the First Aid that stops a serious wound from killing.
	stabiliseCost = 2
	healthPerDay  = 2
	bleedPerHour  = 2
)

// Amount is points of Health, with the dice that gave them if any did.
type Amount struct {
	Points int
	Dice   string
}

// bleeding reports whether a serious wound has yet to be stabilised.
func (inv *Investigator) bleeding() bool {
	return inv.Injury() == view.TrailWounded && inv.Wounds.WardHours == 0
}

func (inv *Investigator) wardDays() int { return (inv.Wounds.WardHours + HoursInDay - 1) / HoursInDay }

// Damage takes Health. A blow that leaves it below -1 calls for a Consciousness
// roll; at -1 no die can fail. Our ruling: the blows of one scene are one injury,
// for the purposes of First Aid.
func (inv *Investigator) Damage(amount Amount, reason string, at Table) ([]view.View, error) {
	if err := inv.needs(Health); err != nil {
		return nil, err
	}
	health := inv.Ability(Health)
	card := view.TrailBlow{Who: inv.Who, Token: at.Token, Reason: reason, Dice: amount.Dice, Amount: amount.Points}
	card.Health, card.Injury = health.drain(amount.Points), inv.Injury()
	if amount.Points == 0 {
		return []view.View{card}, nil
	}
	before := card.Health.Before.Pool
	if inv.Scene.Injured && inv.Wounds.Before != nil {
		before = max(before, *inv.Wounds.Before)
	}
	inv.Scene.Injured, inv.Wounds = true, Wounds{Before: &before, Veiled: at.Visibility.Hidden()}
	if health.Pool < -1 && inv.Able() == nil {
		inv.Wounds.Reeling = at.pending()
		card.Reeling, card.MostStrain = true, inv.mostStrain()
	}
	return []view.View{card}, nil
}

// mostStrain is the most Health that can usefully be given up to stay conscious.
func (inv *Investigator) mostStrain() int {
	pool := inv.Score(Health).Pool
	return max(min(pool-lowestSpend, -pool-1), 0)
}

// StayConscious rolls a d6 against how far Health is below 0. Each further point
// of Health given up adds 1, and leaves the Difficulty as it was.
func (inv *Investigator) StayConscious(token view.Token, strain int, at Table) ([]view.View, error) {
	if !inv.Wounds.Reeling.is(token) || inv.Able() != nil {
		return nil, view.Refuse("That Consciousness roll has been made, or is no longer needed. `/sheet` shows where **%s** stands.", inv.Who.Name)
	}
	if strain < 0 || strain > inv.mostStrain() {
		return nil, view.Refuse("**%s** can give up %d more Health at most. Choose a smaller strain.", inv.Who.Name, inv.mostStrain())
	}
	health := inv.Ability(Health)
	roll := inv.roll(against(-health.Pool, strain, nil), at)
	inv.Wounds.Reeling = Pending{}
	if !roll.Passed {
		inv.Scene.Out = view.TrailUnconscious
	}
	shift := health.drain(strain)
	return []view.View{view.TrailConsciousness{Who: inv.Who, Roll: roll, Health: shift, Injury: inv.Injury()}}, nil
}

// Heal restores Health outright, up to its rating.
func (inv *Investigator) Heal(amount Amount) ([]view.View, error) {
	if err := cmp.Or(inv.needs(Health), inv.hasRoom(Health)); err != nil {
		return nil, err
	}
	return []view.View{inv.healed(view.TrailHealed{Dice: amount.Dice}, amount.Points)}, nil
}

// healed restores Health and completes the card. Anyone healed above 0 comes round.
func (inv *Investigator) healed(card view.TrailHealed, points int) view.TrailHealed {
	card.Who, card.Health, card.Injury = inv.Who, inv.Ability(Health).restore(points), inv.Injury()
	inv.settleWounds()
	if card.Injury == view.TrailUnhurt && inv.Scene.Out == view.TrailUnconscious {
		inv.Scene.Out = ""
	}
	return card
}

// GiveFirstAid spends First Aid on a patient: 2 Health a point, or 1 on oneself,
// up to the level before the injury. On the seriously wounded, 2 points stop the
// bleeding and heal nothing. Points that are not needed are kept.
func (inv *Investigator) GiveFirstAid(patient *Investigator, points int) ([]view.View, error) {
	pool, err := inv.ready(FirstAid, points)
	if err = cmp.Or(err, patient.needs(Health)); err != nil {
		return nil, err
	}
	health := patient.Score(Health)
	card := view.TrailHealed{Medic: inv.Who}
	if patient.Injury() == view.TrailWounded {
		switch {
		case !patient.bleeding():
			return nil, view.Refuse("**%s** is stable, and only a hospital can do more. `/time pass` counts off the days.", patient.Who.Name)
		case points < stabiliseCost:
			return nil, view.Refuse("It takes %d points of First Aid to stabilise **%s**.", stabiliseCost, patient.Who.Name)
		}
		patient.Wounds.WardHours = -health.Pool * HoursInDay
		card.FirstAid, card.WardDays = pool.drain(stabiliseCost), patient.wardDays()
		return []view.View{patient.healed(card, 0)}, nil
	}
	ceiling := health.Rating
	if patient.Wounds.Before != nil {
		ceiling = min(ceiling, *patient.Wounds.Before)
	}
	need, each := ceiling-health.Pool, 2
	if need <= 0 {
		return nil, view.Refuse("First Aid can do no more for **%s**. Days of rest will do the rest: see `/time new-day`.", patient.Who.Name)
	}
	if patient.Who.ID == inv.Who.ID {
		each = 1
	}
	points = min(points, (need+each-1)/each)
	card.FirstAid = pool.drain(points)
	return []view.View{patient.healed(card, min(points*each, need))}, nil
}

// convalesce lets hours pass over Health. A serious wound costs 1 every half hour
// until it is stabilised. It then takes a day in hospital for each point below 0,
// which ends with half Health, and the rest comes a day later. Anyone else
// regains 2 for each day of rest.
func (inv *Investigator) convalesce(hours int, resting bool) view.TrailShift {
	health := inv.Ability(Health)
	if health == nil {
		return view.TrailShift{}
	}
	before := health.score()
	if inv.bleeding() {
		return health.drain(min(bleedPerHour*hours, health.Pool-lastBand))
	}
	if stay := inv.Wounds.WardHours; stay > 0 {
		inv.Wounds.WardHours = max(stay-hours, 0)
		if hours -= stay; hours < 0 {
			return health.since(before)
		}
		health.Pool, inv.Wounds.Discharged = (health.Rating+1)/2, true
	}
	if resting && health.Pool < health.Rating {
		health.RestedHours += hours
		days := health.RestedHours / HoursInDay
		health.RestedHours %= HoursInDay
		if days > 0 {
			health.restore(days * inv.nextDaysHealth())
			inv.Wounds.Discharged = false
		}
	}
	inv.settleWounds()
	return health.since(before)
}

// nextDaysHealth returns what the next day of rest restores.
func (inv *Investigator) nextDaysHealth() int {
	health := inv.Score(Health)
	missing := max(health.Rating-health.Pool, 0)
	switch {
	case inv.Injury() == view.TrailWounded || inv.Gone():
		return 0
	case inv.Wounds.Discharged:
		return missing
	}
	return min(healthPerDay, missing)
}
