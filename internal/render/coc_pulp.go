package render

import (
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func luckOfferLine(o view.LuckOffer) string {
	return fmt.Sprintf("Pulp: %d Luck would bring the loss down to %d.", o.Cost, o.Loss)
}

func luckOfferRows(who view.Who, o view.LuckOffer) []chat.Row {
	return []chat.Row{buttons(button("Spend Luck", chat.Plain, view.ActionBuyDownLoss, view.Ref{Investigator: who.ID, Token: o.Token}))}
}

func luckOfferedAgain(v view.LuckOfferedAgain) card {
	return card{Text: bold(v.Who.Name) + "'s loss stands as it was rolled. " + luckOfferLine(v.Offer), Rows: luckOfferRows(v.Who, v.Offer)}
}

func lossBoughtDown(v view.LossBoughtDown) card {
	outcome := lines(when(v.Stands, "Whatever followed from it still stands."),
		when(v.Averted != view.NoInsanity, "The "+v.Averted.String()+" insanity is taken back."))
	return card{
		Heading: "Luck", Title: escape(v.Who.Name) + " shrugs off the worst", Color: tollColor(v.Toll),
		Body:    lines(fmt.Sprintf("Luck %s. The loss falls from %d to **%d**.", shift(v.Luck+v.Cost, v.Luck), v.Was, v.Toll.Lost), outcome),
		Fields:  tollFields(v.Toll),
		Summary: fmt.Sprintf("%s spent %d Luck, and instead %s", bold(v.Who.Name), v.Cost, tollSummary(v.Toll)),
	}
}
