package render

import (
	"fmt"
	"slices"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailLayouts() []layout {
	return slices.Concat(
		trailStabilityLayouts(), trailAnchorLayouts(), trailAbilityLayouts(), trailHealthLayouts(),
		trailIllnessLayouts(), trailRecoveryLayouts(), trailRefreshLayouts(), trailSheetLayouts())
}

// The tops of the bands below Shaken and Hurt.
const (
	trailSecondBand = -6
	trailLastBand   = -12
)

// trailPool returns "8 → **3** of 8".
func trailPool(s view.TrailShift) string {
	return when(s.Before.Pool != s.After.Pool, number(s.Before.Pool)+" → ") +
		"**" + number(s.After.Pool) + "** of " + strconv.Itoa(s.After.Rating)
}

// trailMove returns "Stability 8 → **3** of 8", or "" for an ability that is not there.
func trailMove(s view.TrailShift) string {
	return when(s.Ability != "", escape(s.Ability)+" "+trailPool(s))
}

// trailGauge is an ability's field, with a bar and any change of rating.
func trailGauge(s view.TrailShift) chat.Field {
	if s.Ability == "" {
		return chat.Field{}
	}
	return inline(escape(s.Ability), lines(
		trailPool(s), bar(s.Before.Pool, s.After.Pool, max(s.Before.Rating, s.After.Rating)),
		when(s.Before.Rating != s.After.Rating, "Rating "+shift(s.Before.Rating, s.After.Rating))))
}

// trailSum returns "🎲 3 + 2 spent = **5** against Difficulty **4**", and why the Difficulty is higher.
func trailSum(r view.TrailRoll) string {
	sum := "🎲 **" + strconv.Itoa(r.Die) + "**"
	if r.Total() != r.Die {
		sum = fmt.Sprintf("🎲 %d%s%s = **%d**", r.Die, when(r.Spend > 0, fmt.Sprintf(" + %d spent", r.Spend)),
			when(r.Bonus > 0, fmt.Sprintf(" + %d from help", r.Bonus)), r.Total())
	}
	if r.Difficulty == 0 {
		return sum + "." + when(len(r.Penalties) > 0, " Difficulty "+trailPenalties(r)+".")
	}
	return sum + " against " + trailDifficulty(r) + "."
}

// trailDifficulty returns "Difficulty **6** (+1 for being Shaken)".
func trailDifficulty(r view.TrailRoll) string {
	return fmt.Sprintf("Difficulty **%d**", r.Difficulty) + when(len(r.Penalties) > 0, " (includes "+trailPenalties(r)+")")
}

func trailPenalties(r view.TrailRoll) string {
	words := map[view.TrailPenalty]string{
		view.TrailPenaltyShaken: "being Shaken", view.TrailPenaltyHurt: "being Hurt",
		view.TrailPenaltyNoPillars: "having no Pillars left", view.TrailPenaltyLowSanity: "Sanity 2 or less",
	}
	return joinEach(r.Penalties, ", ", func(p view.TrailPenalty) string { return "+1 for " + words[p] })
}

func trailVerdict(r view.TrailRoll, pass, fail string) (words string, color int) {
	if r.Passed {
		return pass, colorSafe
	}
	return fail, colorUneasy
}

// trailEased says that a gain has lifted a condition, if it has.
func trailEased(was, now view.TrailCondition) string {
	if was == now {
		return ""
	}
	return "No longer " + was.Title() + when(now != view.TrailSteady, ", though still "+now.Title()) + "."
}
