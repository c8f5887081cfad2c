package ability

import (
	"cmp"
	"regexp"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/trail/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

func opposedCommand() feature.Command {
	against := skillOption("against", "The opponent's skill, or a number such as Dodge 40; the same skill if left out", true)
	against.Required = false
	return feature.Command{
		Name: "opposed", Description: "Roll one skill against another", Run: opposed,
		Options: []feature.Option{
			skillOption("skill", "Your skill or characteristic, or a number", false), against,
			trailgame.Companion("opponent", "An investigator, or any name to go with a number"),
			trailgame.Points("spend", "What you spend on each test, while it lasts", 0),
			trailgame.Points("opponent-spend", "What the opponent spends on each test, while it lasts", 0),
			trailgame.Flag("started", "You started it, so go first; otherwise the lower rating does"),
			{Name: "difficulty", Description: "4 if left out", Type: chat.Integer, Min: 2, Max: trail.MaxDifficulty, Secret: true},
			feature.ReasonOption(), feature.InvestigatorOption(), feature.VisibilityOption(),
		},
	}
}

// opposed plays a contest out to its first failure. A private one is told to both players.
func opposed(t *game.Turn, req chat.Request) error {
	return trailgame.Play(t, req, func(inv *trail.Investigator, at trail.Table) ([]view.View, error) {
		a, err := inv.Testing(req.Text("skill"), req.Int("spend"))
		if err != nil {
			return nil, err
		}
		opponent, theirs, err := opposition(t, req, a.Name)
		if err != nil {
			return nil, err
		}
		first := trail.Side{Investigator: inv, Ability: a.Name, Spend: req.Int("spend")}
		second := trail.Side{Investigator: opponent.Trail, Ability: theirs, Spend: req.Int("opponent-spend")}
		card, err := trail.Contest(first, second, req.Bool("started"), req.Int("difficulty"), at)
		card.Reason = req.Text("reason")
		if other := opponent.Who.Player; at.Visibility == view.ToPlayer && other != "" && other != inv.Who.Player {
			t.TellAs(opponent, view.ToPlayer, card)
		}
		return []view.View{card}, err
	})
}

// poolPattern matches "6" or "Scuffling 6".
var poolPattern = regexp.MustCompile(`^(?:(.*\S)\s+)?(\d{1,2})$`)

// opposition reads the other side and its ability: a pool with no sheet if
// `against` ends in a number, and otherwise someone whom the caller may roll for.
func opposition(t *game.Turn, req chat.Request, ability string) (*game.Investigator, string, error) {
	if m := poolPattern.FindStringSubmatch(req.Text("against")); m != nil {
		pool, _ := strconv.Atoi(m[2])
		ability, _ = trail.Canonical(cmp.Or(m[1], ability))
		return &game.Investigator{Trail: trail.Sheetless(cmp.Or(req.Text("opponent"), "The other side"), ability, pool)}, ability, nil
	}
	if !req.Has("opponent") {
		return nil, "", view.Refuse("A contest takes two. Name an `opponent`, or give their pool as `against`, such as 6 or Scuffling 6.")
	}
	opponent, err := t.Companion(req.Text("opponent"))
	if err != nil {
		return nil, "", err
	}
	if !t.IsKeeper() && opponent.Who.Player != t.Caller.User {
		return nil, "", view.Refuse("Only the Keeper rolls for **%s**. Ask them to run the contest, or take turns with `/check` until one of you fails.", opponent.Who.Name)
	}
	return opponent, cmp.Or(req.Text("against"), ability), nil
}
