package render

import (
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func dossierLayouts() []layout {
	return []layout{
		cardOf(func(v view.PlayersDossier) card { return dossier(v.Dossier, colorWhisper) }),
		cardOf(func(v view.KeepersDossier) card { return dossier(v.Dossier, colorKeeper) }),
	}
}

func dossier(d view.Dossier, color int) card {
	c := card{
		Heading: join(" · ", d.Occupation, when(d.Age > 0, fmt.Sprintf("age %d", d.Age)), when(d.Who.Player == "", "run by the Keeper")),
		Title:   escape(d.Who.Name), Color: color,
		Body: paragraphs(dossierScores(d.Characteristics, " · "), dossierFigures(d)),
		Fields: []chat.Field{
			field("Sanity", sanityStatusLines(d.Sanity)),
			field("Skills", dossierScores(d.Skills, " · ")),
			field("Phobias and manias", dossierAfflictions(d.Afflictions)),
			field("SAN lost to each horror", dossierScores(d.Creatures, "\n")),
		},
		Footer: "Other skills are at their base values. /investigator set corrects anything.",
		Rows:   []chat.Row{clingToLifeRow(d.Who, d.Vitals)},
	}
	for _, category := range view.BackstoryCategories() {
		c.Fields = append(c.Fields, field(category.Title(), dossierBackstory(d.Backstory, category)))
	}
	return c
}

func dossierScores(scores []view.DossierScore, separator string) string {
	parts := make([]string, len(scores))
	for i, s := range scores {
		parts[i] = fmt.Sprintf("%s **%d**%s", escape(s.Name), s.Value, when(s.Ticked, " ✓"))
	}
	return join(separator, parts...)
}

func dossierFigures(d view.Dossier) string {
	var luck string
	if d.Luck != nil {
		luck = fmt.Sprintf("Luck **%d**", *d.Luck)
	}
	v := d.Vitals
	return lines(
		when(v.Max > 0, join("  ", pointsLine("HP", v.HP, v.HP, v.Max), bold(woundStates(v)))),
		when(d.MaxMP > 0, pointsLine("MP", d.MP, d.MP, d.MaxMP)),
		join(" · ", luck, when(d.Move > 0, fmt.Sprintf("Move **%d**", d.Move)),
			when(d.DamageBonus != "", fmt.Sprintf("Build **%d** · Damage bonus **%s**", d.Build, d.DamageBonus))),
	)
}

func dossierAfflictions(all []view.AfflictionLine) string {
	parts := make([]string, len(all))
	for i, a := range all {
		parts[i] = join(" · ", bold(a.Name), italic(a.Flavour), when(a.Hidden, "hidden from the player"),
			when(a.Exposure != view.ExposureAbsent, string(a.Exposure)+" in this scene"))
	}
	return lines(parts...)
}

func dossierBackstory(entries []view.BackstoryLine, category view.BackstoryCategory) string {
	var parts []string
	for _, e := range entries {
		if e.Category == category {
			parts = append(parts, join(" ", "•", escape(e.Text), when(e.Key, "**(key connection)**"), when(e.Open, "(open)"),
				when(e.Original != "", "(once: "+italic(e.Original)+")")))
		}
	}
	return lines(parts...)
}
