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
// from the backstory, crosses a line or a veil.
func (inv *Investigator) boutCard(bounds mind.Boundaries, recast bool) view.View {
	b := inv.Bout
	if !b.Summary() {
		return view.BoutRound{
			Who: inv.Who, Token: b.Token, Entry: b.Entry, Round: b.Round, Rounds: b.Rounds,
			Prompt: b.prompt(bounds), Echo: inv.roundEcho(bounds), Recast: recast,
		}
	}
	summary := lore.SummaryBout(b.Entry)
	if !bounds.Allow(summary.Story) {
		summary.Story = lore.PlainStory
	}
	return view.BoutSummary{
		Who: inv.Who, Token: b.Token, Entry: b.Entry, Hours: b.Hours, Story: summary.Story,
		Echo: inv.echo(bounds, summary.Echo, summaryEchoes[b.Entry-1]), HPLost: b.HPLost, Recast: recast,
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

// roundEcho draws on the backstory in every other round, each part of it once.
func (inv *Investigator) roundEcho(bounds mind.Boundaries) view.BoutEcho {
	leads := lore.RealTimeBout(inv.Bout.Entry).Echoes
	echoes := slices.DeleteFunc([]view.BoutEcho{
		inv.echo(bounds, leads.People, view.BackstoryPeople),
		inv.echo(bounds, leads.Locations, view.BackstoryLocations),
		inv.echo(bounds, leads.Possessions, view.BackstoryPossessions),
		inv.echo(bounds, leads.Ideology, view.BackstoryIdeology),
	}, func(e view.BoutEcho) bool { return e.Text == "" })
	if turn := inv.Bout.Round / 2; inv.Bout.Round%2 == 1 && turn < len(echoes) {
		return echoes[turn]
	}
	return view.BoutEcho{}
}

func (inv *Investigator) echo(bounds mind.Boundaries, lead string, category view.BackstoryCategory) view.BoutEcho {
	if text := inv.nameable(bounds, category); text != "" && lead != "" && bounds.Allow(lead) {
		return view.BoutEcho{Lead: lead, Text: text}
	}
	return view.BoutEcho{}
}

// nameable returns the entry of a category that a bout may name at the table, or "".
func (inv *Investigator) nameable(bounds mind.Boundaries, category view.BackstoryCategory) string {
	allowed := slices.DeleteFunc(slices.Clone(inv.Mind.Backstory), func(e mind.Entry) bool { return !bounds.Allow(cmp.Or(e.Original, e.Text)) })
	return mind.Mind{Backstory: allowed}.Nameable(category)
}
