package render

import (
	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func question(v view.Question) card {
	var details []string
	for _, d := range v.Details {
		details = append(details, sentence(d))
	}
	var row chat.Row
	for i, c := range v.Choices {
		style := chat.Primary
		if c.Grave {
			style = chat.Danger
		}
		row.Buttons = append(row.Buttons, button(c.Label, style, view.ActionAnswer, view.Ref{Token: v.Token, N: i}))
	}
	row.Buttons = append(row.Buttons, button("Cancel", chat.Plain, view.ActionAnswer, view.Ref{Token: v.Token, N: len(v.Choices)}))
	return card{
		Body:  paragraphs(sentence(v.Ask), bullets(details), crossedSentence(v.Crossed)),
		Color: colorUneasy, Footer: "Nothing has been rolled or changed yet.", Rows: []chat.Row{row},
	}
}

func offerRenewed(v view.OfferRenewed) card {
	name := bold(v.Who.Name)
	switch v.Action {
	case view.ActionBelieve:
		return card{Text: name + " still doubts, and may yet believe.", Rows: []chat.Row{believeButton(v.Who)}}
	case view.ActionClingToLife:
		return card{Text: name + " is dying, and owes a CON roll.", Rows: []chat.Row{clingToLifeRow(v.Who, view.Vitals{Token: v.Token})}}
	case view.ActionTrailFaint:
		return card{Text: name + " may still faint, and lose only 1 Sanity.", Rows: []chat.Row{trailFaintButton(v.Who, v.Token)}}
	}
	return card{Text: name + " has a Consciousness roll to make.", Rows: []chat.Row{trailStrainButtons(v.Who, v.Token, v.MostStrain)}}
}
