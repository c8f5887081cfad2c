package render

import (
	"cmp"
	"fmt"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

// mostEchoed keeps a long entry of a backstory from crowding out the prompt.
const mostEchoed = 300

func boutLayouts() []layout {
	return []layout{
		cardOf(boutRound), cardOf(boutSummaryCard), cardOf(boutEnded), cardOf(boutWaking),
		cardOf(boutMemory), cardOf(boutAffliction), cardOf(boutNote), cardOf(delusionsOpen),
	}
}

func echoLines(echo view.BoutEcho) string {
	return when(echo.Text != "", lines("*"+echo.Lead+"*", quote(clip(echo.Text, mostEchoed))))
}

// boutButtons moves a bout on from a round, or ends it.
func boutButtons(next string, who view.Who, token view.Token, round int) []chat.Row {
	return []chat.Row{buttons(
		button(next, chat.Primary, view.ActionNextRound, view.Ref{Investigator: who.ID, Token: token, N: round}),
		button("What surfaces?", chat.Plain, view.ActionBoutMemory, view.Ref{Investigator: who.ID, Token: token, N: round}),
		button("End bout", chat.Plain, view.ActionEndBout, view.Ref{Investigator: who.ID, Token: token}),
	)}
}

func boutRound(v view.BoutRound) card {
	row := boutEntry(v.Entry, false)
	progress := fmt.Sprintf("round %d of %d", v.Round, v.Rounds)
	c := card{
		Heading: "Bout of madness · " + progress, Title: escape(v.Who.Name) + ": " + row.title, Color: colorMad,
		Body: paragraphs(v.Prompt, echoLines(v.Echo)),
		Footer: lines(row.rule, when(v.Round == 1, "The Keeper has the last word on what you do, and no SAN can be lost."),
			when(v.Round == v.Rounds, "This is the last round: Next round ends the bout.")),
		Rows:    boutButtons("Next round", v.Who, v.Token, v.Round),
		Summary: bold(v.Who.Name) + "'s bout of madness, " + progress + ": " + row.title,
	}
	if v.Round == 1 {
		c.Ping = []string{v.Who.Player}
	}
	return c
}

func boutSummaryCard(v view.BoutSummary) card {
	row := boutEntry(v.Entry, true)
	return card{
		Heading: "Bout of madness · " + count(v.Hours, "hour") + " later", Title: escape(v.Who.Name) + ": " + row.title, Color: colorMad,
		Body:    paragraphs(v.Story, echoLines(v.Echo), when(v.HPLost > 0, "**"+count(v.HPLost, "hit point")+"** lost.")),
		Footer:  lines(row.rule, "Press Come to once the tale is told. Until then no SAN can be lost."),
		Rows:    boutButtons("Come to", v.Who, v.Token, 1),
		Summary: bold(v.Who.Name) + " lost " + count(v.Hours, "hour") + " to a bout of madness: " + row.title,
	}
}

func boutMemory(v view.BoutMemory) card {
	return card{
		Heading: v.Who.Name + " · for you alone", Color: colorWhisper,
		Body: cmp.Or(echoLines(v.Echo), "Nothing surfaces. With `/backstory add`, a bout has your own people, places and treasures to work with."),
	}
}

func boutEnded(v view.BoutEnded) card {
	return boutClosing(v.Who, v.Withdrawn, "The world steadies, and your actions are your own again.")
}

func boutWaking(v view.BoutWaking) card {
	return boutClosing(v.Who, v.Withdrawn, "You pick up the thread of your life. The missing hours stay missing.")
}

func boutClosing(who view.Who, withdrawn bool, words string) card {
	if withdrawn {
		return card{Text: "That bout of " + bold(who.Name) + "'s never happened."}
	}
	return card{
		Title: escape(who.Name) + "'s bout is over", Body: words, Color: colorQuiet,
		Footer: "For as long as an insanity lasts, any loss of SAN brings another bout.",
	}
}

func boutAffliction(v view.BoutAffliction) card {
	c := card{Heading: v.Who.Name + " · only you and the Keeper know", Color: colorWhisper}
	if a := v.Withdrawn; a != nil {
		c.Title, c.Footer = "The bout has changed", "The "+string(a.Kind)+" that came with the old bout is gone: "+a.Name+"."
		c.Summary = bold(v.Who.Name) + "'s " + string(a.Kind) + " was withdrawn: " + escape(a.Name)
	}
	if v.Gained == nil {
		c.Body, c.Footer = escape(c.Footer), ""
		return c
	}
	a := v.Gained
	c.Title = "A new " + string(a.Kind) + ": " + escape(a.Name)
	c.Body = paragraphs(italic(a.Flavour),
		"This is what has hold of you in the bout. Show it rather than name it, and let the others guess. It will outlast the insanity.")
	c.Summary = bold(v.Who.Name) + " gained a " + string(a.Kind) + ": " + escape(a.Name)
	return c
}

func boutNote(v view.BoutNote) card {
	summary := v.Status.Bout.Hours > 0
	row := boutEntry(v.Entry, summary)
	c := card{
		Heading: "Keeper's note", Title: fmt.Sprintf("%s's bout: %s (entry %d)", escape(v.Who.Name), row.title, v.Entry), Color: colorKeeper,
		Body: paragraphs(row.rule, sanityStatusLines(v.Status), boutAdvice(v, summary)), Rows: boutNoteRows(v, summary),
		Footer:  "At each bout you may add or corrupt one entry of the backstory.",
		Summary: "The Keeper's note on " + bold(v.Who.Name) + "'s bout: " + row.title,
	}
	if v.Waiting {
		c.Fields = append(c.Fields, field("Waiting for you", "The table has not been told of this bout. Begin it when the moment is right, or end it unseen."))
		bout := view.Ref{Investigator: v.Who.ID, Token: v.Token}
		c.Rows = append([]chat.Row{buttons(
			button("Begin the bout", chat.Primary, view.ActionBeginBout, bout), button("End bout", chat.Plain, view.ActionEndBout, bout))}, c.Rows...)
	}
	if v.Cause != nil {
		c.Fields = append(c.Fields, field("Cause", causeLine(*v.Cause)))
	}
	if a := v.Gained; a != nil {
		c.Fields = append(c.Fields, field("New "+string(a.Kind)+", known only to you and the player", lines(bold(a.Name), italic(a.Flavour))))
	}
	return c
}

func boutAdvice(v view.BoutNote, summary bool) string {
	return lines(
		when(v.Undrawn != "", "No "+string(v.Undrawn)+" could be drawn. Add one yourself, or reroll."),
		when(v.Lacking != "", "The backstory has nothing under "+v.Lacking.Title()+" to draw on. Improvise, or reroll."),
		when(v.Gained != nil && !summary, "Some tables add a penalty die to every action during this bout. The bot does not."),
		when(summary, "The clock has not moved. Use `/time pass` if the story skips these hours for everyone."),
		when(v.Pulp && v.Cause != nil, "Pulp: a new insanity may bring an insane talent, if you wish."),
	)
}

func boutNoteRows(v view.BoutNote, summary bool) []chat.Row {
	bout, investigator := view.Ref{Investigator: v.Who.ID, Token: v.Token}, view.Ref{Investigator: v.Who.ID}
	var entries []chat.Choice
	for entry := 1; entry <= view.BoutEntries; entry++ {
		row := boutEntry(entry, summary)
		entries = append(entries, chat.Choice{Label: fmt.Sprintf("%d. %s", entry, row.title), Value: strconv.Itoa(entry), Detail: row.rule})
	}
	recast := []chat.Button{
		button("Reroll", chat.Plain, view.ActionRerollBout, bout),
		button(cmp.Or(when(summary, "Switch to real time"), "Switch to summary"), chat.Plain, view.ActionSwitchBout, bout),
	}
	if v.Cause != nil {
		recast = append(recast, causeButton(v.Who, *v.Cause))
	}
	return []chat.Row{
		menu("Pick another entry", view.ActionPickBout, bout, entries...),
		buttons(recast...),
		buttons(
			button("Add phobia", chat.Plain, view.ActionAddPhobia, investigator),
			button("Add mania", chat.Plain, view.ActionAddMania, investigator),
			button("Corrupt backstory", chat.Plain, view.ActionCorruptBackstory, investigator),
		),
	}
}

func delusionsOpen(v view.DelusionsOpen) card {
	return card{
		Heading: "Keeper only", Title: escape(v.Who.Name) + " is open to delusions", Color: colorKeeper,
		Body: paragraphs(lines(insanityLine(v.Status),
			"Until the insanity ends, or they pass a reality check, you may show them things that are not there. "+
				"Send true things too: to the player, the two look the same."), delusionIdeasText(v.Ideas)),
		Rows: append(delusionIdeaMenus(view.Ref{Investigator: v.Who.ID}, v.Ideas), buttons(moreDelusionsButton(v.Who))),
	}
}
