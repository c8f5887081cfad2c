package render

import (
	"fmt"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailHealthLayouts() []layout {
	return []layout{cardOf(trailBlow), cardOf(trailConsciousness), cardOf(trailHealed), cardOf(trailWoke)}
}

func trailInjuryName(injury view.TrailInjury) string {
	return map[view.TrailInjury]string{view.TrailHurt: "Hurt", view.TrailWounded: "Seriously wounded", view.TrailDead: "Dead"}[injury]
}

func trailInjuryField(injury view.TrailInjury) chat.Field {
	return field(trailInjuryName(injury), map[view.TrailInjury]string{
		view.TrailHurt:    "Difficulties are +1, and no investigative points can be spent.",
		view.TrailWounded: "Hurt, and unable to fight. Loses 1 Health every half hour until 2 points of First Aid stop it: `/heal` with a `medic`.",
		view.TrailDead:    "Whatever they knew, they have taken it with them.",
	}[injury])
}

func trailBlow(v view.TrailBlow) card {
	c := card{
		Title: fmt.Sprintf("%s takes %d damage", escape(v.Who.Name), v.Amount), Color: colorUneasy,
		Body: paragraphs(quote(v.Reason), escape(v.Dice)), Fields: []chat.Field{trailGauge(v.Health), trailInjuryField(v.Injury)},
		Summary: join(", ", fmt.Sprintf("%s took %d damage", bold(v.Who.Name), v.Amount), trailMove(v.Health), trailInjuryName(v.Injury)),
	}
	switch v.Injury {
	case view.TrailHurt, view.TrailWounded:
		c.Color = colorMad
	case view.TrailDead:
		c.Color = colorVoid
	}
	if !v.Reeling {
		return c
	}
	c.Fields = append(c.Fields, field("Consciousness roll", fmt.Sprintf("Roll %d or more on a d6 to stay awake.", -v.Health.After.Pool)+
		when(v.MostStrain > 0, " Each point of strain adds 1, and costs 1 more Health.")+
		when(v.Injury == view.TrailHurt && v.Health.After.Pool-v.MostStrain <= trailSecondBand, " ⚠ At −6 the wound is serious.")))
	c.Rows = []chat.Row{trailStrainButtons(v.Who, v.Token, v.MostStrain)}
	return c
}

func trailStrainButtons(who view.Who, token view.Token, most int) chat.Row {
	ref := view.Ref{Investigator: who.ID, Token: token}
	row := buttons(button("Stay conscious", chat.Primary, view.ActionTrailConsciousness, ref))
	for ref.N = 1; ref.N <= most; ref.N++ {
		row.Buttons = append(row.Buttons, button("Strain "+strconv.Itoa(ref.N), chat.Danger, view.ActionTrailConsciousness, ref))
	}
	return row
}

func trailConsciousness(v view.TrailConsciousness) card {
	verdict, color := trailVerdict(v.Roll, "stays conscious", "blacks out")
	c := card{
		Heading: "Consciousness roll", Title: escape(v.Who.Name) + " " + verdict, Color: color,
		Body: paragraphs(trailSum(v.Roll), when(!v.Roll.Passed, trailFallen)),
	}
	if v.Health.Moved() {
		c.Fields = []chat.Field{trailGauge(v.Health), trailInjuryField(v.Injury)}
	}
	return c
}

func trailHealed(v view.TrailHealed) card {
	if v.Health.Ability == "" {
		return card{Title: escape(v.Medic.Name) + " tends " + escape(v.Who.Name), Body: trailUntold, Fields: []chat.Field{trailGauge(v.FirstAid)}, Color: colorSafe}
	}
	c := card{
		Title: fmt.Sprintf("%s regains %d Health", escape(v.Who.Name), v.Health.After.Pool-v.Health.Before.Pool), Color: colorSafe,
		Body:   lines(escape(v.Dice), when(v.Medic.ID != 0, "Tended by "+join(": ", bold(v.Medic.Name), trailMove(v.FirstAid))+".")),
		Fields: []chat.Field{trailGauge(v.Health)},
	}
	if !v.Health.Moved() {
		c.Title = escape(v.Who.Name) + " is no better"
	}
	if v.WardDays > 0 {
		c.Title = escape(v.Who.Name) + " is stable"
		c.Body = paragraphs(c.Body, "The bleeding stops. Next come "+count(v.WardDays, "day")+" in hospital, which `/time pass` counts off.")
	} else if v.Injury != view.TrailUnhurt {
		c.Footer = trailInjuryName(v.Injury) + " still." + when(v.Injury == view.TrailWounded, " It takes 2 points of First Aid at once to stop the bleeding, and then a hospital.")
	}
	c.Summary = c.Title + ", " + trailMove(v.Health)
	return c
}

func trailWoke(v view.TrailWoke) card { return card{Text: bold(v.Who.Name) + " comes round."} }
