package render

import (
	"cmp"
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailAbilityLayouts() []layout {
	return []layout{
		cardOf(trailCheck), cardOf(trailHiddenDifficulty), cardOf(trailContest), cardOf(trailPledged),
		cardOf(trailSpent), cardOf(trailMythosUsed),
	}
}

func trailCheck(v view.TrailCheck) card {
	verdict, color := trailVerdict(v.Roll, "succeeds", "fails")
	return card{
		Heading: v.Pool.Ability + " test", Title: escape(v.Who.Name) + " " + verdict, Color: color,
		Body:    paragraphs(quote(v.Reason), trailSum(v.Roll), when(v.Blasted, "Blasted: fit only to flee, lash out or stand frozen.")),
		Fields:  []chat.Field{trailGauge(v.Pool), field("Help", joinEach(v.Help, "\n", trailHelp))},
		Summary: join(" ", bold(v.Who.Name), v.Roll.Outcome(), "a test:", trailMove(v.Pool), when(v.Reason != "", "("+italic(v.Reason)+")")),
	}
}

func trailHelp(h view.TrailHelp) string {
	switch {
	case h.Assistant:
		return fmt.Sprintf("%s assists, paying %d to add %d.", bold(h.Who.Name), h.Paid, max(h.Paid-1, 0))
	case h.Paid > 0:
		return bold(h.Who.Name) + " follows, paying 1."
	}
	return bold(h.Who.Name) + " follows but cannot pay: Difficulty +2."
}

func trailHiddenDifficulty(v view.TrailDifficulty) card {
	return card{Text: fmt.Sprintf("For your eyes: %s made %d in %s against %s.", bold(v.Who.Name), v.Roll.Total(), escape(v.Ability), trailDifficulty(v.Roll))}
}

func trailContest(v view.TrailContest) card {
	winner, loser := v.Second, v.First
	if len(v.First.Rolls) == len(v.Second.Rolls) {
		winner, loser = loser, winner
	}
	side := func(s view.TrailContestant) chat.Field {
		return field(escape(s.Who.Name), lines(trailMove(s.Pool), joinEach(s.Rolls, "\n", func(r view.TrailRoll) string {
			if s.Masked {
				return cmp.Or(when(r.Passed, "Passed."), "**Failed.**")
			}
			return trailSum(r) + when(!r.Passed, " **Failed.**")
		})))
	}
	return card{
		Heading: "Contest", Title: escape(winner.Who.Name) + " beats " + escape(loser.Who.Name), Color: colorUneasy,
		Body:   paragraphs(quote(v.Reason), bold(v.First.Who.Name)+" went first. The first to fail loses."),
		Fields: []chat.Field{side(v.First), side(v.Second)},
	}
}

func trailPledged(v view.TrailPledged) card {
	test := " the next " + escape(v.Ability) + " test that " + bold(v.Leader.Name) + " makes in this scene"
	switch {
	case v.Withdrawn:
		return card{Text: bold(v.Who.Name) + " steps back from" + test + "."}
	case v.Points > 0:
		return card{Text: fmt.Sprintf("%s will put %d into%s, adding %d.", bold(v.Who.Name), v.Points, test, v.Points-1)}
	}
	return card{Text: bold(v.Who.Name) + " will piggyback on" + test + ", paying 1 if they can."}
}

func trailSpent(v view.TrailSpent) card {
	points := v.Pool.Before.Pool - v.Pool.After.Pool
	if points == 0 {
		return card{Title: escape(v.Who.Name) + " uses " + escape(v.Pool.Ability), Body: paragraphs(quote(v.Reason), "A core clue costs nothing."), Color: colorQuiet}
	}
	return card{
		Title: fmt.Sprintf("%s spends %d %s", escape(v.Who.Name), points, escape(v.Pool.Ability)), Color: colorSafe,
		Body: quote(v.Reason), Fields: []chat.Field{trailGauge(v.Pool)},
		Summary: join(" ", bold(v.Who.Name), "spent", trailMove(v.Pool), when(v.Reason != "", "("+italic(v.Reason)+")")),
	}
}

func trailMythosUsed(v view.TrailMythosUsed) card {
	return card{
		Title: escape(v.Who.Name) + " has used Cthulhu Mythos", Color: colorKeeper,
		Body: "Whatever they learn has its price. Charge it with `/revelation`.",
	}
}
