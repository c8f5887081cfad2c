package render

import (
	"cmp"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func safetyLayouts() []layout {
	return []layout{
		cardOf(boundaryList), cardOf(tableBoundaries), cardOf(playPaused), cardOf(pauseNotice), cardOf(playResumed),
		cardOf(importedBoundaryRemoved), cardOf(crossings),
	}
}

// crossedSentence warns a Keeper of lines and veils, or is "" if there are none.
func crossedSentence(crossed []view.BoundaryLine) string {
	out, offScreen := boundaryTopics(crossed)
	return lines(
		when(out != "", "This may cross a **line**. Someone at the table has ruled out: "+out+"."),
		when(offScreen != "", "This may cross a **veil**. Someone at the table wants kept off screen: "+offScreen+"."))
}

func boundaryTopics(all []view.BoundaryLine) (out, offScreen string) {
	topics := map[bool][]string{}
	for _, b := range all {
		topics[b.Veil] = append(topics[b.Veil], escape(b.Topic))
	}
	return join(", ", topics[false]...), join(", ", topics[true]...)
}

func boundaryFields(all []view.BoundaryLine) []chat.Field {
	out, offScreen := boundaryTopics(all)
	return []chat.Field{field("Lines: never in the game", out), field("Veils: off screen only", offScreen)}
}

func boundaryList(v view.BoundaryList) card {
	return card{
		Title: "Your lines and veils", Fields: boundaryFields(v.Own), Color: colorSafe,
		Body: when(len(v.Own) == 0, "You have none. `/safety line` rules a subject out, and `/safety veil` keeps one off screen."),
		Footer: "The bot draws and suggests nothing that names these, and warns the Keeper who does. " +
			"The Keeper can see the topics, but never whose they are.",
	}
}

func tableBoundaries(v view.TableBoundaries) card {
	imported := field("Came with the campaign's file", joinEach(v.Imported, ", ", func(b view.BoundaryLine) string { return escape(b.Topic) }))
	return card{
		Title: "The table's lines and veils", Fields: append(boundaryFields(v.All), imported), Color: colorKeeper,
		Body:   when(len(v.All) == 0, "None so far. Anyone can add some in private with `/safety line` and `/safety veil`."),
		Footer: "The bot knows these only by their words, so keep them in mind yourself.",
	}
}

func importedBoundaryRemoved(v view.ImportedBoundaryRemoved) card {
	return card{
		Title: "The Keeper has removed a " + cmp.Or(when(v.Veil, "veil"), "line"), Color: colorUneasy,
		Body: "It came with the campaign when it moved, so the bot does not know whose it was. " +
			"If you had any before the move, add them again with `/safety line` or `/safety veil`. Nobody is told.",
	}
}

func crossings(v view.Crossings) card {
	c := card{Heading: "Keeper only", Title: "Already in play, and may cross a line or veil", Color: colorUneasy}
	var items []string
	for _, one := range v.All {
		out, offScreen := boundaryTopics(one.Crossed)
		items = append(items, join(": ", bold(one.Who.Name), excerpt(one.What))+" ("+join("; ", when(out != "", "line: "+out), when(offScreen != "", "veil: "+offScreen))+")")
	}
	c.Body = bullets(items)
	return c
}

func playPaused(v view.PlayPaused) card {
	c := card{
		Title: "✕ Play is paused", Color: colorUneasy, Summary: "Play was paused",
		Body: "Someone has raised the X-card. Nobody needs to say who, or why.\n\n" +
			"Take a breath. The Keeper can skip what was happening, wind it back or call a break.",
		Rows: []chat.Row{buttons(button("Resume play", chat.Plain, view.ActionResumePlay, view.Ref{}))},
	}
	if v.Unrecorded {
		c.Rows, c.Footer = nil, "The bot could not record this, so it will not hold rolls back. Please stop anyway."
	}
	return c
}

func pauseNotice(view.PauseNotice) card {
	return card{
		Title: "The X-card has been raised", Color: colorUneasy,
		Body: "Players' rolls wait until you press **Resume play** or run `/safety resume`. " +
			"Change or drop what was happening, and do not ask who it was: the bot has kept no record.",
	}
}

func playResumed(view.PlayResumed) card {
	return card{Title: "Play resumes", Body: "Thank you for looking after each other.", Color: colorSafe}
}
