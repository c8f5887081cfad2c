package render

import (
	"cmp"
	"fmt"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailAnchorLayouts() []layout {
	return []layout{cardOf(trailAnchorEdit), cardOf(trailAnchorFate), cardOf(trailAnchorNamed), cardOf(trailPillarChoice)}
}

func trailAnchorName(kind view.TrailAnchorKind) string {
	return map[view.TrailAnchorKind]string{
		view.TrailDrive: "Drive", view.TrailPillar: "Pillar of Sanity", view.TrailSource: "Source of Stability",
	}[kind]
}

// trailAnchorText names an anchor by its words or, if they are secret, by its kind.
func trailAnchorText(a view.TrailAnchorLine) string {
	return cmp.Or(bold(a.Text), "A "+trailAnchorName(a.Kind))
}

func trailAnchorNamed(v view.TrailAnchorNamed) card {
	text := cmp.Or(trailFate(v.Anchor), bold(v.Anchor.Text)+" can bear weight again.")
	return card{Heading: v.Who.Name + " · the table is not told which", Body: text, Color: colorWhisper}
}

// trailFate says how an anchor was lost, or nothing if it holds.
func trailFate(a view.TrailAnchorLine) string {
	name := trailAnchorText(a)
	return map[view.TrailFate]string{
		view.TrailCrumbled:  name + " crumbles. You may still say the words, but no revelation can break what you no longer believe.",
		view.TrailShattered: name + " lies shattered.",
		view.TrailVoided:    "The Drive" + when(a.Text != "", ", "+name+",") + " is void. Obeying it restores nothing now, and resisting it still costs.",
		view.TrailLost:      name + " is no longer there to come home to.",
	}[a.Fate]
}

func trailAnchorEdit(v view.TrailAnchorEdit) card {
	text := bold(v.Who.Name) + " has a new " + trailAnchorName(v.Anchor.Kind) + ": " + italic(v.Anchor.Text) + "."
	switch {
	case v.Removed:
		text = "Struck off the sheet of " + bold(v.Who.Name) + ": " + italic(v.Anchor.Text) + "."
	case v.Restated:
		text = italic(v.Anchor.Text) + " is now " + cmp.Or(when(v.Anchor.Open, "open."), "secret.")
	}
	tally := when(v.Anchor.Kind != view.TrailDrive && v.Held != v.Due && !v.Restated,
		fmt.Sprintf("That makes %d, and the game expects %d: one for every 3 points of rating.", v.Held, v.Due))
	return card{Summary: text, Text: lines(join(" ", text, tally), when(!v.Removed, "-# "+entryPrivacy(v.Anchor.Open)))}
}

func trailAnchorFate(v view.TrailAnchorFate) card {
	name := trailAnchorName(v.Anchor.Kind)
	if v.Anchor.Fate == "" {
		return card{Title: escape(v.Who.Name) + " rebuilds a " + name, Body: trailAnchorText(v.Anchor) + " can bear weight again.", Color: colorSafe}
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
