package trail

import "whisperer/internal/rules/view"

// blow is anything that costs Stability or Sanity.
type blow struct {
	spend int
	loss  Loss
	// mythos says that the cause was the Mythos.
	mythos bool
	// revelation is knowledge rather than shock, and cannot be denied.
	revelation bool
}

// toll starts an account of the investigator's mind, for settle to finish.
func (inv *Investigator) toll() view.TrailToll {
	return view.TrailToll{
		Stability: view.TrailShift{Ability: Stability, Before: inv.Score(Stability)},
		Sanity:    view.TrailShift{Ability: Sanity, Before: inv.Score(Sanity)},
		Was:       inv.Condition(),
	}
}

// settle finishes an account. It leaves Sanity out unless it moved.
func (inv *Investigator) settle(t view.TrailToll) view.TrailToll {
	t.Stability.After, t.Sanity.After, t.Now = inv.Score(Stability), inv.Score(Sanity), inv.Condition()
	if !t.Sanity.Moved() {
		t.Sanity = view.TrailShift{}
	}
	return t
}

// suffer applies a blow, and returns with its toll any note for the Keeper.
//
// Becoming Blasted costs a point of Stability rating and brings an illness. Our
// rulings: only the band that the pool ends in counts, and Blasted does so once
// for each fall into it from above.
func (inv *Investigator) suffer(b blow, at Table) (view.TrailToll, []view.View) {
	toll, couldCrumble := inv.toll(), inv.mayCrumble()
	stability := inv.Ability(Stability)
	from := conditionAt(stability.Pool)
	stability.drain(b.spend + b.loss.Stability)
	to := conditionAt(stability.Pool)

	inv.attend()
	inv.Adventure.Faltered = inv.Adventure.Faltered || to != view.TrailSteady
	inv.BeyondTriage = inv.BeyondTriage && b.loss.Stability == 0
	if b.mythos && !b.revelation && b.loss.Stability > 0 && to != view.TrailSteady {
		toll.Shock = inv.shock(to)
		toll.ShockPaid = toll.Shock == 0
	}
	lost := inv.loseSanity(toll.Shock, b.loss.Sanity, at.Settings)
	if !b.revelation {
		inv.Adventure.Deniable.Rating += lost.Rating
		inv.Adventure.Deniable.Pool += lost.Pool
	}
	toll.MayCrumble = !couldCrumble && inv.mayCrumble() && !inv.Gone()

	var notes []view.View
	if to == view.TrailBlasted && from != view.TrailBlasted {
		stability.lower(1)
		notes = append(notes, inv.fallIll(Onset{Token: at.Token, Mythos: b.mythos}, at))
	}
	return inv.settle(toll), notes
}

// shock returns the Sanity rating that a Mythos shock costs: 1 if it leaves the
// investigator Shaken and 2 if worse, less what shock has already taken in this
// adventure.
func (inv *Investigator) shock(to view.TrailCondition) int {
	worst := 2
	if to == view.TrailShaken {
		worst = 1
	}
	cost := max(worst-inv.Adventure.Shock, 0)
	inv.Adventure.Shock += cost
	return cost
}

// loseSanity takes points from the rating and more from the pool, and returns
// what each lost. Our ruling: lost rating takes as much pool with it. A Purist's
// pool and rating always move together.
func (inv *Investigator) loseSanity(rating, pool int, s Settings) (lost view.TrailScore) {
	sanity := inv.Ability(Sanity)
	if sanity == nil || rating+pool == 0 {
		return lost
	}
	before := sanity.score()
	sanity.Pool = max(sanity.Pool-rating-pool, 0)
	if s.Mode == Purist {
		rating += pool
	}
	sanity.lower(rating)
	lost = view.TrailScore{Rating: before.Rating - sanity.Rating, Pool: before.Pool - sanity.Pool}
	inv.Erosion += lost.Pool
	inv.Faint = FaintOffer{}
	return lost
}
