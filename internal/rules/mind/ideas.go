package mind

import (
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/lore"
	"whisperer/internal/rules/view"
)

// Ideas returns a few delusions to suggest to the Keeper. None crosses a boundary.
func (d Deck) Ideas(r dice.Roller, m Mind) []view.DelusionIdea {
	var ideas []view.DelusionIdea
	for _, l := range deal(r, lore.Delusions(), 4, func(l lore.Delusion) bool { return d.Boundaries.Allow(l.Text, l.Twin, l.Themes) }) {
		ideas = append(ideas, view.DelusionIdea{ID: fingerprint(l.Text), Source: l.Sense, Text: l.Text, Twin: l.Twin})
	}
	return ideas
}
