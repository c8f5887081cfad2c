package render

import "whisperer/internal/rules/view"

// boutScript is all that one real-time entry of the bout table says.
type boutScript struct {
	title string
	// rule is what the entry does, in a line.
	rule  string
	onset [2]string
	// deepening grows worse from first to last, and fills a ten-round bout.
	deepening [8]string
	last      [2]string
	echoes    boutEchoes
}

// boutEchoes holds the lines that lead into an entry of the backstory.
type boutEchoes struct{ people, locations, possessions, ideology string }

func (e boutEchoes) lead(category view.BackstoryCategory) string {
	return map[view.BackstoryCategory]string{
		view.BackstoryPeople:      e.people,
		view.BackstoryLocations:   e.locations,
		view.BackstoryPossessions: e.possessions,
		view.BackstoryIdeology:    e.ideology,
	}[category]
}

// prompt returns what to act out in one round. The rounds between the first
// and the last take a run of the deepening prompts, so none comes twice.
func (s boutScript) prompt(round, rounds, variant int) string {
	switch round {
	case 1:
		return s.onset[variant%len(s.onset)]
	case rounds:
		return s.last[variant/len(s.onset)%len(s.last)]
	}
	spare := len(s.deepening) - (rounds - 2)
	return s.deepening[variant%(spare+1)+round-2]
}

// boutScripts is the real-time bout table, from entry 1.
var boutScripts = [view.BoutEntries]boutScript{
	boutAmnesia, boutBodyFails, boutViolence, boutParanoia, boutMistakenFace,
	boutFaint, boutFlight, boutOutburst, boutTerror, boutCompulsion,
}
