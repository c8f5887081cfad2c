package trail

import (
	"slices"

	"whisperer/internal/rules/view"
)

// touch records whether the table sees what is happening to these pools. One that
// a hidden roll has touched is veiled, whatever came of it, until an open one does.
func (at Table) touch(pools ...*Ability) {
	for _, a := range pools {
		if a != nil {
			a.Veiled = at.Visibility.Hidden()
		}
	}
}

// Veiled reports whether the table must not be shown an ability's figures.
func (inv *Investigator) Veiled(ability string) bool {
	a := inv.Ability(ability)
	return a != nil && a.Veiled
}

// ForTable returns as much of a refresh as the table may see, and whether any was kept back.
func (inv *Investigator) ForTable(row view.TrailRefreshRow) (shown view.TrailRefreshRow, withheld bool) {
	shown = row
	if inv.Veiled(Stability) {
		if row.Stability.Ability != "" {
			return view.TrailRefreshRow{Who: row.Who, Hold: view.TrailHoldUntold, Woke: row.Woke}, true
		}
		shown.Was, shown.Now, withheld = "", "", row.Was != row.Now
	}
	if inv.Veiled(Health) && row.Health.Moved() {
		shown.Health, shown.Injury, withheld = view.TrailShift{}, view.TrailUnhurt, true
	}
	shown.Pools = slices.DeleteFunc(slices.Clone(row.Pools), func(s view.TrailShift) bool { return inv.Veiled(s.Ability) })
	return shown, withheld || len(shown.Pools) < len(row.Pools)
}

// Care is the news of one investigator tending another.
type Care struct {
	// Full holds the patient's figures.
	Full view.Public
	// Blind is set if neither the helper nor the table may see those, and is what they see instead.
	Blind view.Public
}

// tendsBlind reports whether a patient's pool is a secret from this helper. Our
// ruling: they then pay all that they offered, and are never told that it was
// too much or too little, since that would give the figure away.
func (inv *Investigator) tendsBlind(patient *Investigator, ability string) bool {
	return inv.Who.Player != patient.Who.Player && (patient.Veiled(ability) || patient.Who.Player == "")
}
