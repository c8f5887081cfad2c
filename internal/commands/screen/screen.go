// Package screen adds to the Keeper's look at the party, in either game, what needs
// their attention.
package screen

import (
	"whisperer/internal/commands/deck"
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

// Flag replies with what the table has not been told, and with whatever in play
// crosses a line or a veil.
func Flag(t *game.Turn) error {
	cast, err := t.Cast()
	if err != nil {
		return err
	}
	d, err := deck.Load(t)
	if err != nil {
		return err
	}
	var gaps view.Gaps
	crossings := appendCrossing(nil, view.Who{}, "The scene", d.Boundaries.Crossed(d.Scene.Present...))
	for _, inv := range cast {
		gap, err := inv.GapIn(t.Room())
		if err != nil {
			return err
		}
		if gap.Shows() {
			gaps.All = append(gaps.All, gap)
		}
		crossings = append(crossings, crossingsOf(inv, d.Boundaries)...)
	}
	if len(gaps.All) > 0 {
		t.Reply(gaps)
	}
	if len(crossings) > 0 {
		t.Reply(view.Crossings{All: crossings})
	}
	return nil
}

func appendCrossing(all []view.Crossing, who view.Who, what string, crossed mind.Boundaries) []view.Crossing {
	if len(crossed) == 0 {
		return all
	}
	return append(all, view.Crossing{Who: who, What: what, Crossed: crossed.Lines()})
}

func crossingsOf(inv *game.Investigator, bounds mind.Boundaries) (all []view.Crossing) {
	if len(bounds) == 0 || inv.State().Final() {
		return nil
	}
	add := func(what string, crossed mind.Boundaries) { all = appendCrossing(all, inv.Who, what, crossed) }
	for _, a := range inv.Mind().Afflictions {
		add(a.Name, bounds.CrossedBy(a))
	}
	for _, w := range inv.Mind().OpenDelusions() {
		add(w.Text, bounds.Crossed(w.Text))
	}
	for _, e := range inv.Mind().Backstory {
		if e.ByKeeper || e.Original != "" {
			add(e.Text, bounds.Crossed(e.Text))
		}
	}
	if c := inv.CoC; c != nil {
		add("The bout that is running", coc.EntryCrosses(bounds, c.Bout.Entry, c.Bout.Summary()))
		return all
	}
	for _, ill := range inv.Trail.Illnesses {
		if !ill.Cured {
			add(ill.Name, ill.Crosses(bounds))
		}
	}
	for _, d := range inv.Trail.Denials {
		add(d.Memory, bounds.Crossed(d.Memory))
	}
	return all
}
