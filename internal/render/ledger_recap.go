package render

import (
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

// secretSign marks what the table was not told.
const secretSign = "🔒"

func (r *Renderer) ledgerLayouts() []layout {
	return []layout{
		cardOf(sessionOpened), cardOf(recapAtTable), cardOf(recapForPlayer), cardOf(recapForKeeper),
		cardOf(r.history), cardOf(r.historyCard), cardOf(chartAtTable), cardOf(chartForCaller),
	}
}

func sessionOpened(v view.SessionOpened) card {
	openings := []string{
		"Draw the curtains. Count who is here, and remember the number.",
		"The lamp is trimmed. It will not be enough.",
		"Something has been patient since you last met.",
		"The tide is out, and further than it should be.",
		"Take your seats. One of them is still warm.",
	}
	return card{Title: fmt.Sprintf("Session %d begins", v.Number), Body: italic(openings[max(0, v.Number-1)%len(openings)]), Color: colorWhisper}
}

func recapAtTable(v view.RecapAtTable) card {
	c := reckoningCard(v.Reckoning)
	c.Color, c.Footer = colorUneasy, "/chart draws the descent; /history has every roll."
	c.Summary = fmt.Sprintf("Session %d ended", v.Reckoning.Session) + when(totalLost(v.Reckoning) != "", ", at a cost of "+totalLost(v.Reckoning))
	return c
}

func recapForPlayer(v view.RecapForPlayer) card {
	c := reckoningCard(v.Reckoning)
	c.Heading, c.Color, c.Footer = "Your copy", colorWhisper, secretSign+" The table was not told."
	return c
}

func recapForKeeper(v view.RecapForKeeper) card {
	c := reckoningCard(v.Reckoning)
	c.Heading, c.Color, c.Footer = "The Keeper's copy", colorKeeper, secretSign+" The table was not told."
	c.Summary = fmt.Sprintf("The Keeper's recap of session %d", v.Reckoning.Session)
	return c
}

func reckoningCard(r view.Reckoning) card {
	c := card{Title: fmt.Sprintf("What session %d has cost so far", r.Session), Body: "*Nothing that shows. Yet.*"}
	if r.Over {
		c.Title, c.Body = fmt.Sprintf("What session %d cost", r.Session), "*Nothing that shows.*"
	}
	if len(r.Rows) > 0 {
		c.Body = ""
	}
	if total := totalLost(r); total != "" {
		c.Body = "The dark took " + total + when(len(r.Rows) > 1, " in all") + "."
	}
	for _, row := range r.Rows {
		c.Fields = append(c.Fields, reckoningField(row))
	}
	return c
}

func reckoningField(row view.ReckoningRow) chat.Field {
	var parts, turns []string
	for _, s := range row.Scores {
		moves := join(", ", when(s.Lost > 0, fmt.Sprintf("lost %d", s.Lost)), when(s.Regained > 0, fmt.Sprintf("regained %d", s.Regained)),
			when(s.Corrected, "corrected"))
		parts = append(parts, scoreName(s.Score)+" "+shift(s.Before, s.After)+" · "+moves+when(s.Secret, " "+secretSign))
	}
	for _, t := range row.Turns {
		label := escape(t.Label) + when(t.Times > 1, fmt.Sprintf(" ×%d", t.Times))
		if t.Kind == view.MarkBout {
			label = count(t.Times, "bout") + " of madness"
		}
		turns = append(turns, label+when(t.Secret, " "+secretSign))
	}
	return field(escape(row.Who.Name), lines(append(parts, join(" · ", turns...))...))
}

// totalLost returns "**9 Stability** and **1 Sanity**", or "" if nothing was lost.
func totalLost(r view.Reckoning) string {
	lost := map[view.MarkKind]int{}
	for _, row := range r.Rows {
		for _, s := range row.Scores {
			lost[s.Score] += s.Lost
		}
	}
	var totals []string
	for _, score := range []view.MarkKind{view.MarkSAN, view.MarkStability, view.MarkSanity} {
		totals = append(totals, when(lost[score] > 0, fmt.Sprintf("**%d %s**", lost[score], scoreName(score))))
	}
	return join(" and ", totals...)
}

func scoreName(score view.MarkKind) string {
	switch score {
	case view.MarkStability:
		return "Stability"
	case view.MarkSanity:
		return "Sanity"
	}
	return "SAN"
}
