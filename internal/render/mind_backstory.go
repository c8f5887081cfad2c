package render

import (
	"cmp"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func backstoryLayouts() []layout {
	return []layout{
		cardOf(backstoryEdit), cardOf(backstoryNews), cardOf(backstoryRecord),
		cardOf(backstoryOffer), cardOf(backstoryRewrites), formOf(rewriteForm), cardOf(rewriteHeld),
	}
}

func backstoryChange(who view.Who, change view.BackstoryChange, e view.BackstoryLine) card {
	name := escape(who.Name)
	title := map[view.BackstoryChange]string{
		view.BackstoryAdded:     "Added to " + name + "'s backstory",
		view.BackstoryRemoved:   "Gone from " + name + "'s backstory",
		view.BackstoryKeyed:     name + "'s key connection",
		view.BackstoryCorrupted: "Madness rewrites " + name + "'s backstory",
		view.BackstoryRestated:  "The table " + cmp.Or(when(e.Open, "may now"), "can no longer") + " hear this of " + name,
		view.BackstoryRestored:  name + " remembers it truly again",
	}[change]
	return card{
		Heading: entryHeading(e), Title: title, Body: escape(e.Text), Color: colorWhisper,
		Fields:  []chat.Field{field("Once it was", escape(e.Original))},
		Summary: title + ": " + excerpt(e.Text),
	}
}

func entryHeading(e view.BackstoryLine) string {
	return join(" · ", e.Category.Title(), when(e.Key, "key connection"))
}

func backstoryEdit(v view.BackstoryEdit) card {
	c := backstoryChange(v.Who, v.Change, v.Entry)
	c.Footer = when(v.Change == view.BackstoryAdded, entryPrivacy(v.Entry.Open))
	return c
}

func entryPrivacy(open bool) string {
	if open {
		return "The table's cards may name it."
	}
	return "Only you and the Keeper know. To let the table's cards name it, add it again with secret:False."
}

func backstoryNews(v view.BackstoryNews) card {
	c := backstoryChange(v.Who, v.Change, v.Entry)
	c.Footer = "By the Keeper's hand. The table is not told."
	return c
}

func backstoryRecord(v view.BackstoryRecord) card {
	c := backstoryChange(v.Who, v.Change, v.Entry)
	c.Color, c.Footer = colorKeeper, when(v.Who.Player != "", "Their player is told in private. The table is not.")
	if v.Who.Player != "" {
		c.Summary = "The Keeper changed " + bold(v.Who.Name) + "'s backstory"
	}
	return c
}

func backstoryOffer(v view.BackstoryOffer) card {
	var choices []chat.Choice
	for _, e := range v.Entries {
		choices = append(choices, idChoice(e.ID, e.Text, join(" · ", entryHeading(e), when(e.Original != "", "corrupted already"))))
	}
	return card{
		Title: "Which part of " + escape(v.Who.Name) + " gives way?", Color: colorKeeper,
		Body: "Pick an entry, and you will be offered some rewrites. The original is kept.",
		Rows: menusOf("Corrupt an entry…", view.ActionChooseEntry, view.Ref{Investigator: v.Who.ID}, choices),
	}
}

func backstoryRewrites(v view.BackstoryRewrites) card {
	var twists []string
	var choices []chat.Choice
	for i, r := range v.Rewrites {
		twists = append(twists, "**"+strconv.Itoa(i+1)+"** … "+r.Twist)
		choices = append(choices, idChoice(r.ID, "Rewrite "+strconv.Itoa(i+1), r.Twist))
	}
	choices = append(choices, chat.Choice{Label: "My own words", Value: "own"})
	return card{
		Heading: entryHeading(v.Entry), Title: "How does " + escape(v.Who.Name) + " remember it now?", Color: colorKeeper,
		Body: paragraphs(quote(v.Entry.Text), lines(twists...),
			when(v.Entry.Key, "This is their key connection. You may taint it, but they are owed a roll before you destroy it.")),
		Footer: "You can edit one before it takes hold.",
		Rows:   []chat.Row{menu("Rewrite it…", view.ActionChooseRewrite, view.Ref{Investigator: v.Who.ID, N: v.Entry.ID}, choices...)},
	}
}

func rewriteHeld(v view.RewriteHeld) card {
	ref := view.Ref{Investigator: v.Who.ID, Token: v.Token, N: v.EntryID}
	return card{
		Title: "Not rewritten for " + escape(v.Who.Name) + " yet", Color: colorUneasy,
		Body: paragraphs(quote(v.Text), crossedSentence(v.Crossed)),
		Rows: []chat.Row{buttons(button("Rewrite it anyway", chat.Danger, view.ActionRewriteAnyway, ref))},
	}
}

func rewriteForm(v view.RewriteForm) chat.Form {
	return chat.Form{
		Title: "Rewrite for " + v.Who.Name, Control: control(view.ActionChooseRewrite, view.Ref{Investigator: v.Who.ID, N: v.Entry.ID}),
		Inputs: []chat.Input{{Name: "text", Label: v.Entry.Category.Title(), Value: v.Text, Required: true, Paragraph: true, Max: v.MaxText}},
	}
}
