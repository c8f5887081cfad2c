package render

import (
	"cmp"
	"slices"
	"strconv"

	"whisperer/internal/rules/view"
)

func trailRefreshLayouts() []layout { return []layout{cardOf(trailRefreshed)} }

func trailRefreshed(v view.TrailRefreshed) card {
	c := card{Color: colorSafe}
	switch v.Occasion {
	case view.TrailSessionEnd:
		c.Title, c.Footer = "Stability at the session's end", "Sanity, lost ratings and illnesses stay as they are."
		c.Body = "Daylight, hot tea, the noise of an ordinary street. It is almost enough."
	case view.TrailAdventureEnd:
		c.Title, c.Body = "The adventure ends", "It is over, or it has stopped. Investigative and General pools are full again, and Mythos shock can strike afresh."
		earned := slices.ContainsFunc(v.Rows, func(row view.TrailRefreshRow) bool { return row.Experience > 0 })
		c.Footer = "Sanity never refreshes, and Health takes days of rest." + when(earned, " Spend build points with /improve.")
	default:
		c.Title = cmp.Or(when(v.Hours == 24, "A day passes"), when(v.Hours == 1, "An hour passes"), strconv.Itoa(v.Hours)+" hours pass")
		c.Color = colorQuiet
	}
	for _, row := range v.Rows {
		c.Fields = append(c.Fields, inline(escape(row.Who.Name), trailRefreshRow(row)))
	}
	c.Summary = join(": ", c.Title, joinEach(v.Rows, "; ", func(row view.TrailRefreshRow) string {
		return when(row.Stability.Moved(), bold(row.Who.Name)+" "+trailPool(row.Stability))
	}))
	return c
}

func trailRefreshRow(row view.TrailRefreshRow) string {
	return lines(
		trailMove(row.Stability), trailHold(row.Hold), trailMove(row.Health), trailInjuryName(row.Injury),
		joinEach(row.Pools, "\n", trailMove), when(row.Hold != view.TrailHoldGone, trailEased(row.Was, row.Now)),
		when(row.Woke, "Comes round."), when(row.Experience > 0, "+"+count(row.Experience, "build point")))
}

func trailHold(hold view.TrailHold) string {
	return map[view.TrailHold]string{
		view.TrailHoldGone:      "Beyond any refresh.",
		view.TrailHoldUntold:    "Told in private, after a hidden roll.",
		view.TrailHoldNoSource:  "No Source of Stability to return to.",
		view.TrailHoldAdventure: "Refreshes when the adventure ends.",
	}[hold]
}
