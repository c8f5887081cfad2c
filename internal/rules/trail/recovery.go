package trail

import (
	"cmp"
	"slices"

	"whisperer/internal/rules/view"
)

const (
	// havenPools is how many pools an hour in a haven refreshes.
	havenPools = 3
	// MostVictory is the most Sanity that a Pulp victory restores.
	MostVictory = 2
)

// hasRoom refuses if a pool is full already.
func (inv *Investigator) hasRoom(ability string) error {
	if s := inv.Score(ability); s.Pool >= s.Rating {
		return view.Refuse("**%s** has all their %s, so there is nothing to restore.", inv.Who.Name, ability)
	}
	return nil
}

// pulpOnly refuses a Pulp rule in any other game.
func pulpOnly(rule string, s Settings) error {
	if s.Mode != Pulp {
		return view.Refuse("%s is a Pulp rule. Switch it on with `/campaign settings mode:pulp`.", rule)
	}
	return nil
}

// Confidence restores 1d6 Stability for an impressive investigative spend, in a
// Pulp game. Our ruling: once a session.
func (inv *Investigator) Confidence(at Table) ([]view.View, error) {
	if err := cmp.Or(pulpOnly("Confidence", at.Settings), inv.needs(Stability), inv.hasRoom(Stability)); err != nil {
		return nil, err
	}
	if inv.Session.Confidence {
		return nil, view.Refuse("**%s** has had this session's surge of confidence. The next comes after `/session end`.", inv.Who.Name)
	}
	inv.Session.Confidence = true
	was, die := inv.Condition(), at.Dice.Roll(6)
	card := inv.gained(view.TrailBoonConfidence, was, inv.Ability(Stability).restore(die))
	card.Die = die
	return []view.View{card}, nil
}

// Victory restores a little Sanity pool for beating the Mythos, in a Pulp game.
func (inv *Investigator) Victory(points int, at Table) ([]view.View, error) {
	if err := cmp.Or(pulpOnly("Regaining Sanity by a victory", at.Settings), inv.needs(Sanity), inv.hasRoom(Sanity)); err != nil {
		return nil, err
	}
	inv.Faint = FaintOffer{}
	return []view.View{inv.gained(view.TrailBoonVictory, inv.Condition(), inv.Ability(Sanity).restore(points))}, nil
}

// Haven refreshes up to three General pools after an hour of safety, once a
// session. With none named, it takes the three that have most to gain.
func (inv *Investigator) Haven(typed []string) ([]view.View, error) {
	if inv.Session.Haven {
		return nil, view.Refuse("**%s** has rested in a haven this session. The next rest comes after `/session end`.", inv.Who.Name)
	}
	pools, err := inv.havenPools(typed)
	if err = cmp.Or(inv.May(view.Recover), err); err != nil {
		return nil, err
	}
	var shifts []view.TrailShift
	for _, a := range pools {
		if shift := a.refresh(); shift.Moved() {
			shifts = append(shifts, shift)
		}
	}
	if len(shifts) == 0 {
		return nil, view.Refuse("Those pools are full, so **%s** keeps this session's haven for later.", inv.Who.Name)
	}
	inv.Session.Haven, inv.LastRefresh = true, Refresh{Occasion: view.TrailHaven}
	return []view.View{inv.gained(view.TrailBoonHaven, inv.Condition(), shifts...)}, nil
}

func (inv *Investigator) havenPools(typed []string) (pools []*Ability, err error) {
	restful := func(a *Ability) bool { return useOf(a.Name).has(general) && !useOf(a.Name).has(vital) }
	if len(typed) > havenPools {
		return nil, view.Refuse("A haven refreshes %d pools at most. Name fewer.", havenPools)
	}
	for _, name := range typed {
		a, err := inv.find(name)
		if err != nil {
			return nil, err
		}
		if !restful(a) {
			return nil, view.Refuse("A haven refreshes General abilities other than Health, Stability and Sanity, so not **%s**. Name another.", a.Name)
		}
		pools = append(pools, a)
	}
	if len(typed) > 0 {
		return pools, nil
	}
	for i := range inv.Abilities {
		if a := &inv.Abilities[i]; restful(a) {
			pools = append(pools, a)
		}
	}
	slices.SortStableFunc(pools, func(a, b *Ability) int { return (b.Rating - b.Pool) - (a.Rating - a.Pool) })
	return pools[:min(len(pools), havenPools)], nil
}
