package render

import (
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func investigatorLayouts() []layout {
	return []layout{
		cardOf(investigatorArrived), cardOf(sheetRead), cardOf(sheetEdited), cardOf(sheetDispute), cardOf(sheetQuestion), cardOf(sheetUnlisted),
		formOf(sheetForm), cardOf(sheetFormRefused), cardOf(sheetExported), cardOf(sheetExportedWhole),
	}
}

// sheetScores returns the core scores and the rest, each as a run of text.
func sheetScores(system view.System, changes []view.SheetChange) (core string, rest chat.Field) {
	var cores, others []string
	for _, c := range changes {
		was, is := c.Before.Figure(), c.After.Figure()
		text := escape(c.After.Name) + " " + when(c.Before.Name != "", was+" → ") + "**" + is + "**"
		switch {
		case c.After.Core:
			cores = append(cores, text)
		case c.Before.Name != "" || c.After.Name != "Cthulhu Mythos" || is != "0":
			others = append(others, text)
		}
	}
	heading := "Skills"
	if system == view.Trail {
		heading = "Abilities"
	}
	return join(" · ", cores...), field(heading, join(" · ", others...))
}

func investigatorArrived(v view.InvestigatorArrived) card {
	changes := make([]view.SheetChange, len(v.Scores))
	for i, score := range v.Scores {
		changes[i].After = score
	}
	core, rest := sheetScores(v.System, changes)
	c := card{
		Heading: v.Occupation, Title: escape(v.Who.Name) + " joins the investigation", Color: colorSafe,
		Body:   paragraphs("Played by "+mention(v.Who.Player)+". *There is still time to turn back.*", core),
		Fields: []chat.Field{rest, field("What the years did", sheetAgeing(v.Ageing))},
		Footer: "/sheet shows the whole sheet; /investigator set corrects it or adds to it.",
	}
	if v.Who.Player == "" {
		c.Title, c.Color = escape(v.Who.Name)+" waits in the wings", colorKeeper
		c.Body = paragraphs("You run this character, and the table has not been told. Name them in any command's `investigator` option.", core)
	}
	return c
}

func sheetAgeing(a *view.Ageing) string {
	if a == nil {
		return ""
	}
	var told, losses []string
	for _, loss := range a.Losses {
		losses = append(losses, fmt.Sprintf("%s −%d", loss.Name, loss.Points))
	}
	for _, check := range a.Education {
		told = append(told, fmt.Sprintf("EDU check, rolled %d: %s", check.Roll, shift(check.Before, check.After)))
	}
	return lines(join(", ", losses...), lines(told...), when(a.LuckTwice, "Luck is the better of two rolls."))
}

func sheetSource(f view.SheetFormat) string {
	return map[view.SheetFormat]string{
		view.SheetStatBlock: "From a stat block", view.SheetDholesHouse: "From The Dhole's House",
		view.SheetFoundry: "From Foundry VTT", view.SheetExport: "From a Whisperer export",
	}[f]
}

func sheetRead(v view.SheetRead) card {
	core, rest := sheetScores(v.System, v.Changes)
	name := escape(v.Who.Name)
	c := card{Heading: sheetSource(v.Format), Body: core, Color: colorWhisper}
	switch {
	case v.New && v.Format == view.SheetTyped:
		c.Title = "How " + name + "'s stats were read"
	case v.New:
		c.Title, c.Footer = name+" is saved", "/investigator set corrects anything here."
	case len(v.Changes)+len(v.Lines) == 0:
		c.Title = "No score on " + name + "'s sheet has changed"
	default:
		c.Title = name + "'s sheet is updated"
		c.Summary = bold(v.Who.Name) + "'s sheet was corrected" + when(len(v.Changes) > 0 && len(v.Changes) <= 6, ": "+join(" · ", core, rest.Value))
	}
	skipped, assumed := sheetRemarks(v.Remarks)
	c.Fields = []chat.Field{rest, field("Their story", sheetLines(v.Lines)), field("Skipped", skipped), field("Assumed", assumed)}
	return c
}

func sheetLines(all []view.SheetLine) string {
	const glimpse = 120
	told := make([]string, len(all))
	for i, l := range all {
		told[i] = bold(l.Heading+":") + " " + escape(clip(l.Text, glimpse))
	}
	return lines(told...)
}

// sheetHalf names the half of a pair that a score gives, if it gives only one.
func sheetHalf(system view.System, s view.SheetScore) string {
	onlyMax, onlyNow := s.Now == nil && s.Max != nil, s.Now != nil && s.Max == nil
	if s.Change != nil {
		onlyMax, onlyNow = s.Change.Max, !s.Change.Max
	}
	if system == view.Trail {
		return when(onlyMax, " rating") + when(onlyNow, " pool")
	}
	return when(onlyMax, " maximum")
}

func sheetEdited(v view.SheetEdited) card {
	var typed []string
	for _, s := range v.Typed {
		typed = append(typed, escape(s.Name)+sheetHalf(v.System, s)+" **"+s.Figure()+"**")
	}
	text := mention(v.Who.Player) + " corrected " + bold(v.Who.Name) + "'s sheet: " + join(" · ", typed...)
	if v.Imported {
		text = mention(v.Who.Player) + " updated " + bold(v.Who.Name) + "'s sheet from a file" +
			when(len(v.Overruled) > 0, ", in place of what happened in play to "+escape(join(", ", v.Overruled...))) + "."
	}
	return card{Body: text, Color: colorQuiet, Footer: when(!v.Imported, "As typed, before any cap.")}
}

func sheetDispute(v view.SheetDispute) card {
	var scores []string
	for _, c := range v.Scores {
		scores = append(scores, escape(c.After.Name)+": **"+c.Before.Figure()+"** in play, **"+c.After.Figure()+"** in the file")
	}
	ref := view.Ref{Investigator: v.Who.ID, Token: v.Token}
	return card{
		Title: "The file and the game disagree about " + escape(v.Who.Name), Body: lines(scores...), Color: colorUneasy,
		Fields: []chat.Field{field("Only in the file", sheetLines(v.Lines))},
		Footer: "Until you choose, what happened in play stands.",
		Rows: []chat.Row{buttons(
			button("Keep what happened in play", chat.Primary, view.ActionSheetKeepPlay, ref),
			button("Use the file", chat.Danger, view.ActionSheetTakeFile, ref))},
	}
}

func sheetForm(v view.SheetForm) chat.Form {
	ref := view.Ref{Token: v.Token}
	label, example := "Stats (POW and INT are enough to start)", "POW 60 INT 70 Spot Hidden 55"
	if v.System == view.Trail {
		label, example = "Abilities (Stability and Sanity at least)", "Stability 8, Sanity 7, Health 9, Athletics 6"
	}
	if v.Paste {
		return chat.Form{Title: "Paste a sheet", Control: control(view.ActionSheetPaste, ref), Inputs: []chat.Input{
			{Name: "text", Label: "Stat block", Placeholder: "Ada Lane, age 34, journalist\n" + example, Value: v.Text, Required: true, Paragraph: true},
			{Name: "name", Label: "Name, if the block does not give it", Value: v.Name, Max: v.MaxName},
		}}
	}
	return chat.Form{Title: "New investigator", Control: control(view.NewInvestigator, ref), Inputs: []chat.Input{
		{Name: "name", Label: "Name", Placeholder: "Ada Lane", Value: v.Name, Required: true, Max: v.MaxName},
		{Name: "stats", Label: label, Placeholder: example, Value: v.Text, Required: true, Paragraph: true},
		{Name: "occupation", Label: "Occupation", Placeholder: "Journalist", Value: v.Occupation, Max: v.MaxOccupation},
	}}
}

func sheetFormRefused(v view.SheetFormRefused) card {
	return card{
		Body: sentence(v.Sentence), Footer: "What you typed is kept.", Color: colorQuiet,
		Rows: []chat.Row{buttons(button("Try again", chat.Primary, view.ActionSheetRetry, view.Ref{Token: v.Token}))},
	}
}

func sheetExported(v view.SheetExported) card {
	return card{
		Text:  "The file on " + bold(v.Who.Name) + ". `/investigator import` reads it back, here or in another campaign.",
		Files: []chat.File{{Name: v.File, Data: v.Data}},
	}
}

func sheetExportedWhole(v view.SheetExportedWhole) card {
	c := sheetExported(view.SheetExported(v))
	c.Text += " This is the Keeper's copy, secrets and all" + when(v.Who.Player != "", "; `players-copy` makes one that is safe to hand on") + "."
	return c
}
