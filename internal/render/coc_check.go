package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func checkLayouts() []layout {
	return slices.Concat([]layout{
		cardOf(skillCheck), cardOf(luckBought), cardOf(hindered), cardOf(hinderedForKeeper),
		cardOf(opposedRoll), cardOf(opposedChallenge),
	}, woundLayouts(), dossierLayouts())
}

// extraDice returns "1 bonus die", "2 penalty dice" or nothing.
func extraDice(extra int) string {
	kind, n := "bonus", extra
	if extra < 0 {
		kind, n = "penalty", -extra
	}
	return when(n > 0, fmt.Sprintf("%d %s %s", n, kind, cmp.Or(when(n > 1, "dice"), "die")))
}

func formedTotals(p view.Percentile) string {
	totals := make([]string, len(p.Totals))
	for i, total := range p.Totals {
		totals[i] = strconv.Itoa(total)
	}
	return when(len(totals) > 0, "("+strings.Join(totals, ", ")+")")
}

// gradedLine returns "🎲 **42** against 27 (Hard, of 55) · 1 bonus die".
func gradedLine(g view.GradedRoll) string {
	against := fmt.Sprintf("🎲 **%d** against %d", g.Dice.Result, g.Target)
	if g.Needed > view.LevelRegular {
		against += fmt.Sprintf(" (%s, of %d)", g.Needed, g.Value)
	}
	return join(" · ", against, join(" ", extraDice(g.Dice.Extra), formedTotals(g.Dice)))
}

func gradedSummary(g view.GradedRoll) string {
	return fmt.Sprintf("%s (%d against %d)", g.Outcome(), g.Dice.Result, g.Target)
}

func gradedColor(g view.GradedRoll) int {
	switch {
	case g.Passed():
		return colorSafe
	case g.Level == view.LevelFumble:
		return colorMad
	}
	return colorUneasy
}

func rolledSkill(g view.GradedRoll) string { return escape(cmp.Or(g.Skill, "D100")) }

func skillCheck(v view.SkillCheck) card {
	g := v.Roll
	name := when(v.ForGroup, "Group ") + rolledSkill(g) + when(v.Pushed, ", pushed")
	rolled := join(" · ", gradedLine(g), when(v.Who.Name == "", rollerName(v.Who)))
	c := card{
		Heading: v.Who.Name, Title: name + ": " + g.Outcome(), Color: gradedColor(g),
		Body:    paragraphs(lines(quote(v.Reason), rolled), checkConsequence(v), secondChances(v)),
		Footer:  when(v.Ticked, "✓ Ticked for improvement"),
		Summary: join(" · ", fmt.Sprintf("%s rolled %s: %s", rollerName(v.Who), name, gradedSummary(g)), italic(v.Reason)),
	}
	if v.Reopened {
		c.Footer, c.Summary = "This roll stands, and the choice is open again.", c.Summary+" (shown again)"
	}
	if v.Pushed && !g.Passed() {
		c.Color = colorMad
	}
	ref := view.Ref{Investigator: v.Who.ID, Token: v.Token}
	var offered []chat.Button
	if v.CanPush {
		offered = append(offered, button("Push", chat.Danger, view.ActionPush, ref))
	}
	switch {
	case v.LuckCost > 0 && g.Passed():
		offered = append(offered, button("Spend Luck", chat.Plain, view.ActionSpendLuck, ref))
		c.Footer = join(" · ", c.Footer, fmt.Sprintf("Spend Luck: %d for %s", v.LuckCost, g.Level+1))
	case v.LuckCost > 0:
		offered = append(offered, button("Spend Luck", chat.Primary, view.ActionSpendLuck, ref))
	}
	for _, price := range v.Dearer {
		ref.N = int(price.Level)
		offered = append(offered, button(fmt.Sprintf("%d for %s", price.Cost, price.Level), chat.Plain, view.ActionSpendLuck, ref))
	}
	c.Rows = []chat.Row{buttons(offered...)}
	return c
}

func checkConsequence(v view.SkillCheck) string {
	g := v.Roll
	switch {
	case v.ForGroup && g.Passed():
		return "Even the unluckiest of you is spared. Fortune holds for everyone."
	case v.ForGroup:
		return "One person's bad luck is enough for all of you."
	case v.Pushed && !g.Passed():
		return "The gamble is lost. The Keeper says what it costs."
	case g.Level == view.LevelFumble:
		return "It goes wrong at once, and past mending."
	case g.Level >= view.LevelRegular && !g.Passed():
		return fmt.Sprintf("A %s success, where only %s would do.", g.Level, g.Needed)
	}
	return ""
}

func secondChances(v view.SkillCheck) string {
	return lines(
		when(v.CanPush, "**Push:** say how you try again. A second failure will be worse."),
		when(v.LuckCost > 0 && !v.Roll.Passed(), fmt.Sprintf("**Spend Luck:** %d of your %d makes it a success.", v.LuckCost, v.Luck)),
	)
}

func luckBought(v view.LuckBought) card {
	cost, g := v.Before-v.After, v.Roll
	return card{
		Heading: v.Who.Name, Title: rolledSkill(g) + ": " + g.Outcome() + ", by luck", Color: colorSafe,
		Body: lines(quote(v.Reason),
			fmt.Sprintf("🎲 %s against %d", shift(g.Dice.Result+cost, g.Dice.Result), g.Target),
			"Luck "+shift(v.Before, v.After)),
		Summary: fmt.Sprintf("%s spent %d Luck on %s: %s, Luck %s", bold(v.Who.Name), cost, rolledSkill(g), g.Outcome(), shift(v.Before, v.After)),
	}
}

func hindranceCauses(h view.Hindrance) string {
	causes := make([]string, len(h.Causes))
	for i, a := range h.Causes {
		causes[i] = bold(a.Name) + when(a.Hidden, " (hidden from the player)")
	}
	return fmt.Sprintf("%s's %s roll took a penalty die from %s.",
		bold(h.Who.Name), escape(cmp.Or(h.Skill, "D100")), strings.Join(causes, " and "))
}

func hindered(v view.Hindered) card {
	why := hindranceCauses(v.Hindrance)
	return card{
		Title: "It has a hold on you", Body: why, Summary: why, Color: colorWhisper,
		Footer: "It is already counted in the result. The table is not told.",
	}
}

func hinderedForKeeper(v view.HinderedForKeeper) card {
	why := hindranceCauses(v.Hindrance)
	made := join(" ", cmp.Or(extraDice(v.Dice.Extra), "it cancelled the bonus die"), formedTotals(v.Dice))
	return card{
		Title: "An unseen penalty die", Body: lines(why, fmt.Sprintf("🎲 **%d** · %s", v.Dice.Result, made)), Summary: why,
		Footer: "The table is shown only the result. /scene changes what is present.", Color: colorKeeper,
	}
}
