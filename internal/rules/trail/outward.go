package trail

import (
	"slices"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

// Aspects names the separate ways in which the investigator is unwell, with "" for each
// in which they are not.
func (inv *Investigator) Aspects() []string {
	aspects := []string{"", string(inv.Injury()), string(inv.Scene.Out), "", ""}
	if condition := inv.Condition(); condition != view.TrailSteady {
		aspects[0] = condition.Title()
	}
	if inv.State() == view.StateReeling {
		aspects[3] = "reeling"
	}
	if inv.bleeding() {
		aspects[4] = "bleeding"
	}
	return aspects
}

// Figures lists every pool.
func (inv *Investigator) Figures() []view.Figure {
	charted := map[string]view.MarkKind{Stability: view.MarkStability, Sanity: view.MarkSanity}
	figures := make([]view.Figure, len(inv.Abilities))
	for i, a := range inv.Abilities {
		figures[i] = view.Figure{Name: a.Name, Value: a.Pool, Rating: a.Rating, Charted: charted[a.Name]}
	}
	return figures
}

// Outward returns the part of the investigator that the table's cards draw on.
func (inv Investigator) Outward() Investigator {
	inv.Mind, inv.Illnesses, inv.Onsets = mind.Mind{}, nil, nil
	return inv
}

// StandFor completes an Outward copy from the actual investigator.
func (inv *Investigator) StandFor(actual *Investigator) {
	inv.Mind, inv.Illnesses, inv.Onsets = actual.Mind, actual.Illnesses, actual.Onsets
}

// Unhide has the table told of whatever follows from a hidden event.
func (inv *Investigator) Unhide() {
	inv.Faint.Visibility, inv.Wounds.Reeling.Visibility, inv.Shattering.Visibility = "", "", ""
}

// Offerings lists the choices that are open to the investigator, or to the Keeper about them.
func (inv *Investigator) Offerings(at Table) []view.Offering {
	var all []view.Offering
	if inv.Faint.Token != 0 {
		all = append(all, view.OfferRenewed{Who: inv.Who, Action: view.ActionTrailFaint, Token: inv.Faint.Token}.Offering(inv.Faint.Visibility))
	}
	if inv.State() == view.StateReeling {
		all = append(all, inv.ConsciousnessOffer().Offering(inv.Wounds.Reeling.Visibility))
	}
	if inv.Shattering.Token != 0 {
		all = append(all, view.Offering{Action: view.ActionTrailShatter, Token: inv.Shattering.Token, Card: inv.pillarChoice()})
	}
	for _, o := range inv.Onsets {
		all = append(all, view.Offering{Action: view.ActionTrailIllness, Token: o.Token, Card: inv.Due(o, at)})
	}
	return all
}

// Upgrade reads the pools that schema 1 marked as touched by a hidden roll. It kept
// no record of what the table knew, so the copy that it returns has them full. It
// returns nil if there are none.
func (inv *Investigator) Upgrade() *Investigator {
	if !slices.ContainsFunc(inv.Abilities, func(a Ability) bool { return a.Veiled }) {
		return nil
	}
	believed := *inv
	believed.Abilities = slices.Clone(inv.Abilities)
	for i, a := range inv.Abilities {
		if a.Veiled {
			inv.Abilities[i].Veiled, believed.Abilities[i] = false, Ability{Name: a.Name, Rating: a.Rating, Pool: a.Rating}
		}
	}
	believed.settleWounds()
	return &believed
}
