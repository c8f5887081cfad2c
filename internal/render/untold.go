package render

import (
	"cmp"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func (r *Renderer) untoldLayouts() []layout {
	return []layout{cardOf(trueFigures), cardOf(untold), cardOf(r.revealed), cardOf(r.gaps)}
}

// figureChange returns "SAN 60 → **54**" or "Stability 8 → **3** of 8".
func figureChange(c view.FigureChange) string {
	if c.After.Rating == 0 && c.Before.Rating == 0 {
		return escape(c.After.Name) + " " + shift(c.Before.Value, c.After.Value)
	}
	return trailMove(view.TrailShift{
		Ability: c.After.Name,
		Before:  view.TrailScore{Rating: c.Before.Rating, Pool: c.Before.Value}, After: view.TrailScore{Rating: c.After.Rating, Pool: c.After.Value},
	})
}

func trueFigures(v view.TrueFigures) card {
	figures := joinEach(v.Changes, " · ", figureChange)
	return card{
		Title: "How " + escape(v.Who.Name) + " really stands", Body: figures, Color: colorWhisper,
		Footer:  "The table's card goes by what the table has been told, until the Keeper runs /reveal.",
		Summary: bold(v.Who.Name) + ", in truth: " + figures,
	}
}

func untold(v view.Untold) card {
	name := escape(v.Who.Name)
	c := card{
		Heading: "Keeper only", Color: colorKeeper, Footer: "The button tells all that /party lists as untold about them.",
		Rows: []chat.Row{buttons(button("Tell the table", chat.Primary, view.ActionReveal, view.Ref{Investigator: v.Who.ID, Token: v.Token}))},
	}
	switch v.Cause {
	case view.UntoldState:
		c.Title = name + " is now " + cmp.Or(stateName(v.State), "up and about") + ", and the table does not know"
		c.Body = "Its cards go on as if nothing had happened, until you tell it."
	case view.UntoldChange:
		c.Title = "Only you saw what happened to " + name
		c.Body = "A character of yours took part, so neither their player nor the table was told. `visibility:table` shows such a card, without your character's scores."
	case view.UntoldResult:
		c.Title = "What just happened to " + name + " was kept from the table"
		c.Body = "Something hidden changed how it came out, so its card would have given that away. The result stands."
	default:
		c.Title = "What was just done for " + name + " had no effect"
		c.Body = "It seemed to work, since a refusal would have given away something hidden." + when(v.State != view.Able, " They are really **"+stateName(v.State)+"**.")
	}
	return c
}

func (r *Renderer) gapLines(g view.Gap) string {
	now := joinEach(g.Gained, ", ", bold)
	if g.Was != g.Now && g.Now != view.Able && (g.Now.Final() || now == "") {
		now = "**" + stateName(g.Now) + "**"
	}
	return lines(
		when(now != "", "Now: "+now+"."), when(len(g.Shed) > 0 && !g.Now.Final(), "No longer: "+joinEach(g.Shed, ", ", escape)+"."),
		joinEach(g.Figures, " · ", figureChange), bullets(r.eventLines(g.Withheld)))
}

func (r *Renderer) revealed(v view.Revealed) card {
	c := card{Heading: "The Keeper reveals", Title: "The truth about " + escape(v.Who.Name), Body: r.gapLines(v.Gap), Color: colorUneasy}
	if v.Gap.Now.Final() {
		c.Color = colorVoid
	}
	v.Gap.Withheld = nil
	c.Summary = c.Title + ": " + r.gapLines(v.Gap)
	return c
}

func (r *Renderer) gaps(v view.Gaps) card {
	c := card{Heading: "Keeper only", Title: "What the table has not been told", Color: colorKeeper}
	var choices []chat.Choice
	for _, g := range v.All {
		c.Fields, choices = append(c.Fields, field(escape(g.Who.Name), r.gapLines(g))), append(choices, idChoice(g.Who.ID, g.Who.Name, ""))
	}
	c.Rows = menusOf("Tell the table about…", view.ActionReveal, view.Ref{}, choices)
	return c
}
