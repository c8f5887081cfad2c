package render

import (
	"cmp"
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func woundLayouts() []layout {
	return []layout{cardOf(wounded), cardOf(mended), cardOf(dyingRoll), cardOf(magicMoved)}
}

// pointsLine returns "HP 12 → **5** of 12  █████▒▒▒▒▒".
func pointsLine(name string, before, after, most int) string {
	return fmt.Sprintf("%s %s of %d  %s", name, shift(before, after), most, bar(before, after, most))
}

func woundStates(v view.Vitals) string {
	return join(", ", when(v.MajorWound, "major wound"), string(v.State))
}

var bodyAdvice = map[view.BodyState]string{
	view.BodyUnconscious: "**Unconscious,** until healing or time brings them round.",
	view.BodyDying:       "**Dying.** Roll CON every round from the next: one failure is the end. First Aid will hold them: `/heal with:first-aid`.",
	view.BodyStabilised:  "**Stable, for now.** Roll CON every hour until Medicine saves them: `/heal with:medicine`.",
	view.BodyDead:        "**Dead.** Whatever else is coming, it cannot frighten them now.",
}

func clingToLifeRow(who view.Who, v view.Vitals) chat.Row {
	if v.Token == 0 {
		return buttons()
	}
	return buttons(button("Roll CON", chat.Danger, view.ActionClingToLife, view.Ref{Investigator: who.ID, Token: v.Token}))
}

// bodyCard tells what happened to a body, and then how it stands.
func bodyCard(who view.Who, title, story string, before, after view.Vitals, color int) card {
	switch after.State {
	case view.BodyDead:
		color = colorVoid
	case view.BodyDying:
		color = colorMad
	}
	return card{
		Heading: who.Name, Title: title, Color: color, Rows: []chat.Row{clingToLifeRow(who, after)},
		Body:   paragraphs(story, pointsLine("HP", before.HP, after.HP, after.Max), bodyAdvice[after.State]),
		Footer: when(after.MajorWound && before.MajorWound && after.Token == 0, "The major wound is still open."),
		Summary: join(", ", fmt.Sprintf("%s · %s: HP %s", bold(who.Name), title, shift(before.HP, after.HP)),
			woundStates(after)),
	}
}

func conLine(con *view.GradedRoll) string {
	if con == nil {
		return ""
	}
	return "CON " + gradedLine(*con) + ": " + con.Outcome()
}

// amountLine shows an amount's label and its dice, if it had any.
func amountLine(a view.RolledAmount) string {
	return lines(quote(a.Label), when(a.Working != "", "🎲 "+workedAmount(a)))
}

func wounded(v view.Wounded) card {
	taken, color := max(0, v.Amount.Total-v.Armour), colorUneasy
	story := lines(amountLine(v.Amount), when(v.Armour > 0, fmt.Sprintf("Armour stops %d.", max(0, v.Amount.Total)-taken)))
	if v.Major && v.After.State != view.BodyDead {
		color = colorMad
		story = paragraphs(story, lines("**A major wound.** The blow puts them on the ground.", conLine(v.Con),
			when(v.Con != nil && v.Con.Passed(), "They stay conscious."),
			when(v.Con == nil && v.After.State == "", "They must pass CON or black out, but their sheet has no CON.")))
	}
	return bodyCard(v.Who, cmp.Or(when(taken == 0, "No damage"), fmt.Sprintf("%d damage", taken)), story, v.Before, v.After, color)
}

func mended(v view.Mended) card {
	title := map[view.Remedy]string{"": "Healing", view.FirstAid: "First Aid", view.Medicine: "Medicine", view.WeekOfRest: "A week of rest"}[v.Remedy]
	story := lines(conLine(v.Con), amountLine(v.Amount),
		when(v.Con != nil && !v.Con.Passed(), "The wound will not close."),
		when(v.Con != nil && v.Con.Level == view.LevelFumble, "It has turned bad: the Keeper names a lasting complication."),
		when(v.Before.Token != 0 && v.After.Token == 0, "They will live."),
		when(v.Before.State == view.BodyUnconscious && v.After.State == "", "They come round."),
		when(v.Before.MajorWound && !v.After.MajorWound, "The major wound has healed."))
	color := colorSafe
	if v.After == v.Before {
		color = colorUneasy
	}
	return bodyCard(v.Who, title, story, v.Before, v.After, color)
}

func dyingRoll(v view.DyingRoll) card {
	title := "Holding on"
	switch {
	case v.After.State == view.BodyDead:
		title = "The last breath"
	case !v.Con.Passed():
		title = "Slipping away"
	}
	return bodyCard(v.Who, title, lines(when(v.Held > 0, "After "+count(v.Held, "roll")+" passed:"), conLine(&v.Con)), v.Before, v.After, colorUneasy)
}

func magicMoved(v view.MagicMoved) card {
	title, color := count(v.After-v.Before, "magic point")+" regained", colorSafe
	if v.Spent {
		title, color = count(max(0, v.Amount.Total), "magic point")+" spent", colorWhisper
	}
	return card{
		Heading: v.Who.Name, Title: title, Color: color,
		Body: paragraphs(amountLine(v.Amount), pointsLine("MP", v.Before, v.After, v.Max),
			when(v.Overdrawn > 0, fmt.Sprintf("That is %d more than they had. The spell takes the rest from their flesh.", v.Overdrawn))),
		Summary: fmt.Sprintf("%s · %s: MP %s", bold(v.Who.Name), title, shift(v.Before, v.After)),
	}
}
