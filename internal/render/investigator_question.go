package render

import (
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func sheetQuestion(v view.SheetQuestion) card {
	d, quoted := v.Doubt, "“"+escape(v.Doubt.Text)+"”"
	c := card{Title: "A question about " + escape(v.Name) + "'s sheet", Footer: "Nothing is saved until you answer.", Color: colorUneasy}
	var none string
	switch d.Kind {
	case view.DoubtValue:
		c.Body, none = "Which is **"+escape(d.Readings[0].Name)+"** now? The sheet says "+quoted+".", "None of these"
	case view.DoubtName:
		c.Body, none = "I read English, and do not know "+quoted+". Is it one of these scores, which I have not found?", "None of these"
	case view.DoubtSign:
		c.Body, none = "Is "+quoted+" a change, or the new value?", "Leave it as it is"
	case view.DoubtLanguage:
		c.Body, none = "Most of its skills are not the English rulebook's: "+quoted+". If they are translated, the rules will not know them: "+
			"Dodge stays at its base, and a combat roll can be pushed. Export it in English, or save the names as they are.", "Save them as they are"
	}
	var choices []chat.Button
	for i, reading := range d.Readings {
		label, style := reading.Name+sheetHalf(v.System, reading)+" "+reading.Figure(), chat.Plain
		if reading.Change != nil {
			label = "Lower it by " + reading.Change.Amount
		} else if d.Kind == view.DoubtSign {
			label = "Set it to " + reading.Figure()
		}
		if i == 0 && d.Kind == view.DoubtValue {
			style = chat.Primary
		}
		choices = append(choices, button(label, style, view.ActionSheetReading, view.Ref{Token: v.Token, N: i}))
	}
	c.Rows = []chat.Row{buttons(append(choices, button(none, chat.Plain, view.ActionSheetReading, view.Ref{Token: v.Token, N: len(choices)}))...)}
	return c
}

func sheetUnlisted(v view.SheetUnlisted) card {
	var (
		listed  []string
		choices []chat.Choice
	)
	for i, s := range v.Scores {
		listed = append(listed, escape(s.Name)+" **"+s.Figure()+"**")
		choices = append(choices, chat.Choice{Label: s.Name + " " + s.Figure(), Value: strconv.Itoa(i)})
	}
	ref, skills := view.Ref{Investigator: v.Who.ID, Token: v.Token}, "skills"
	if v.System == view.Trail {
		skills = "abilities"
	}
	return card{
		Title: "Are any of these " + escape(v.Who.Name) + "'s " + skills + "?", Body: lines(listed...), Color: colorQuiet,
		Footer: "They are not on the sheet unless you keep them.",
		Rows: []chat.Row{
			menu("Keep one", view.ActionSheetKeepOne, ref, choices...),
			buttons(button("Keep all", chat.Plain, view.ActionSheetKeepAll, ref), button("Drop them", chat.Primary, view.ActionSheetDrop, ref)),
		},
	}
}
