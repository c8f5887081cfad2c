package render

import (
	"cmp"
	"fmt"
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailSheetLayouts() []layout {
	return []layout{cardOf(trailSheet), cardOf(trailKeeperSheet), cardOf(trailParty), cardOf(trailScreen), cardOf(trailSettings), cardOf(trailCapped)}
}

// trailAbility returns "Athletics **3**/6".
func trailAbility(a view.TrailAbilityLine) string {
	return fmt.Sprintf("%s **%s**/%d", escape(a.Name), number(a.Score.Pool), a.Score.Rating)
}

// trailState lists all that is wrong with an investigator, or says that nothing is.
func trailState(s view.TrailStanding) string {
	condition := s.Condition.Title()
	return join(" · ",
		"**"+strings.ToUpper(condition[:1])+condition[1:]+"**", when(s.RattledHours > 0, "shell shock for "+count(s.RattledHours, "more hour")),
		bold(trailInjuryName(s.Injury)), when(s.Bleeding, "losing Health"), when(s.WardDays > 0, count(s.WardDays, "day")+" left in hospital"),
		when(s.Reeling, "Consciousness roll due"), when(s.Out != "", string(s.Out)+" until the next scene"), when(s.Lucid, "lucid for this scene"),
		when(s.Shock > 0, fmt.Sprintf("%d Sanity lost to shock this adventure", s.Shock)), when(s.Experience > 0, count(s.Experience, "build point")))
}

func trailOccasion(o view.TrailOccasion) string {
	return map[view.TrailOccasion]string{
		view.TrailSessionEnd: "session's end", view.TrailAdventureEnd: "adventure's end", view.TrailRest: "day's rest", view.TrailHaven: "haven",
	}[o]
}

// trailOutlook says when pools last refreshed, and what each coming refresh restores.
func trailOutlook(o view.TrailOutlook) string {
	last := "Not refreshed yet."
	if o.Last != "" {
		ago := cmp.Or(when(o.SessionsAgo == 0, "this session"), when(o.SessionsAgo == 1, "last session"), count(o.SessionsAgo, "session")+" ago")
		last = "Last refreshed " + ago + " (" + trailOccasion(o.Last) + ")."
	}
	if o.Hold == view.TrailHoldGone {
		return last + " " + trailHold(o.Hold)
	}
	stability := func(at view.TrailOccasion) string {
		return when(o.Hold == "" && o.Stability > 0 && o.StabilityAt == at, fmt.Sprintf("+%d Stability", o.Stability))
	}
	next := func(at view.TrailOccasion, restored ...string) string {
		all := join(", ", restored...)
		return when(all != "", "Next "+trailOccasion(at)+": "+all+".")
	}
	coming := lines(
		next(view.TrailSessionEnd, stability(view.TrailSessionEnd)),
		next(view.TrailRest, when(o.Health > 0, fmt.Sprintf("+%d Health", o.Health)), joinEach(o.Rest, ", ", escape)),
		next(view.TrailAdventureEnd, stability(view.TrailAdventureEnd), joinEach(o.Adventure, ", ", escape)),
		trailHold(o.Hold))
	return lines(last+when(coming == "", " Nothing to restore."), coming)
}

func trailAffliction(a view.AfflictionLine) string { return bold(a.Name) + when(a.Hidden, " (hidden)") }

func trailSheet(v view.TrailSheet) card {
	s := v.Standing
	c := card{Heading: v.Occupation, Title: escape(s.Who.Name), Body: trailState(s), Color: colorWhisper, Footer: "Abilities read pool/rating."}
	for _, a := range s.Vitals {
		gauge := trailGauge(view.TrailShift{Ability: a.Name, Before: a.Score, After: a.Score})
		gauge.Value = lines(gauge.Value, when(a.Name == "Sanity" && v.SanityCap > 0, fmt.Sprintf("Mythos caps it at %d", v.SanityCap)))
		c.Fields = append(c.Fields, gauge)
	}
	anchors := func(kind view.TrailAnchorKind) string {
		return joinEach(v.Anchors, "\n", func(a view.TrailAnchorLine) string {
			return when(a.Kind == kind, escape(a.Text)+when(a.Open, " (open)")+when(a.Fate != "", " **("+string(a.Fate)+")**"))
		})
	}
	c.Fields = append(c.Fields,
		field("Investigative", joinEach(v.Investigative, " · ", trailAbility)),
		field("General", joinEach(v.General, " · ", trailAbility)),
		field("Other abilities", joinEach(v.Other, " · ", trailAbility)),
		field("Drive", anchors(view.TrailDrive)),
		field("Pillars of Sanity", anchors(view.TrailPillar)),
		field("Sources of Stability", anchors(view.TrailSource)),
		field("Mental illness", joinEach(s.Illnesses, "\n", trailIllnessLine)),
		field("Phobias and manias", joinEach(v.Afflictions, ", ", trailAffliction)),
		field("As you remember it", joinEach(v.Memories, "\n", italic)),
		field("Refreshes", trailOutlook(s.Outlook)))
	if v.Faint != 0 {
		c.Rows = append(c.Rows, trailFaintButton(s.Who, v.Faint))
	}
	if v.Consciousness != 0 {
		c.Rows = append(c.Rows, trailStrainButtons(s.Who, v.Consciousness, v.MostStrain))
	}
	return c
}

func trailSecrets(s view.TrailSecrets) string {
	return lines(joinEach(s.Staged, "\n", trailIllnessLine), trailDue(s.Due), joinEach(s.Afflictions, ", ", trailAffliction),
		when(s.MayDeny, "May deny the last adventure: `/recover denial`."), when(s.OpenDelusions > 0, count(s.OpenDelusions, "open delusion")))
}

func trailKeeperSheet(v view.TrailKeeperSheet) card {
	v.Sheet.Afflictions = nil // The secrets hold them all.
	c := trailSheet(v.Sheet)
	c.Color, c.Fields = colorKeeper, append(c.Fields, field("For the Keeper", trailSecrets(v.Secrets)))
	return c
}

func trailGlance(s view.TrailStanding, more ...string) chat.Field {
	return field(escape(s.Who.Name), lines(joinEach(s.Vitals, " · ", trailAbility), trailState(s),
		joinEach(s.Illnesses, "\n", trailIllnessLine), lines(more...), trailOutlook(s.Outlook)))
}

const trailNobody = "Nobody yet. Players make their investigators with `/investigator create`."

func trailParty(v view.TrailParty) card {
	c := card{Title: "The party", Color: colorWhisper, Body: when(len(v.Own)+len(v.Others) == 0, trailNobody)}
	for _, s := range v.Own {
		c.Fields = append(c.Fields, trailGlance(s))
	}
	c.Fields = append(c.Fields, field("Companions", joinEach(v.Others, ", ", companion)))
	return c
}

func trailScreen(v view.TrailScreen) card {
	c := card{Title: "The party", Color: colorKeeper, Body: when(len(v.Rows) == 0, trailNobody)}
	for _, row := range v.Rows {
		glance := trailGlance(row.Standing, trailSecrets(row.Secrets), when(row.Undelivered > 0, "⚠ "+count(row.Undelivered, "note")+" undelivered"))
		glance.Name += when(row.Standing.Who.Player == "", " (yours)")
		c.Fields = append(c.Fields, glance)
	}
	if v.NewDay != 0 {
		c.Footer = "Has a new game day begun since you last played? If not, just play on."
		c.Rows = []chat.Row{buttons(button("New day", chat.Primary, view.ActionTrailNewDay, view.Ref{Token: v.NewDay}))}
	}
	return c
}

func trailSettings(v view.TrailSettings) card {
	mode := map[string]string{
		"":       "**Standard:** none of the Purist or Pulp rules.",
		"purist": "**Purist:** Sanity's pool and rating fall together, there is no experience, and Stability and Health stop at 12.",
		"pulp":   "**Pulp:** confidence can restore Stability, and a victory Sanity.",
	}[v.Mode]
	return card{Title: "Trail of Cthulhu settings", Color: colorQuiet, Fields: []chat.Field{
		field("mode", mode),
		field("refresh", "Stability refreshes at the end of each "+cmp.Or(when(v.RefreshByAdventure, "**adventure**."), "**session**.")),
		field("sources", cmp.Or(when(v.NeedSources, "**On:** only those with a Source of Stability refresh it."), "**Off:** no Source of Stability is needed to refresh.")),
		field("show-difficulty", cmp.Or(when(v.ShowDifficulty, "**On:** every test shows its Difficulty."), "**Off:** General tests hide their Difficulty.")),
	}}
}

func trailCapped(v view.TrailCapped) card {
	return card{Text: "Purist limits now apply to " + bold(v.Who.Name) + ": " + joinEach(v.Shifts, ", ", trailMove) + "."}
}
