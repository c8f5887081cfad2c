package trail

import (
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

// The Difficulties of tests.
const (
	UsualDifficulty  = 4
	MythosDifficulty = 5
	MaxDifficulty    = 20
)

// Table is what a rule needs to know of the campaign and the moment.
type Table struct {
	Settings Settings
	Dice     dice.Roller
	// Token identifies any choice that the rule leaves pending.
	Token view.Token
	// Visibility is kept with a pending choice, so that its outcome is as hidden as its cause.
	Visibility view.Visibility
	Boundaries mind.Boundaries
	// Call is the Keeper's call that is being answered, if any.
	Call view.Token
	// Absent says that the investigator's player has not played in the room.
	Absent bool
	// User is whoever has the dice thrown.
	User string
}

func (at Table) pending() Pending { return Pending{Token: at.Token, Visibility: at.Visibility} }

// penalties returns what raises the Difficulty of every General test.
func (inv *Investigator) penalties() (penalties []view.TrailPenalty) {
	if inv.Condition() != view.TrailSteady {
		penalties = append(penalties, view.TrailPenaltyShaken)
	}
	if inv.Injury() != view.TrailUnhurt {
		penalties = append(penalties, view.TrailPenaltyHurt)
	}
	return penalties
}

// against sets up a roll. Each penalty adds 1 to the Difficulty.
func against(difficulty, spend int, penalties []view.TrailPenalty) view.TrailRoll {
	return view.TrailRoll{Spend: spend, Difficulty: difficulty + len(penalties), Penalties: penalties}
}

// roll throws the die: a total that reaches the Difficulty passes. A player who
// rolls on gives up any chance to faint.
func (inv *Investigator) roll(r view.TrailRoll, at Table) view.TrailRoll {
	if at.User == inv.Who.Player {
		inv.Faint = FaintOffer{}
	}
	inv.attend()
	r.Die = at.Dice.Roll(6)
	r.Passed = r.Total() >= r.Difficulty
	return r
}

// shown returns the roll as the table may see it, which is without its
// Difficulty unless the campaign shows them.
func (at Table) shown(r view.TrailRoll) view.TrailRoll {
	if !at.Settings.ShowDifficulty {
		r.Difficulty = 0
	}
	return r
}

// afford refuses a spend that the pool cannot cover. Spending nothing is always allowed.
func (inv *Investigator) afford(a *Ability, points int) error {
	if points < 0 || points > max(a.Pool, 0) {
		return view.Refuse("**%s** has %d left in **%s**, so cannot spend %d. Spend less, or nothing.", inv.Who.Name, max(a.Pool, 0), a.Name, points)
	}
	return nil
}

// trained refuses for an ability at rating 0, unless it holds temporary points.
func (inv *Investigator) trained(a *Ability) error {
	if a.Rating == 0 && a.Pool <= 0 {
		return view.Refuse("**%s** has a rating of 0 in **%s**, so cannot use it. Someone else will have to try.", inv.Who.Name, a.Name)
	}
	return nil
}

// ready returns an ability that the investigator can use now, and spend this much from.
func (inv *Investigator) ready(typed string, points int) (*Ability, error) {
	if err := inv.May(view.Act); err != nil {
		return nil, err
	}
	a, err := inv.find(typed)
	if err != nil {
		return nil, err
	}
	if err := inv.trained(a); err != nil {
		return nil, err
	}
	return a, inv.afford(a, points)
}
