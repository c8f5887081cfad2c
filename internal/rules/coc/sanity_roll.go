package coc

import (
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// Shock is something that calls for a Sanity roll.
type Shock struct {
	// Loss is nil for a roll with nothing at stake.
	Loss     *dice.Loss
	Reason   string
	Creature string
	Mythos   bool
	// Gore marks corpses, gore and violence to people, which the Hardened talent ignores.
	Gore bool
	// Veiled says that the loss and the creature are the Keeper's secrets.
	Veiled bool
	// Called says that it is one roll of a group's. The Keeper is then sent its
	// working only if a rule changed the number.
	Called bool
	Staging
}

// Staging is how a bout that follows from a loss will be played.
type Staging struct {
	// Alone makes it a summary.
	Alone bool `json:"alone,omitempty"`
}

// rollAgainst makes a roll that takes no difficulty, push or Luck.
func rollAgainst(r dice.Roller, target, bonus int) view.SanityCheck {
	roll := RollPercentile(r, bonus)
	return view.SanityCheck{Roll: roll, Target: target, Level: LevelOf(roll.Result, target, view.LevelRegular)}
}

// rollLoss makes the Sanity roll, if the loss allows one, and rolls the side
// that applies. A fumble loses the fail side's maximum; a critical is a pass
// like any other.
func rollLoss(r dice.Roller, san int, loss dice.Loss) (*view.SanityCheck, view.LossWorking) {
	side := loss.Fail
	var check *view.SanityCheck
	if !loss.Fixed {
		check = new(rollAgainst(r, san, 0))
		if check.Passed() {
			side = loss.Pass
		}
	}
	working := view.LossWorking{Asked: loss.String(), Amount: view.RolledAmount{Dice: side.String(), Total: side.Max()}}
	if check == nil || check.Level != view.LevelFumble {
		working.Amount = RollAmount(r, side)
	}
	working.Amount.Total = max(0, working.Amount.Total)
	return check, working
}

// TrySanity rolls against a bare SAN, for someone with no sheet.
func TrySanity(r dice.Roller, san int, s Shock) view.SanityTried {
	tried := view.SanityTried{Reason: s.Reason, Before: san, After: san}
	if s.Loss == nil {
		tried.Check = new(rollAgainst(r, san, 0))
		return tried
	}
	check, working := rollLoss(r, san, *s.Loss)
	tried.Check, tried.Working, tried.After = check, &working, max(0, san-working.Amount.Total)
	return tried
}

// RollSanity faces a shock: the roll, the loss, and any insanity and bout that
// follow. Nothing is rolled or lost during a bout, or by a Keeper's character at SAN 0.
// The first view
// is a SanityRolled or a SanitySpared.
func (inv *Investigator) RollSanity(p Play, s Shock) ([]view.View, error) {
	if err := inv.May(view.Witness); err != nil {
		return nil, err
	}
	if inv.InBout() || inv.SAN == 0 {
		return []view.View{view.SanitySpared{Who: inv.Who, Reason: s.Reason, Bout: inv.Bout.Token}}, nil
	}
	if s.Loss == nil {
		check := rollAgainst(p.Dice, inv.SAN, 0)
		rolled := view.SanityRolled{Who: inv.Who, Reason: s.Reason, Check: &check, Toll: inv.untouched(), Bare: true}
		return append([]view.View{rolled}, inv.reopenKey(check.Level == view.LevelCritical)...), nil
	}
	creature, err := inv.meet(s.Creature, !s.Veiled)
	if err != nil {
		return nil, err
	}

	check, working := rollLoss(p.Dice, inv.SAN, *s.Loss)
	reopened := inv.reopenKey(check != nil && check.Level == view.LevelCritical)
	before := inv.Sanity
	b := inv.weigh(p.Rules, s, creature, &working)
	b.Visibility = p.Visibility
	toll, aftermath := inv.suffer(p, b)

	rolled := view.SanityRolled{Who: inv.Who, Reason: s.Reason, Creature: s.Creature, Check: check, Working: &working, Toll: toll}
	rolled.Offer = inv.offerBargain(p, before, b, check != nil && !check.Passed())
	if !s.Veiled {
		return concatViews(rolled, aftermath, reopened), nil
	}
	rolled.Creature, rolled.Working, rolled.Toll = "", nil, veil(toll)
	return concatViews(rolled, aftermath, inv.behindVeil(p, s, working, toll, creature), reopened), nil
}

// weigh turns what the dice said into the blow that lands. Our ruling: a
// hardened loss is halved first, and then capped by what the creature has
// already cost.
func (inv *Investigator) weigh(rules Settings, s Shock, creature *Creature, w *view.LossWorking) blow {
	b := blow{Mythos: s.Mythos, Staging: s.Staging, Veiled: s.Veiled}
	if w.Steeled = rules.Pulp && s.Gore && inv.Talents.Hardened && w.Amount.Total > 0; w.Steeled {
		return b
	}
	b.Points, w.Halved = inv.soften(rules, w.Amount.Total)
	if creature != nil {
		b.Creature = creature.Name
		b.Tallied = inv.take(creature, b.Points, s.Loss.Fail.Max(), !s.Veiled)
		w.Spared, b.Points = b.Points-b.Tallied, b.Tallied
	}
	if s.Mythos && b.Points > 0 {
		w.Belief = inv.priceOfBelief(rules)
		b.Points += w.Belief
	}
	return b
}

// behindVeil tells the player and the Keeper what a veiled roll's card leaves out.
func (inv *Investigator) behindVeil(p Play, s Shock, w view.LossWorking, toll view.SanityToll, creature *Creature) []view.View {
	views := inv.feelMythos(p, toll, w.Belief)
	if s.Called && !w.Adjusted() {
		return views
	}
	unveiled := view.SanityUnveiled{Who: inv.Who, Working: w, Lost: toll.Lost}
	if creature != nil {
		unveiled.Creature, unveiled.Tally, unveiled.Cap = creature.Name, creature.Lost, s.Loss.Fail.Max()
	}
	return append(views, unveiled)
}

// veil returns a toll without what would show the table that its cause was the Mythos.
func veil(toll view.SanityToll) view.SanityToll {
	toll.Mythos, toll.Hardened = nil, false
	return toll
}

// feelMythos tells the player what veil left out, if they are to know of the roll.
func (inv *Investigator) feelMythos(p Play, toll view.SanityToll, belief int) []view.View {
	if toll.Mythos == nil && !toll.Hardened && belief == 0 || p.witnesses() == view.ToKeeper {
		return nil
	}
	return []view.View{view.MythosFelt{Who: inv.Who, Gain: toll.Mythos, Belief: belief, Hardened: toll.Hardened}}
}

// concatViews lists a card and then what follows from it.
func concatViews(first view.View, rest ...[]view.View) []view.View {
	views := []view.View{first}
	for _, more := range rest {
		views = append(views, more...)
	}
	return views
}
