package trail

import (
	"cmp"

	"whisperer/internal/rules/view"
)

// crumbleCost is the Sanity that must have been lost for one Pillar to crumble.
const crumbleCost = 3

func (inv *Investigator) mayCrumble() bool {
	return inv.Erosion >= crumbleCost && len(inv.holding(view.TrailPillar)) > 0
}

// findStanding is findAnchor for one that has not been lost.
func (inv *Investigator) findStanding(typed string, kind view.TrailAnchorKind) (*Anchor, error) {
	a, err := inv.findAnchor(typed, kind)
	if err == nil && a.Fate != "" {
		err = view.Refuse("**%s** is already %s. Choose one that still holds.", a.Text, string(a.Fate))
	}
	return a, err
}

// befall gives an anchor its fate. Any question of which Pillar to shatter lapses.
func (inv *Investigator) befall(a *Anchor, fate view.TrailFate) view.TrailAnchorFate {
	a.Fate = fate
	if a.Kind == view.TrailPillar {
		inv.Shattering = Pending{}
	}
	return view.TrailAnchorFate{Who: inv.Who, Anchor: a.publicLine(), Last: inv.bereft(a.Kind)}
}

// Crumble lets a Pillar fall, so that no revelation can shatter it. A player may
// do so once for every 3 Sanity lost, and the Keeper at any time.
func (inv *Investigator) Crumble(typed string, byKeeper bool, at Table) ([]view.View, error) {
	pillar, err := inv.findStanding(typed, view.TrailPillar)
	if err = cmp.Or(inv.May(view.Suffer), err); err != nil {
		return nil, err
	}
	if !byKeeper && !inv.mayCrumble() {
		return nil, view.Refuse("A Pillar can crumble for every %d Sanity lost, and **%s** is %d short. The Keeper can allow it sooner.", crumbleCost, inv.Who.Name, crumbleCost-inv.Erosion)
	}
	inv.Erosion = max(inv.Erosion-crumbleCost, 0)
	return append([]view.View{inv.befall(pillar, view.TrailCrumbled)}, inv.named(pillar, at)...), nil
}

// Shatter destroys a Pillar, voids the Drive or takes away a Source, at whatever
// cost in Stability rating the Keeper sets.
func (inv *Investigator) Shatter(typed string, rating int, at Table) ([]view.View, error) {
	a, err := inv.findStanding(typed, "")
	if err = cmp.Or(inv.May(view.Suffer), err); err != nil {
		return nil, err
	}
	fates := map[view.TrailAnchorKind]view.TrailFate{
		view.TrailDrive: view.TrailVoided, view.TrailPillar: view.TrailShattered, view.TrailSource: view.TrailLost,
	}
	card := inv.befall(a, fates[a.Kind])
	if rating > 0 {
		if err := inv.needs(Stability); err != nil {
			return nil, err
		}
		stability := inv.Ability(Stability)
		before := stability.score()
		stability.lower(rating)
		card.Stability = stability.since(before)
	}
	return append([]view.View{card}, inv.named(a, at)...), nil
}

// Mend rebuilds what was lost, as long therapy can.
func (inv *Investigator) Mend(typed string, at Table) ([]view.View, error) {
	a, err := inv.findAnchor(typed, "")
	if err = cmp.Or(inv.May(view.Recover), err); err != nil {
		return nil, err
	}
	if a.Fate == "" {
		return nil, view.Refuse("**%s** still holds, so there is nothing to mend.", a.Text)
	}
	return append([]view.View{inv.befall(a, "")}, inv.named(a, at)...), nil
}
