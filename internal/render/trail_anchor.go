package render

import (
	"fmt"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailAnchorLayouts() []layout {
	return []layout{cardOf(trailAnchorEdit), cardOf(trailAnchorFate), cardOf(trailPillarChoice)}
}

func trailAnchorName(kind view.TrailAnchorKind) string {
	return map[view.TrailAnchorKind]string{
		view.TrailDrive: "Drive", view.TrailPillar: "Pillar of Sanity", view.TrailSource: "Source of Stability",
	}[kind]
}

// trailFate says how an anchor was lost, or nothing if it holds.
func trailFate(a view.TrailAnchorLine) string {
	return map[view.TrailFate]string{
		view.TrailCrumbled:  bold(a.Text) + " crumbles. You may still say the words, but no revelation can break what you no longer believe.",
		view.TrailShattered: bold(a.Text) + " lies shattered.",
		view.TrailVoided:    "The Drive, " + bold(a.Text) + ", is void. Obeying it restores nothing now, and resisting it still costs.",
		view.TrailLost:      bold(a.Text) + " is no longer there to come home to.",
	}[a.Fate]
}

func trailAnchorEdit(v view.TrailAnchorEdit) card {
	text := bold(v.Who.Name) + " has a new " + trailAnchorName(v.Anchor.Kind) + ": " + italic(v.Anchor.Text) + "."
	if v.Removed {
		text = "Struck off the sheet of " + bold(v.Who.Name) + ": " + italic(v.Anchor.Text) + "."
	}
	if v.Anchor.Kind != view.TrailDrive && v.Held != v.Due {
		return card{Summary: text, Text: text + fmt.Sprintf(" That makes %d, and the game expects %d: one for every 3 points of rating.", v.Held, v.Due)}
	}
	return card{Text: text}
}

func trailAnchorFate(v view.TrailAnchorFate) card {
	name := trailAnchorName(v.Anchor.Kind)
	if v.Anchor.Fate == "" {
		return card{Title: escape(v.Who.Name) + " rebuilds a " + name, Body: bold(v.Anchor.Text) + " can bear weight again.", Color: colorSafe}
	}
	return card{
		Title: escape(v.Who.Name) + " loses a " + name, Color: colorMad, Fields: []chat.Field{trailGauge(v.Stability)},
		Body: paragraphs(trailFate(v.Anchor), when(v.Last && v.Anchor.Kind == view.TrailPillar, "That was the last. Stability tests are at +1 from now on.")),
	}
}

func trailPillarChoice(v view.TrailPillarChoice) card {
	choices := make([]chat.Choice, len(v.Pillars))
	for i, pillar := range v.Pillars {
		choices[i] = chat.Choice{Label: pillar, Value: strconv.Itoa(i)}
	}
	return card{
		Title: "Which Pillar does " + escape(v.Who.Name) + " lose?", Color: colorKeeper,
		Rows: []chat.Row{menu("Shatter a Pillar", view.ActionTrailShatter, view.Ref{Investigator: v.Who.ID, Token: v.Token}, choices...)},
	}
}
