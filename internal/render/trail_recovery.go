package render

import (
	"fmt"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailRecoveryLayouts() []layout {
	return []layout{
		cardOf(trailGain), cardOf(trailTriage), cardOf(trailDenialOffer), formOf(trailMemoryForm),
		cardOf(trailFalseMemory), cardOf(trailDenialBroken),
	}
}

func trailGain(v view.TrailGain) card {
	words := map[view.TrailBoon][2]string{
		view.TrailBoonConfidence: {"takes heart", fmt.Sprintf("For a moment the world is a thing that can be understood. 🎲 **%d**", v.Die)},
		view.TrailBoonVictory:    {"has won, this once", "It can be beaten. That is something to hold on to."},
		view.TrailBoonHaven:      {"rests in a haven", "An hour behind a locked door, and nothing knocks."},
		view.TrailBoonDenial:     {"denies it all", "No evidence remains, so it cannot have happened. The point is yours for as long as you never use what you knew."},
		view.TrailBoonTemporary:  {"gains temporary points", "Any above the rating last until they are spent or the adventure ends."},
		view.TrailBoonExperience: {"learns from experience", count(v.Experience, "build point") + " left."},
	}[v.Boon]
	c := card{
		Title: escape(v.Who.Name) + " " + words[0], Body: paragraphs(words[1], trailEased(v.Was, v.Now)), Color: colorSafe,
		Summary: bold(v.Who.Name) + " " + words[0] + ": " + joinEach(v.Shifts, ", ", trailMove),
	}
	for _, s := range v.Shifts {
		c.Fields = append(c.Fields, trailGauge(s))
	}
	return c
}

// trailUntold stands for a patient's figures that the reader may not know.
const trailUntold = "How much good it does is for the patient and the Keeper to know."

func trailTriage(v view.TrailTriage) card {
	verdict, color := trailVerdict(v.Roll, "reaches", "cannot reach")
	outcome := trailEased(v.Was, v.Now)
	switch {
	case v.Lucid && v.Roll.Passed:
		outcome = "Whatever may trouble " + bold(v.Who.Name) + " is quiet until the scene ends."
	case v.Roll.Passed && v.Stability.Ability == "":
		outcome = trailUntold
	case !v.Lucid && !v.Roll.Passed:
		outcome = "The words do not get through. Nobody can try again until " + bold(v.Who.Name) + " loses more Stability."
	}
	title := escape(v.Healer.Name) + " " + verdict + " " + escape(v.Who.Name)
	return card{
		Heading: "Psychoanalysis", Title: title, Color: color, Body: paragraphs(when(v.Roll.Die > 0, trailSum(v.Roll)), outcome),
		Fields: []chat.Field{trailGauge(v.Stability), trailGauge(v.Pool)}, Summary: join(", ", title, trailMove(v.Stability)),
	}
}

func trailDenialOffer(v view.TrailDenialOffer) card {
	choices := make([]chat.Choice, len(v.Candidates))
	for i, who := range v.Candidates {
		choices[i] = chat.Choice{Label: who.Name, Value: strconv.Itoa(who.ID)}
	}
	at := func(price view.TrailPrice) view.Ref { return view.Ref{Token: v.Token, N: int(price)} }
	return card{
		Title: "Did any evidence survive?", Color: colorKeeper, Summary: "Denial was offered",
		Body: paragraphs(
			"If none did, these can deny what they saw and regain 1 Sanity: "+joinEach(v.Candidates, ", ", func(w view.Who) string { return bold(w.Name) })+".",
			when(v.Purist, "In a Purist game you may prefer to allow nobody."), "The table is not told the price."),
		Rows: []chat.Row{
			menu("Deny, with a false memory", view.ActionTrailDeny, at(view.TrailMemoryPrice), choices...),
			menu("Deny, with an illness", view.ActionTrailDeny, at(view.TrailIllnessPrice), choices...),
			menu("Deny, at no price", view.ActionTrailDeny, at(view.TrailNoPrice), choices...),
		},
		Footer: "/recover denial does the same, and can take the point back later.",
	}
}

func trailMemoryForm(v view.TrailMemoryForm) chat.Form {
	return chat.Form{
		Title: "A false memory for " + v.Who.Name, Control: control(view.ActionTrailMemory, view.Ref{Investigator: v.Who.ID, Token: v.Token}),
		Inputs: []chat.Input{{
			Name: "memory", Label: "What do they believe happened?", Placeholder: "It was marsh gas, and the professor drowned.",
			Required: true, Paragraph: true, Max: v.Max,
		}},
	}
}

func trailFalseMemory(v view.TrailFalseMemory) card {
	return card{
		Heading: v.Who.Name, Title: "This is what happened", Body: paragraphs(quote(v.Memory), "You remember it quite clearly."), Color: colorWhisper,
		Summary: bold(v.Who.Name) + " remembers: " + italic(v.Memory),
	}
}

func trailDenialBroken(v view.TrailDenialBroken) card {
	title := escape(v.Who.Name) + " remembers after all"
	return card{Title: title, Body: "You could not have known that, unless it really happened.", Color: colorMad, Summary: title}.withToll(v.Toll)
}
