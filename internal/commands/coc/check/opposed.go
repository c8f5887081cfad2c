package check

import (
	"cmp"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/roll"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

func opposedOptions() []feature.Option {
	skill, opponent := skillOption(suggestOwnScores), feature.InvestigatorOption()
	skill.Description = "Your skill or characteristic, or a number"
	opponent.Name, opponent.Description, opponent.Suggest = "opponent", "An investigator, or any name to go with a number", feature.SuggestAnyone
	against := feature.Option{
		Name: "against", Description: "The opponent's skill, or a number such as Dodge 40; the same skill if left out",
		Max: maxSkillTyped, Suggest: suggestCommonSkills, Ranked: true,
	}
	return slices.Concat([]feature.Option{skill, against, opponent}, ExtraDiceOptions(), []feature.Option{
		diceOption("opponent-bonus", "The opponent's bonus dice"), diceOption("opponent-penalty", "The opponent's penalty dice"),
		fightOrFlightOption(),
	}, rollerOptions())
}

func opposed(t *game.Turn, req chat.Request) error {
	inv, err := roll.Roller(t, req)
	if err != nil {
		return err
	}
	own := termsOf(req)
	if own.Score, err = scoreOf(t, inv, req.Text("skill")); err != nil {
		return err
	}
	opponent, err := opponentOf(t, req, inv)
	if err != nil {
		return err
	}
	against := cmp.Or(req.Text("against"), own.Score.Name)
	theirs := own
	theirs.Extra = req.Int("opponent-bonus") - req.Int("opponent-penalty")
	if opponent != nil && !t.IsKeeper() && opponent.Who.Player != req.User {
		return challenge(t, inv, opponent, coc.Challenge{Token: t.Token, Check: own, Against: against, OpponentExtra: theirs.Extra})
	}
	if theirs.Score, err = scoreOf(t, opponent, against); err != nil {
		return err
	}
	contest := coc.Oppose(t.Dice, contender(inv, "", own), contender(opponent, req.Text("opponent"), theirs))
	tellContest(t, own.Visibility, contest, [2]*game.Investigator{inv, opponent})
	return nil
}

// opponentOf loads the other side, or returns nil if it is only a number.
func opponentOf(t *game.Turn, req chat.Request, inv *game.Investigator) (*game.Investigator, error) {
	name := req.Text("opponent")
	_, isNumber, err := coc.NumberScore(req.Text("against"))
	switch {
	case req.Has("against") && err != nil:
		return nil, err
	case isNumber && (name == "" || !seated(t, name)):
		return nil, nil
	case name == "":
		return nil, view.Refuse("Who is on the other side? Name an `opponent`, or give their skill as a number, as in `against:40`.")
	}
	opponent, err := t.Companion(name)
	switch {
	case err != nil:
		return nil, err
	case opponent == inv:
		return nil, view.Refuse("**%s** cannot oppose themselves. Name another `opponent`.", inv.Who.Name)
	case !req.Has("against") && !namesASkill(req.Text("skill")):
		return nil, view.Refuse("Say what **%s** rolls, with `against`.", opponent.Who.Name)
	}
	return opponent, nil
}

func namesASkill(typed string) bool {
	score, isNumber, _ := coc.NumberScore(typed)
	return !isNumber || score.Name != ""
}

// seated reports whether a name fits anyone whom the caller may know of.
func seated(t *game.Turn, name string) bool {
	seats, err := t.Roster()
	return err == nil && len(names.Match(name, seats, func(s game.Seat) string { return s.Among(seats) })) > 0
}

func contender(inv *game.Investigator, name string, c coc.Check) coc.Contender {
	if inv == nil {
		return coc.Contender{Name: name, Check: c}
	}
	return coc.Contender{Investigator: inv.CoC, Check: c}
}

func challenge(t *game.Turn, inv, opponent *game.Investigator, c coc.Challenge) error {
	switch {
	case inv == nil:
		_, err := t.Investigator("") // Its refusal leads to making one.
		return err
	case c.Check.Visibility.Hidden():
		return view.Refuse("**%s**'s player has to agree to a contest, so it is offered at the table. For a hidden one, ask the Keeper.", opponent.Who.Name)
	}
	t.Tell(inv, inv.CoC.Challenge(c, opponent.Who)...)
	return nil
}

// accept answers a challenge. The button's N is the opponent.
func accept(t *game.Turn, req chat.Request) error {
	opponent, err := t.ActFor(req.Control.N)
	if err != nil {
		return err
	}
	challenger, err := t.Load(req.Control.Investigator)
	if err != nil {
		return err
	}
	contest, err := opponent.CoC.Accept(t.Dice, challenger.CoC, req.Control.Token)
	if err != nil {
		return err
	}
	tellContest(t, view.ToTable, contest, [2]*game.Investigator{challenger, opponent})
	return nil
}

// tellContest tells the card once or, if it is private, once to each player in it.
func tellContest(t *game.Turn, visibility view.Visibility, contest coc.Contest, sides [2]*game.Investigator) {
	told := slices.DeleteFunc(slices.Clone(sides[:]), func(inv *game.Investigator) bool {
		return inv == nil || visibility == view.ToPlayer && inv.Who.Player == ""
	})
	told = slices.CompactFunc(told, func(a, b *game.Investigator) bool { return visibility != view.ToPlayer || a.Who.Player == b.Who.Player })
	for _, inv := range told {
		t.TellAs(inv, visibility, contest.Card)
	}
	if len(told) == 0 {
		t.TellTableAs(visibility, contest.Card)
	}
	for i, inv := range sides {
		if inv != nil {
			t.Tell(inv, contest.Asides[i]...)
		}
	}
}
