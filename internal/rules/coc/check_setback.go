package coc

import (
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// Setback is a failed check that its roller may yet push, or buy with Luck.
type Setback struct {
	Token  view.Token `json:"token"`
	Check  Check      `json:"check"`
	Result int        `json:"result"`
}

func (s Setback) roll() view.GradedRoll {
	return s.Check.grade(view.Percentile{Result: s.Result, Extra: s.Check.Extra})
}

// open reports whether anything can be done: not about a fumble or a Luck roll.
func (s Setback) open() bool {
	roll := s.roll()
	return !roll.Passed() && roll.Level != view.LevelFumble && s.Check.Score.Kind != ScoreLuck
}

func (s Setback) pushable() bool { return s.open() && !s.Check.combat() }

// luckCost returns the Luck that would lower the roll to its target, point for
// point, or 0 if the rules or the investigator's Luck do not allow it.
func (inv *Investigator) luckCost(s Setback, rules Settings) int {
	target, luck := s.roll().Target, inv.Sheet.Luck
	if !rules.LuckSpending() || !s.open() || target < 1 || luck == nil || *luck < s.Result-target {
		return 0
	}
	return s.Result - target
}

// offerChoices puts on a card what can be done about a setback, and reports
// whether anything can.
func (inv *Investigator) offerChoices(card *view.SkillCheck, s Setback, rules Settings) bool {
	card.CanPush = s.pushable()
	if card.LuckCost = inv.luckCost(s, rules); card.LuckCost > 0 {
		card.Luck = *inv.Sheet.Luck
	}
	return card.CanPush || card.LuckCost > 0
}

// ShowSetback returns the card of the failed check that is still open, if any.
// It changes nothing.
func (inv *Investigator) ShowSetback(rules Settings) []view.View {
	s := inv.Sheet.Setback
	card := view.SkillCheck{Who: inv.Who, Token: s.Token, Roll: s.roll(), Reason: s.Check.Reason, Reopened: true}
	if s.Token == 0 || !inv.offerChoices(&card, s, rules) {
		return nil
	}
	return []view.View{card}
}

func (inv *Investigator) setback(token view.Token) (Setback, error) {
	if s := inv.Sheet.Setback; s.Token == token && token != 0 {
		return s, inv.refuseDead()
	}
	return Setback{}, view.Refuse("That roll is settled: it has been pushed or paid for, or **%s** has rolled since. Make a new `/check`.", inv.Who.Name)
}

// Push rolls a failed check once more, with the same dice and worse stakes.
// The result is final.
func (inv *Investigator) Push(r dice.Roller, token view.Token) ([]view.View, error) {
	s, err := inv.setback(token)
	if err != nil {
		return nil, err
	}
	if !s.pushable() {
		return nil, view.Refuse("A roll made in a fight or a flight cannot be pushed.")
	}
	roll, hindrances := inv.attempt(r, s.Check)
	card := view.SkillCheck{Who: inv.Who, Roll: roll, Reason: s.Check.Reason, Pushed: true}
	card.Ticked = roll.Passed() && inv.learn(s.Check)
	return append([]view.View{card}, hindrances...), nil
}

// SpendLuck buys a failed check up to the level that it needed. That is never
// a critical, and it earns no tick.
func (inv *Investigator) SpendLuck(rules Settings, token view.Token) ([]view.View, error) {
	s, err := inv.setback(token)
	if err != nil {
		return nil, err
	}
	cost := inv.luckCost(s, rules)
	switch {
	case !rules.LuckSpending():
		return nil, view.Refuse("This campaign does not spend Luck on rolls. The Keeper can change that with `/campaign settings`.")
	case cost == 0:
		return nil, view.Refuse("**%s** has too little Luck to buy that roll.", inv.Who.Name)
	}
	before := *inv.Sheet.Luck
	inv.Sheet.SetLuck(before - cost)
	inv.Sheet.Setback = Setback{}
	s.Result -= cost
	roll := s.roll()
	roll.Level = roll.Needed
	return []view.View{view.LuckBought{Who: inv.Who, Roll: roll, Reason: s.Check.Reason, Before: before, After: before - cost}}, nil
}
