package ability

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/call"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/trail/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

func skillOption(name, description string, unowned bool) feature.Option {
	return trailgame.Ability(name, description, func(ability string) bool { return trail.Testable(ability) == nil }, unowned)
}

func checkCommands() []feature.Command {
	const skillWords = "A skill or ability; in Call of Cthulhu also a characteristic or a number"
	difficulty := feature.Option{
		Name: "difficulty", Description: "Regular, hard or extreme in Call of Cthulhu; a number in Trail",
		Type: chat.Integer, Min: 1, Max: trail.MaxDifficulty, Secret: true,
	}
	return []feature.Command{{
		Name: "check", Description: "Roll a skill or an ability", Run: check,
		Options: []feature.Option{
			skillOption("skill", skillWords, false), difficulty, trailgame.Points("spend", "Points to add to the die, gone pass or fail", 0),
			{Name: "followers", Description: "Keeper only: those who piggyback, with commas between", Max: call.MaxCalled * (game.MaxName + 2)},
			feature.ReasonOption(), feature.InvestigatorOption(), feature.VisibilityOption(),
		},
	}, {
		Name: "call check", Description: "Call on the group to roll a skill or an ability", Access: game.KeeperOnly, Run: openCall,
		Options: append([]feature.Option{skillOption("skill", skillWords, true), difficulty}, call.Options()...),
	}}
}

// check tests an ability. With no Difficulty of its own, it answers an open call for the same ability.
func check(t *game.Turn, req chat.Request) error {
	inv, err := feature.Investigator(t, req)
	if err != nil {
		return err
	}
	a, err := inv.Trail.Testing(req.Text("skill"), req.Int("spend"))
	if err != nil {
		return err
	}
	if err := enlist(t, req, inv, a.Name); err != nil {
		return err
	}
	c, found, err := called().Oldest(t, inv)
	if err != nil {
		return err
	}
	if found && !req.Has("difficulty") && names.Same(c.Terms.Ability, a.Name) {
		return answer(t, trailgame.Narrowed(c, req), inv, req.Int("spend"))
	}
	challenge := trail.Challenge{Ability: a.Name, Reason: req.Text("reason"), Difficulty: req.Int("difficulty")}
	card, secret, err := roll(t, inv, challenge, req.Int("spend"), feature.Visibility(req))
	if t.IsKeeper() && card.Roll.Difficulty == 0 {
		t.Tell(inv, secret)
	}
	return err
}

func roll(t *game.Turn, inv *game.Investigator, c trail.Challenge, spend int, visibility view.Visibility) (card view.TrailCheck, secret view.TrailDifficulty, err error) {
	cast, err := sheets(t)
	if err != nil {
		return card, secret, err
	}
	err = trailgame.PlayFor(t, inv, visibility, func(inv *trail.Investigator, at trail.Table) (_ []view.View, err error) {
		card, secret, err = inv.Check(c, spend, cast, at)
		return []view.View{card}, err
	})
	return card, secret, err
}

// sheets loads everyone who might be helping with a test.
func sheets(t *game.Turn) ([]*trail.Investigator, error) {
	cast, err := t.Cast()
	all := make([]*trail.Investigator, len(cast))
	for i, inv := range cast {
		all[i] = inv.Trail
	}
	return all, err
}
