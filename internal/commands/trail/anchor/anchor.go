// Package anchor has the backstory of a Trail of Cthulhu investigator: the
// Drive, the Pillars of Sanity and the Sources of Stability.
package anchor

import (
	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/trail/trailgame"
	"whisperer/internal/game"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// Feature returns the /backstory commands.
func Feature() feature.Feature {
	entry := func(wanted func(trail.Anchor) bool) feature.Option {
		return trailgame.Required(option("entry", "The entry, or a few of its words", wanted))
	}
	return feature.For(view.Trail, feature.Feature{
		Topic: feature.Investigators,
		Commands: []feature.Command{{
			Name: "backstory add", Description: "Add to an investigator's backstory", Run: add,
			Options: []feature.Option{
				{Name: "category", Description: "What kind of entry it is", Required: true, Choices: []chat.Choice{
					{Label: "Drive", Value: string(view.TrailDrive)},
					{Label: "Pillar of Sanity", Value: string(view.TrailPillar)},
					{Label: "Source of Stability", Value: string(view.TrailSource)},
				}},
				{Name: "text", Description: "The entry", Required: true, Max: trail.MaxAnchorText, Secret: true},
				trailgame.Flag("secret", "False lets the table's cards name it; it is secret if left out"),
				feature.InvestigatorOption(),
			},
		}, {
			Name: "backstory remove", Description: "Take an entry out of a backstory", Run: remove,
			Options: []feature.Option{entry(func(trail.Anchor) bool { return true }), feature.InvestigatorOption()},
		}, {
			Name: "backstory crumble", Description: "Let a Pillar of Sanity fall before it is shattered", Topic: feature.Madness, Run: crumble,
			Options: []feature.Option{trailgame.Required(StandingPillarOption("The belief that is given up")), feature.InvestigatorOption()},
		}, {
			Name: "backstory shatter", Description: "Shatter a Pillar, void a Drive or take away a Source", Topic: feature.Madness,
			Access: game.KeeperOnly, Run: shatter,
			Options: []feature.Option{
				feature.RequiredInvestigatorOption(), entry(func(a trail.Anchor) bool { return a.Fate == "" }),
				trailgame.Points("rating", "Stability rating that it costs, as harm to a Source may", 0), feature.VisibilityOption(),
			},
		}, {
			Name: "backstory mend", Description: "Rebuild a lost Pillar, Drive or Source", Topic: feature.Recovery,
			Access: game.KeeperOnly, Run: mend,
			Options: []feature.Option{
				feature.RequiredInvestigatorOption(), entry(func(a trail.Anchor) bool { return a.Fate != "" }), feature.VisibilityOption(),
			},
		}},
	})
}

// StandingPillarOption declares `pillar`, which names a Pillar that still holds.
func StandingPillarOption(description string) feature.Option {
	return option("pillar", description, func(a trail.Anchor) bool { return a.Kind == view.TrailPillar && a.Fate == "" })
}

func option(name, description string, wanted func(trail.Anchor) bool) feature.Option {
	suggest := func(t *game.Turn, req chat.Request) (choices []chat.Choice, _ error) {
		inv, err := feature.Investigator(t, req)
		if err != nil {
			return nil, err
		}
		for _, a := range inv.Trail.Anchors {
			if start := []rune(a.Text); wanted(a) { // The start of a long entry is enough to find it.
				choices = append(choices, chat.Choice{Label: string(a.Kind) + ": " + a.Text, Value: string(start[:min(len(start), chat.MaxChoiceText)])})
			}
		}
		return choices, nil
	}
	return feature.Option{Name: name, Description: description, Max: trail.MaxAnchorText, Secret: true, Suggest: suggest}
}

// edit applies a change that is no event in the story, and so is true in every room.
func edit(t *game.Turn, req chat.Request, rule trailgame.Rule) error {
	inv, err := feature.Investigator(t, req)
	if err != nil {
		return err
	}
	return trailgame.Do(t, game.Deed{Who: inv, Everywhere: true}, rule)
}

// add writes an entry or, if it is there already, changes whether the table may see it.
// Only its player can open one that was secret.
func add(t *game.Turn, req chat.Request) error {
	typed := trail.Anchor{Kind: view.TrailAnchorKind(req.Text("category")), Text: req.Text("text"), Open: req.Has("secret") && !req.Bool("secret")}
	return edit(t, req, func(inv *trail.Investigator, _ trail.Table) ([]view.View, error) {
		switch there := inv.AnchorLike(typed); {
		case there == nil || !req.Has("secret") || there.Open == typed.Open:
			return inv.AddAnchor(typed, t.IsKeeper())
		case typed.Open && inv.Who.Player != "" && inv.Who.Player != t.Caller.User:
			return nil, view.Refuse("Only %s's player can let the table see that entry.", inv.Who.Name)
		default:
			return inv.Restate(there, typed.Open), nil
		}
	})
}

func remove(t *game.Turn, req chat.Request) error {
	return edit(t, req, func(inv *trail.Investigator, _ trail.Table) ([]view.View, error) {
		return inv.RemoveAnchor(req.Text("entry"), t.IsKeeper())
	})
}

func crumble(t *game.Turn, req chat.Request) error {
	return trailgame.Play(t, req, func(inv *trail.Investigator, at trail.Table) ([]view.View, error) {
		return inv.Crumble(req.Text("pillar"), t.IsKeeper(), at)
	})
}

func shatter(t *game.Turn, req chat.Request) error {
	return trailgame.Play(t, req, func(inv *trail.Investigator, at trail.Table) ([]view.View, error) {
		return inv.Shatter(req.Text("entry"), req.Int("rating"), at)
	})
}

func mend(t *game.Turn, req chat.Request) error {
	return trailgame.Play(t, req, func(inv *trail.Investigator, at trail.Table) ([]view.View, error) {
		return inv.Mend(req.Text("entry"), at)
	})
}
