package trail

import "whisperer/internal/rules/view"

// Stability and Health fall through the same three bands. These are their tops.
const (
	firstBand  = 0
	secondBand = -6
	lastBand   = -12
)

// conditionAt returns the band that a Stability pool lies in.
func conditionAt(pool int) view.TrailCondition {
	switch {
	case pool <= lastBand:
		return view.TrailInsane
	case pool <= secondBand:
		return view.TrailBlasted
	case pool <= firstBand:
		return view.TrailShaken
	}
	return view.TrailSteady
}

// Condition returns the state of the investigator's mind. It follows the
// Stability pool, except that Sanity 0 is insanity too, and shell shock leaves
// one Shaken for a day.
func (inv *Investigator) Condition() view.TrailCondition {
	if a := inv.Ability(Sanity); a != nil && (a.Pool <= 0 || a.Rating <= 0) {
		return view.TrailInsane
	}
	condition := view.TrailSteady
	if a := inv.Ability(Stability); a != nil {
		condition = conditionAt(a.Pool)
	}
	if condition == view.TrailSteady && inv.RattledHours > 0 {
		return view.TrailShaken
	}
	return condition
}

// Injury returns the state of the investigator's body, which follows the Health pool.
func (inv *Investigator) Injury() view.TrailInjury {
	switch a := inv.Ability(Health); {
	case a == nil || a.Pool > firstBand:
		return view.TrailUnhurt
	case a.Pool > secondBand:
		return view.TrailHurt
	case a.Pool > lastBand:
		return view.TrailWounded
	}
	return view.TrailDead
}

// settleWounds drops the parts of an injury's course that Health has risen past.
func (inv *Investigator) settleWounds() {
	if inv.Injury() != view.TrailWounded {
		inv.Wounds.WardHours = 0
	}
	if inv.Score(Health).Pool >= 0 {
		inv.Wounds.Reeling = Pending{}
	}
}

// needs refuses unless the investigator is in play and the sheet has these abilities.
func (inv *Investigator) needs(abilities ...string) error {
	for _, name := range abilities {
		if inv.Ability(name) == nil {
			return view.Refuse("**%s** has no %s on the sheet yet. Add it with `/investigator set`, as in \"%s 8\".", inv.Who.Name, name, name)
		}
	}
	return inv.May(view.Suffer)
}
