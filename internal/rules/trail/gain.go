package trail

import (
	"cmp"

	"whisperer/internal/rules/view"
)

// gained reports scores that have just risen, from the condition that the investigator was in.
func (inv *Investigator) gained(boon view.TrailBoon, was view.TrailCondition, shifts ...view.TrailShift) view.TrailGain {
	return view.TrailGain{Who: inv.Who, Boon: boon, Shifts: shifts, Was: was, Now: inv.Condition()}
}

// Grant adds temporary points, which may take a pool above its rating. Our
// ruling: those above it last until they are spent or the adventure ends.
func (inv *Investigator) Grant(typed string, points int) ([]view.View, error) {
	if name, _ := Canonical(typed); useOf(name).has(vital) {
		if err := inv.needs(name); err != nil {
			return nil, err
		}
	}
	was := inv.Condition()
	a, err := inv.findOrAdd(typed)
	switch err = cmp.Or(inv.May(view.Recover), err); {
	case err != nil:
		return nil, err
	case a.Name == Sanity:
		return nil, view.Refuse("Sanity takes no temporary points. See `/recover denial` and `/recover victory`.")
	case a.Pool+points > MaxPoints:
		return nil, view.Refuse("A pool holds %d at most, and **%s** has %d already.", MaxPoints, a.Name, a.Pool)
	}
	before := a.score()
	a.Pool += points
	inv.settleWounds()
	return []view.View{inv.gained(view.TrailBoonTemporary, was, a.since(before))}, nil
}

// Buyable reports whether experience can raise an ability, given its canonical name.
func Buyable(name string) bool {
	return name != Sanity && name != CthulhuMythos && name != CreditRating
}

// Improve buys rating with build points, one for one. Lost Stability is bought
// back in this way.
func (inv *Investigator) Improve(typed string, points int, at Table) ([]view.View, error) {
	if points > inv.Experience {
		return nil, view.Refuse("**%s** has %d build points, so cannot spend %d. They are earned at `/adventure end`.", inv.Who.Name, inv.Experience, points)
	}
	was, refusal := inv.Condition(), inv.May(view.Recover)
	a, err := inv.findOrAdd(typed)
	if err = cmp.Or(refusal, err); err != nil {
		return nil, err
	}
	limit := MaxPoints
	if at.Settings.Mode == Purist && useOf(a.Name).has(vital) {
		limit = PuristCap
	}
	switch {
	case !Buyable(a.Name):
		return nil, view.Refuse("Experience never buys **%s**. Choose another ability.", a.Name)
	case a.Rating+points > limit:
		return nil, view.Refuse("**%s** can be %d at most in this game. Choose another ability.", a.Name, limit)
	}
	before := a.score()
	a.Rating += points
	a.restore(points)
	inv.Experience -= points
	inv.settleWounds()
	card := inv.gained(view.TrailBoonExperience, was, a.since(before))
	card.Experience = inv.Experience
	return []view.View{card}, nil
}
