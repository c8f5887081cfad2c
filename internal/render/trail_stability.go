package render

import (
	"cmp"
	"fmt"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailStabilityLayouts() []layout {
	return []layout{
		cardOf(trailStabilityTest), cardOf(trailSpendPrompt), cardOf(trailFaint), cardOf(trailSwoon),
		cardOf(trailDriven), cardOf(trailRevelation),
	}
}

func trailStabilityTest(v view.TrailStabilityTest) card {
	verdict, color := trailVerdict(v.Roll, "holds firm", "falters")
	if v.Toll.Now != v.Toll.Was {
		verdict += cmp.Or(when(v.Roll.Passed, ", but"), ", and") + " is " + v.Toll.Now.Title()
	}
	c := card{
		Heading: "Stability test", Title: escape(v.Who.Name) + " " + verdict, Color: color,
		Body: paragraphs(quote(v.Reason), lines(trailSum(v.Roll), trailStabilityCost(v),
			when(v.SanityLoss > 0, fmt.Sprintf("It reaches deeper, and takes %d Sanity outright.", v.SanityLoss)),
			when(v.SpentInto != "", "⚠ The spend alone was enough to leave them "+v.SpentInto.Title()+".")), trailMoment(v)),
		Summary: join(" ", bold(v.Who.Name), v.Roll.Outcome(), "a Stability test", when(v.Reason != "", "("+italic(v.Reason)+")")),
	}.withToll(v.Toll)
	if v.MayFaint {
		c.Footer = "Faint to lose only 1 Sanity, and be out for the scene. The offer ends with the scene, or when you next roll."
		c.Rows = []chat.Row{trailFaintButton(v.Who, v.Token)}
	}
	return c
}

func trailFaintButton(who view.Who, token view.Token) chat.Row {
	return buttons(button("Faint", chat.Danger, view.ActionTrailFaint, view.Ref{Investigator: who.ID, Token: token}))
}

func trailStabilityCost(v view.TrailStabilityTest) string {
	spared := when(v.Spared > 0, fmt.Sprintf(" The same incident has already taken the other %d.", v.Spared))
	switch {
	case v.Reminder && !v.Roll.Passed:
		return "**Failed.** It is all happening again: frozen for 15 minutes, then Shaken for 24 hours."
	case v.Reminder:
		return "**Passed.** The memory rises, and is put down."
	case v.Roll.Passed && v.Loss > 0:
		return fmt.Sprintf("**Passed,** but nobody sees such a thing for free: %d Stability lost.", v.Loss) + spared
	case v.Roll.Passed:
		return "**Passed.**" + when(v.Roll.Spend > 0, " The spend is gone all the same.") + spared
	case v.Loss > 0:
		return fmt.Sprintf("**Failed:** %d Stability lost%s.", v.Loss, when(v.Roll.Spend > 0, ", on top of the spend")) + spared
	case v.Spared > 0:
		return "**Failed,** but the same incident has already cost as much, so no more Stability is lost."
	case v.SanityLoss > 0:
		return "**Failed.**"
	}
	return "**Failed,** but no Stability was at stake. `loss` says how much a failure costs."
}

func trailSpendPrompt(v view.TrailSpendPrompt) card {
	c := card{Heading: v.Who.Name, Title: "How much " + escape(v.Pool.Name) + " do you spend?", Color: colorWhisper,
		Footer: "Points add to a d6, and are gone whether you pass or fail."}
	var row chat.Row
	var warnings []string
	last := view.TrailCondition("")
	for _, o := range v.Options {
		b := button("Spend "+strconv.Itoa(o.Points), chat.Plain, v.Commit, view.Ref{Investigator: v.Who.ID, Token: v.Call, N: o.Points})
		if o.Into != "" {
			b.Style, b.Control.N = chat.Danger, o.Points+view.TrailWarned
		}
		if o.Into != last {
			last = o.Into
			warnings = append(warnings, fmt.Sprintf("⚠ Spending **%d** or more leaves you **%s**, even on a pass.", o.Points, o.Into.Title()))
		}
		row.Buttons = append(row.Buttons, b)
	}
	odds := when(len(v.Odds.Penalties) > 0, "Difficulty "+trailPenalties(v.Odds)+".")
	if v.Odds.Difficulty > 0 {
		sure := v.Odds.Difficulty - 1
		odds = trailDifficulty(v.Odds) + "." + when(sure > 0 && sure < len(v.Options), fmt.Sprintf(" A spend of %d cannot fail.", sure))
	}
	c.Body = paragraphs(when(v.Changed, "**Your pool has fallen since you were asked. Choose again.**"), quote(v.Reason),
		join(" ", "You have "+trailPool(view.TrailShift{Before: v.Pool.Score, After: v.Pool.Score})+".", odds), lines(warnings...))
	c.Rows = []chat.Row{row}
	return c
}

const trailFallen = "Out until the next scene. If the others have to run, someone must carry them, or they may be left behind."

func trailFaint(v view.TrailFaint) card {
	return card{
		Title: escape(v.Who.Name) + " faints", Color: colorUneasy,
		Body:    "The mind shuts its eyes in time. Only 1 Sanity is lost after all, though the Stability is still gone.\n\n" + trailFallen,
		Fields:  []chat.Field{trailGauge(v.Sanity)},
		Summary: bold(v.Who.Name) + " fainted, " + trailMove(v.Sanity),
	}
}

func trailSwoon(v view.TrailSwoon) card {
	return card{Title: escape(v.Who.Name) + cmp.Or(when(v.Out == view.TrailUnconscious, " blacks out"), " faints"), Body: trailFallen, Color: colorUneasy}
}

func trailDriven(v view.TrailDriven) card {
	verb, body, color := "resists", "Holding back takes something out of you.", colorUneasy
	if v.Obeyed {
		verb, body, color = "obeys", "It is unwise, and it feels like coming home.", colorSafe
	}
	if v.Obeyed && v.Drive.Fate != "" {
		body = "The habit remains, but the Drive is void, and there is no comfort in it."
	}
	driver := "soft driver"
	if v.Hard {
		driver = "hard driver"
	}
	return card{
		Heading: "Drive", Title: escape(v.Who.Name) + " " + verb + " a " + driver, Color: color,
		Body: paragraphs(quote(v.Drive.Text), body), Summary: bold(v.Who.Name) + " " + verb + " a " + driver,
	}.withToll(v.Toll)
}

func trailRevelation(v view.TrailRevelation) card {
	truth := map[int]string{
		1: "The pieces fit, and the shape they make is not a human one. It is far away, for now.",
		2: "It reaches further than you thought, and people who know nothing of it stand in its way.",
		3: "There is nowhere that it is not. It will find you, and everyone you love.",
		4: "Something you built your life on was never true.",
		5: "You see how it all ends, and how little any of it was about us.",
	}[v.Level]
	return card{
		Heading: when(v.Final, "Final ") + "Revelation, level " + strconv.Itoa(v.Level), Title: escape(v.Who.Name) + " understands", Color: colorMad,
		Body:    paragraphs(quote(v.Reason), truth, trailFate(v.Broke)),
		Footer:  "There is no test against knowledge, and neither fainting nor denial takes it back.",
		Summary: fmt.Sprintf("%s had a level %d revelation", bold(v.Who.Name), v.Level),
	}.withToll(v.Toll)
}
