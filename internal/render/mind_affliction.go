package render

import (
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func afflictionLayouts() []layout {
	return []layout{
		cardOf(afflictionNews), cardOf(afflictionRecord), cardOf(afflictionOffer),
		cardOf(afflictionHeld), cardOf(afflictionList), cardOf(afflictionTable),
	}
}

// afflictionText is a name in bold with its flavour below.
func afflictionText(a view.AfflictionLine) string { return lines(bold(a.Name), italic(a.Flavour)) }

func afflictionNews(v view.AfflictionNews) card {
	name, kind := escape(v.Who.Name), string(v.Affliction.Kind)
	c := card{
		Title: "A " + kind + " takes root in " + name, Body: afflictionText(v.Affliction), Color: colorWhisper,
		Footer:  "Only you and the Keeper know. Let the others find out by how you play it.",
		Summary: bold(v.Who.Name) + " learned of their " + kind + ": " + escape(v.Affliction.Name),
	}
	switch v.Change {
	case view.AfflictionRevealed:
		c.Title = name + " has had this " + kind + " for some time"
	case view.AfflictionRemoved:
		c.Title, c.Color, c.Footer = "A "+kind+" lets go of "+name, colorSafe, ""
		c.Body = lines(bold(v.Affliction.Name), "*You feel for it, as for a missing tooth, and it is gone.*")
		c.Summary = bold(v.Who.Name) + " was freed of their " + kind + ": " + escape(v.Affliction.Name)
	}
	return c
}

func afflictionRecord(v view.AfflictionRecord) card {
	a, kind := v.Affliction, string(v.Affliction.Kind)
	c := card{
		Title: escape(v.Who.Name) + ": " + when(a.Hidden, "hidden ") + kind + " " + string(v.Change),
		Body:  afflictionText(a), Color: colorKeeper,
	}
	c.Summary = c.Title + ", " + escape(a.Name)
	if v.Change != view.AfflictionRemoved {
		c.Fields = []chat.Field{field("Set off in a scene by", lines(
			escape(strings.Join(a.Triggers, ", ")), when(a.Exposure == view.ExposurePresent, "**It is present in this scene.**")))}
	}
	switch {
	case v.Who.Player == "":
	case !a.Hidden:
		c.Footer = "Their player is told in private. The table is not."
	case v.Change == view.AfflictionRemoved:
		c.Footer = "Their player never knew, and is not told."
	default:
		c.Footer = "Nobody else knows. /" + kind + " reveal tells their player."
	}
	return c
}

func afflictionOffer(v view.AfflictionOffer) card {
	var texts []string
	var open, hidden []chat.Choice
	for _, a := range v.Choices {
		texts = append(texts, afflictionText(a))
		open, hidden = append(open, idChoice(a.ID, a.Name, "")), append(hidden, idChoice(a.ID, "Hidden: "+a.Name, ""))
	}
	ref, again := view.Ref{Investigator: v.Who.ID}, view.ActionAddPhobia
	if v.Of == view.Mania {
		again = view.ActionAddMania
	}
	return card{
		Title: "A " + string(v.Of) + " for " + escape(v.Who.Name), Body: paragraphs(texts...), Color: colorKeeper,
		Footer: "/" + string(v.Of) + " add takes one of your own.",
		Rows: []chat.Row{
			menu("Give one, and tell the player…", view.ActionChooseAffliction, ref, open...),
			menu("Give one that the player does not know of…", view.ActionChooseAffliction, view.Ref{Investigator: v.Who.ID, N: view.ChooseHidden}, hidden...),
			buttons(button("Draw others", chat.Plain, again, ref)),
		},
	}
}

func afflictionHeld(v view.AfflictionHeld) card {
	return card{
		Title: "Not given to " + escape(v.Who.Name) + " yet", Color: colorUneasy,
		Body: paragraphs(afflictionText(v.Affliction), crossedSentence(v.Crossed)),
		Rows: []chat.Row{buttons(button("Give it anyway", chat.Danger, view.ActionAfflictAnyway, view.Ref{Investigator: v.Who.ID, Token: v.Token}))},
	}
}

func afflictionList(v view.AfflictionList) card {
	c := card{
		Title: "Who has which " + string(v.Of) + "s", Color: colorKeeper,
		Body: when(len(v.Afflicted) == 0, "None so far. `/"+string(v.Of)+" add` gives one."),
		Rows: sceneWhoMenus(v.Scene, v.Afflicted),
	}
	for _, one := range v.Afflicted {
		c.Fields = append(c.Fields, field(escape(one.Who.Name), exposureLines(v.System, one)))
	}
	return c
}

func afflictionTable(v view.AfflictionTable) card {
	kind := string(v.Of)
	c := card{
		Title: "The bot's list of " + count(len(v.Names), kind), Body: escape(strings.Join(v.Names, " · ")), Color: colorKeeper,
		Fields: []chat.Field{field("Skipped, as headings or repeats", excerpt(strings.Join(v.Skipped, " · ")))},
		Footer: "In a file, a line is a name, and may go on like this. Wells: They look back. [well, shaft]",
	}
	if v.Own {
		ref := view.Ref{}
		if v.Of == view.Mania {
			ref.N = view.DropManias
		}
		c.Title = "Your list of " + count(len(v.Names), kind)
		c.Rows = []chat.Row{buttons(button("Use the bot's list", chat.Plain, view.ActionDropTable, ref))}
	}
	c.Heading = "This campaign draws from"
	c.Summary = c.Title + " came into use"
	return c
}
