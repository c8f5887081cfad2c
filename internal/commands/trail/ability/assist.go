package ability

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/trail/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// assistCommands let each player offer their own points, so that nobody spends another's.
func assistCommands() []feature.Command {
	leader := trailgame.Required(trailgame.Companion("leader", "Who will make the test"))
	return []feature.Command{{
		Name: "assist piggyback", Description: "Follow another's lead in their next test, for 1 point", Run: promise,
		Options: []feature.Option{leader, skillOption("skill", "The ability that they will test", true), feature.InvestigatorOption(), feature.VisibilityOption()},
	}, {
		Name: "assist cooperate", Description: "Put your points into another's next test", Run: promise,
		Options: []feature.Option{
			leader, skillOption("skill", "The ability that they will test", false),
			trailgame.Required(trailgame.Points("points", "What you pay; all but 1 adds to their roll", 2)),
			feature.InvestigatorOption(), feature.VisibilityOption(),
		},
	}, {
		Name: "assist withdraw", Description: "Take back an offer of help", Run: withdraw,
		Options: []feature.Option{feature.InvestigatorOption(), feature.VisibilityOption()},
	}}
}

func promise(t *game.Turn, req chat.Request) error {
	leader, err := t.Companion(req.Text("leader"))
	if err != nil {
		return err
	}
	cast, err := sheets(t)
	if err != nil {
		return err
	}
	return trailgame.Play(t, req, func(inv *trail.Investigator, _ trail.Table) ([]view.View, error) {
		return inv.Promise(leader.Trail, req.Text("skill"), req.Int("points"), cast)
	})
}

func withdraw(t *game.Turn, req chat.Request) error {
	return trailgame.Play(t, req, func(inv *trail.Investigator, _ trail.Table) ([]view.View, error) { return inv.Withdraw() })
}

// enlist has the request's `followers` piggyback on the test about to be made.
func enlist(t *game.Turn, req chat.Request, leader *game.Investigator, ability string) error {
	if req.Has("followers") && !t.IsKeeper() {
		return view.Refuse("Only the Keeper spends another player's points. Each follower can join with `/assist piggyback` before you roll.")
	}
	for _, name := range feature.List(req, "followers") {
		follower, err := t.Investigator(name)
		if err != nil {
			return err
		}
		if _, err := follower.Trail.Promise(leader.Trail, ability, 0, nil); err != nil {
			return err
		}
	}
	return nil
}
