package coc

import (
	"cmp"
	"slices"

	"whisperer/internal/rules/lore"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

// summaryEchoes holds the kind of backstory that each summary draws on, from entry 1.
var summaryEchoes = [view.BoutEntries]view.BackstoryCategory{
	view.BackstoryPeople, view.BackstoryPossessions, view.BackstoryPeople, view.BackstoryPeople, view.BackstoryIdeology,
	view.BackstoryPeople, view.BackstoryPeople, view.BackstoryLocations, view.BackstoryLocations, view.BackstoryPeople,
}

// boutCard words the running bout for the table. Nothing in its prompt, or drawn
// from the backstory, crosses a line or a veil, and it names no secret entry.
func (inv *Investigator) boutCard(bounds mind.Boundaries, recast bool) view.View {
	b := inv.Bout
	var echo view.BoutEcho
	// In real time, every other round draws on the backstory, each part of it once.
	if echoes := inv.echoes(bounds, mind.Entry.Open); b.Round%2 == 1 && b.Round/2 < len(echoes) {
		echo = echoes[b.Round/2]
	}
	if !b.Summary() {
		return view.BoutRound{
			Who: inv.Who, Token: b.Token, Entry: b.Entry, Round: b.Round, Rounds: b.Rounds,
			Prompt: b.prompt(bounds), Echo: echo, Recast: recast,
		}
	}
	summary := lore.SummaryBout(b.Entry)
	if !bounds.Allow(summary.Story) {
		summary.Story = lore.PlainStory
	}
	return view.BoutSummary{
		Who: inv.Who, Token: b.Token, Entry: b.Entry, Hours: b.Hours, Story: summary.Story,
		Echo: echo, HPLost: b.HPLost, Recast: recast,
	}
}

// prompt returns what to act out in this round. The rounds between the first
// and the last take a run of the deepening prompts, so none comes twice.
func (b Bout) prompt(bounds mind.Boundaries) string {
	script := lore.RealTimeBout(b.Entry)
	prompts, run, step, variant := script.Deepening, b.Rounds-2, b.Round-2, b.Variant
	switch b.Round {
	case 1:
		prompts, run, step = script.Onset, 1, 0
	case b.Rounds:
		prompts, run, step, variant = script.Last, 1, 0, variant/len(script.Onset)
	}
	prompts = slices.DeleteFunc(slices.Clone(prompts), func(text string) bool { return !bounds.Allow(text) })
	if step >= len(prompts) {
		return lore.PlainPrompt
	}
	spare := max(0, len(prompts)-run)
	return prompts[variant%(spare+1)+step]
}

// BoutMemory returns the personal line of a round of the running bout, which may draw
// on any of the backstory.
func (inv *Investigator) BoutMemory(bounds mind.Boundaries, round int) view.BoutMemory {
	memory := view.BoutMemory{Who: inv.Who}
	if echoes := inv.echoes(bounds, func(mind.Entry) bool { return true }); len(echoes) > 0 {
		memory.Echo = echoes[max(0, round-1)%len(echoes)]
	}
	return memory
}

// echoes returns the lines by which the running bout draws on the wanted entries.
func (inv *Investigator) echoes(bounds mind.Boundaries, wanted func(mind.Entry) bool) (echoes []view.BoutEcho) {
	add := func(lead string, category view.BackstoryCategory) {
		text := inv.Mind.Foremost(category, func(e mind.Entry) bool { return wanted(e) && within(bounds)(e) })
		if text != "" && lead != "" && bounds.Allow(lead) {
			echoes = append(echoes, view.BoutEcho{Lead: lead, Text: text})
		}
	}
	if entry := inv.Bout.Entry; inv.Bout.Summary() {
		add(lore.SummaryBout(entry).Echo, summaryEchoes[entry-1])
		return echoes
	}
	leads := lore.RealTimeBout(inv.Bout.Entry).Echoes
	add(leads.People, view.BackstoryPeople)
	add(leads.Locations, view.BackstoryLocations)
	add(leads.Possessions, view.BackstoryPossessions)
	add(leads.Ideology, view.BackstoryIdeology)
	return echoes
}

// within picks the entries that cross no line or veil.
func within(bounds mind.Boundaries) func(mind.Entry) bool {
	return func(e mind.Entry) bool { return bounds.Allow(cmp.Or(e.Original, e.Text)) }
}
