package trail

import (
	"cmp"

	"whisperer/internal/rules/view"
)

// Spend takes points from a pool with no roll. With no points it finds a core
// clue, which any rating does for free, even on an empty pool. Nobody who is
// Shaken or Hurt can make an investigative spend.
func (inv *Investigator) Spend(typed string, points int, reason string) ([]view.View, error) {
	a, err := inv.ready(typed, points)
	if a != nil && useOf(a.Name).has(vital) {
		return nil, view.Refuse("**%s** is never spent like this. `/stability` and `/damage` take their toll, and `/investigator set` makes corrections.", a.Name)
	}
	if err != nil {
		return nil, err
	}
	switch clue := useOf(a.Name).has(investigative); {
	case !clue && points == 0:
		return nil, view.Refuse("**%s** finds no clues. Spend a point or more, or roll it with `/check`.", a.Name)
	case clue && points > 0 && inv.Condition() != view.TrailSteady:
		return nil, view.Refuse("**%s** is Shaken, and can make no investigative spends until Stability is above 0. Core clues are still free: use `points:0`.", inv.Who.Name)
	case clue && points > 0 && inv.Injury() != view.TrailUnhurt:
		return nil, view.Refuse("**%s** is Hurt, and can make no investigative spends until Health is above 0. Core clues are still free: use `points:0`.", inv.Who.Name)
	}
	inv.attend()
	views := []view.View{view.TrailSpent{Who: inv.Who, Reason: reason, Pool: a.drain(points)}}
	if a.Name == CthulhuMythos {
		views = append(views, view.TrailMythosUsed{Who: inv.Who})
	}
	return views, nil
}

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
	switch err = cmp.Or(inv.inPlay(), err); {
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
func (inv *Investigator) Improve(typed string, points int, s Settings) ([]view.View, error) {
	if points > inv.Experience {
		return nil, view.Refuse("**%s** has %d build points, so cannot spend %d. They are earned at `/adventure end`.", inv.Who.Name, inv.Experience, points)
	}
	was, refusal := inv.Condition(), inv.inPlay()
	a, err := inv.findOrAdd(typed)
	if err = cmp.Or(refusal, err); err != nil {
		return nil, err
	}
	limit := MaxPoints
	if s.Mode == Purist && useOf(a.Name).has(vital) {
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
