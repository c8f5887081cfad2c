package whisper

import (
	"slices"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/commands/deck"
	"whisperer/internal/game"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

func moreIdeas(t *game.Turn, req chat.Request) error {
	inv, err := listener(t.ActFor(req.Control.Investigator))
	if err != nil {
		return err
	}
	return suggest(t, inv)
}

func suggest(t *game.Turn, inv *game.Investigator) error {
	d, err := deck.Load(t)
	if err != nil {
		return err
	}
	t.Reply(view.WhisperIdeas{Who: inv.Who, Misfit: misfit(inv), Ideas: d.Ideas(t.Dice, material(inv))})
	return nil
}

// pickIdea opens a suggestion, or its true twin, for editing, and then sends it.
func pickIdea(t *game.Turn, req chat.Request) error {
	inv, err := listener(t.ActFor(req.Control.Investigator))
	if err != nil {
		return err
	}
	twin := req.Control.Action == view.ActionPickTwin
	if req.Kind == chat.Submit {
		why := misfit(inv)
		if twin || req.Control.N == view.WhisperWarned {
			why = ""
		}
		return propose(t, inv, draft{Text: req.Text("text"), Real: twin}, why)
	}
	id, _ := strconv.Atoi(req.Choice)
	idea, ok := material(inv).Idea(id)
	if !ok {
		return view.Refuse("What that suggestion drew on has changed. `/whisper delusion` with no text offers more.")
	}
	form := view.WhisperForm{Who: inv.Who, Text: idea.Text, MaxText: mind.MaxWhisperText, Action: req.Control.Action, Ref: req.Control.Ref}
	if twin {
		form.Text = idea.Twin
	}
	t.Reply(form)
	return nil
}

// material returns what suggestions may draw on. In Trail, Sources of Stability
// stand for significant people, and Pillars of Sanity for beliefs.
func material(inv *game.Investigator) mind.Mind {
	m := *inv.Mind()
	if inv.Trail == nil {
		return m
	}
	m.Backstory = slices.Clone(m.Backstory)
	for _, source := range inv.Trail.AnchorsOf(view.TrailSource) {
		m.Backstory = append(m.Backstory, mind.Entry{Category: view.BackstoryPeople, Text: source.Text})
	}
	for _, pillar := range inv.Trail.AnchorsOf(view.TrailPillar) {
		m.Backstory = append(m.Backstory, mind.Entry{Category: view.BackstoryIdeology, Text: pillar.Text})
	}
	return m
}
