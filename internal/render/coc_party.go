package render

import (
	"cmp"
	"fmt"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

// What one row of the Keeper's screen shows of lists that can grow long.
const (
	partyDelusions    = 3
	partyDelusionText = 80
	partyCreatures    = 5
)

func sanityPartyLayouts() []layout {
	return []layout{
		cardOf(cocTimePassed), cardOf(cocTimeReport), cardOf(insanityPassed),
		cardOf(cocPartyScreen), cardOf(cocPartyGlance), cardOf(cocHouseRules),
	}
}

func cocTimePassed(v view.CoCTimePassed) card {
	if v.Hours > 0 {
		return card{Title: count(v.Hours, "hour") + cmp.Or(when(v.Hours == 1, " passes"), " pass"), Color: colorQuiet}
	}
	return card{
		Title: "A new day", Color: colorSafe,
		Body: "The sun comes up as though nothing had happened. Bouts and temporary insanities are over, and the day's losses count from nothing again.",
	}
}

func cocTimeReport(v view.CoCTimeReport) card {
	var report []string
	for _, who := range v.Recovered {
		report = append(report, bold(who.Name)+": sane again")
	}
	for _, m := range v.Insane {
		report = append(report, bold(m.Who.Name)+": "+insanityLine(m.Status))
	}
	return card{Heading: "Keeper only", Title: "Where that leaves them", Body: lines(report...), Color: colorKeeper}
}

func insanityPassed(v view.InsanityPassed) card {
	return card{
		Title: escape(v.Who.Name) + "'s temporary insanity has passed", Color: colorSafe,
		Body: "Things are only themselves again. Lost SAN stays lost, and any phobia or mania remains.",
	}
}

// partyMemberLines shows what a player may know; a Keeper's lines show more of each affliction.
func partyMemberLines(m view.CoCPartyMember) string {
	body := []string{
		when(m.Vitals.Max > 0, fmt.Sprintf("HP %d of %d", m.Vitals.HP, m.Vitals.Max)),
		when(m.Vitals.MajorWound, "**major wound**"), bold(string(m.Vitals.State)),
	}
	if m.Luck != nil {
		body = append(body, fmt.Sprintf("Luck %d", *m.Luck))
	}
	all := []string{sanityStatusLines(m.Status), join(" · ", body...)}
	for _, a := range m.Afflictions {
		all = append(all, join(" · ", partyAfflictionKind(a.Kind)+": "+escape(a.Name), when(a.Hidden, "hidden"), exposureEffect(view.CoC, m.Status.Insanity != view.NoInsanity, a)))
	}
	return lines(all...)
}

func partyAfflictionKind(kind view.AfflictionKind) string {
	return cmp.Or(when(kind == view.Mania, "Mania"), "Phobia")
}

// partySecrets shows the part of a row that is for the Keeper alone.
func partySecrets(row view.CoCPartyRow) string {
	all := []string{when(row.OpenToDelusions, "Open to delusions"), when(row.Immune, "Immune to delusions until the next loss")}
	older := max(0, len(row.Delusions)-partyDelusions)
	for _, text := range row.Delusions[older:] {
		all = append(all, "Open delusion: "+italic(clip(text, partyDelusionText)))
	}
	all = append(all, when(older > 0, "…and "+count(older, "older delusion")+", in `/history`"))

	worst := slices.SortedStableFunc(slices.Values(row.Creatures), func(a, b view.CreatureTally) int { return b.Lost - a.Lost })
	var creatures []string
	for _, c := range worst[:min(len(worst), partyCreatures)] {
		creatures = append(creatures, fmt.Sprintf("%s %d", escape(c.Name), c.Lost))
	}
	creatures = append(creatures, when(len(worst) > partyCreatures, fmt.Sprintf("and %d more", len(worst)-partyCreatures)))
	return lines(append(all,
		when(len(worst) > 0, "Getting used to: "+join(", ", creatures...)),
		when(row.Undelivered > 0, fmt.Sprintf("⚠️ **%d undelivered**: ask the player to open `/inbox`", row.Undelivered)))...)
}

func cocPartyScreen(v view.CoCPartyScreen) card {
	c := card{
		Heading: "Keeper only", Title: "The party", Color: colorKeeper,
		Body: lines(when(len(v.Scene) > 0, "In this scene: "+escape(join(", ", v.Scene...))),
			when(len(v.Rows) == 0, "Nobody is in play yet. Players begin with `/investigator create`.")),
	}
	for _, row := range v.Rows {
		name := escape(row.Member.Who.Name) + when(row.Member.Who.Player == "", " (yours)")
		c.Fields = append(c.Fields, field(name, lines(partyMemberLines(row.Member), partySecrets(row))))
	}
	if v.Question != 0 {
		c.Fields = append(c.Fields, field("Has a new game day begun?",
			"If they have slept safely since you last played, say so now. Otherwise the losses above still count towards indefinite insanity."))
		ref := view.Ref{Token: v.Question}
		c.Rows = []chat.Row{buttons(button("New day", chat.Primary, view.ActionNewDay, ref), button("Same day", chat.Plain, view.ActionSameDay, ref))}
	}
	return c
}

func cocPartyGlance(v view.CoCPartyGlance) card {
	c := card{Title: "The party", Color: colorQuiet, Body: when(len(v.Own) == 0, "You have no investigator in play. `/investigator create` makes one.")}
	for _, m := range v.Own {
		c.Fields = append(c.Fields, field(escape(m.Who.Name), partyMemberLines(m)))
	}
	c.Fields = append(c.Fields, field("Companions", joinEach(v.Others, "\n", companion)))
	return c
}

func cocHouseRules(v view.CoCHouseRules) card {
	state := func(on bool) string { return cmp.Or(when(on, "on"), "off") }
	return card{
		Title: "Optional rules", Color: colorQuiet,
		Fields: []chat.Field{
			field("Luck spending: "+state(v.LuckSpending), "Luck can buy a better skill roll, and recovers after each session."),
			field("Mythos hardened: "+state(v.Hardened), "Once Cthulhu Mythos exceeds SAN, every loss is halved for good."),
			field("Pulp: "+state(v.Pulp), "Twice the hit points, no major wounds, and Luck can always be spent, even to halve a SAN loss."),
		},
		Footer:  "The Keeper changes these with /campaign settings.",
		Summary: fmt.Sprintf("Optional rules: Luck spending %s, Mythos hardened %s, Pulp %s", state(v.LuckSpending), state(v.Hardened), state(v.Pulp)),
	}
}
