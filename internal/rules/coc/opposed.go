package coc

import (
	"strings"

	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// Contender is one side of an opposed roll.
type Contender struct {
	// Investigator is nil for a side with no sheet, which may have a Name.
	Investigator *Investigator
	Name         string
	Check        Check
}

// Contest is an opposed roll that has been made.
type Contest struct {
	Card view.OpposedRoll
	// Asides holds, for each side, the views that concern it alone.
	Asides [2][]view.View
}

// Oppose rolls a contest that the first side began. It cannot be pushed, and a
// success ticks its skill unless the contest was lost.
func Oppose(r dice.Roller, first, second Contender) Contest {
	card := view.OpposedRoll{Reason: first.Check.Reason}
	contenders := [2]Contender{first, second}
	var asides [2][]view.View
	for i, c := range contenders {
		card.Sides[i], asides[i] = c.roll(r)
	}
	winner, verdict := judge(card.Sides[0].Roll, card.Sides[1].Roll)
	card.Verdict = verdict
	for i, c := range contenders {
		side := &card.Sides[i]
		side.Won = i == winner
		side.Ticked = (side.Won || verdict == view.Stalemate) && c.Investigator != nil && c.Investigator.learn(c.Check)
	}
	return Contest{Card: card, Asides: asides}
}

func (c Contender) roll(r dice.Roller) (view.OpposedSide, []view.View) {
	if c.Investigator == nil {
		return view.OpposedSide{Who: view.Who{Name: c.Name}, Roll: c.Check.Roll(r)}, nil
	}
	roll, hindrances := c.Investigator.attempt(r, c.Check)
	return view.OpposedSide{Who: c.Investigator.Who, Roll: roll}, hindrances
}

const nobody = -1

// judge returns the winning side, 0 or 1, or nobody. The better level wins, and
// then the higher value. In a melee a tie goes to one who dodges, and otherwise
// to the attacker. Our ruling: if both fail, neither wins.
func judge(a, b view.GradedRoll) (int, view.OpposedVerdict) {
	better := func(first bool) int {
		if first {
			return 0
		}
		return 1
	}
	switch {
	case !a.Passed() && !b.Passed():
		return nobody, view.BothFailed
	case a.Level != b.Level:
		return better(a.Level > b.Level), view.WonOnLevel
	case (a.Skill == skillDodge) != (b.Skill == skillDodge):
		return better(a.Skill == skillDodge), view.WonByDodging
	case strings.HasPrefix(a.Skill, groupFighting) && strings.HasPrefix(b.Skill, groupFighting):
		return 0, view.WonByStriking
	case a.Value != b.Value:
		return better(a.Value > b.Value), view.WonOnValue
	}
	return nobody, view.Stalemate
}

// Challenge is an opposed roll against another's investigator. No player rolls
// for another, so it waits for that one's player or the Keeper.
type Challenge struct {
	Token view.Token `json:"token"`
	Check Check      `json:"check"`
	// Opponent is an investigator's id.
	Opponent int `json:"opponent"`
	// Against is the opponent's skill, which is looked up only when they accept:
	// any sooner would tell the challenger what is on another's sheet.
	Against       string `json:"against"`
	OpponentExtra int    `json:"opponent_extra,omitempty"`
}

// Challenge offers a contest, in place of any earlier offer.
func (inv *Investigator) Challenge(c Challenge, opponent view.Who) []view.View {
	c.Opponent = opponent.ID
	if common, ok := knownSkills[skillKey(c.Against)]; ok {
		c.Against = common.name
	}
	inv.Sheet.Challenge = c
	return []view.View{view.OpposedChallenge{
		Who: inv.Who, Opponent: opponent, Token: c.Token, Skill: c.Check.Score.Name, Against: c.Against,
		Extra: c.Check.Extra, OpponentExtra: c.OpponentExtra, Reason: c.Check.Reason,
	}}
}

// Accept rolls the contest that the challenger offered, once.
func (inv *Investigator) Accept(r dice.Roller, challenger *Investigator, token view.Token) (Contest, error) {
	c := challenger.Sheet.Challenge
	if c.Token != token || c.Opponent != inv.Who.ID {
		return Contest{}, view.Refuse("That contest has been rolled, or another has taken its place. Start a new one with `/opposed`.")
	}
	score, err := inv.Score(c.Against)
	if err != nil {
		return Contest{}, err
	}
	challenger.Sheet.Challenge = Challenge{}
	answer := Check{Score: score, Extra: c.OpponentExtra, FightOrFlight: c.Check.FightOrFlight}
	return Oppose(r, Contender{Investigator: challenger, Check: c.Check}, Contender{Investigator: inv, Check: answer}), challenger.refuseDead()
}
