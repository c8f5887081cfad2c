package render

import (
	"fmt"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

// fullSAN is the length of every SAN bar, so that one does not betray a maximum.
const fullSAN = 99

// sanityCheckLine returns "**73** against SAN 60: **failed**", or "" for no roll.
func sanityCheckLine(c *view.SanityCheck, against string) string {
	if c == nil {
		return ""
	}
	bonus := ""
	if totals := c.Roll.Totals; len(totals) > 1 {
		bonus = fmt.Sprintf(" (bonus die: %d or %d)", totals[0], totals[1])
	}
	return fmt.Sprintf("🎲 **%d**%s against %s %d: **%s**", c.Roll.Result, bonus, against, c.Target, c.Verdict())
}

// sanityDice returns "1D6 → [4] = **4**", or "**1**" where there were no dice.
func sanityDice(a view.RolledAmount) string {
	total := "**" + strconv.Itoa(a.Total) + "**"
	switch a.Working {
	case "":
		return total
	case "[" + strconv.Itoa(a.Total) + "]":
		return a.Dice + " → " + total
	}
	return a.Dice + " → " + escape(a.Working) + " = " + total
}

// lossLines shows how the dice became the loss.
func lossLines(w *view.LossWorking) string {
	if w == nil {
		return ""
	}
	rolled := sanityDice(w.Amount)
	if w.Amount.Working == "" && w.Amount.Dice != strconv.Itoa(w.Amount.Total) {
		rolled = "the most that " + w.Amount.Dice + " can give, " + rolled
	}
	return lines(
		"Loss"+when(w.Asked != w.Amount.Dice, " "+w.Asked)+": "+rolled,
		when(w.Steeled, "Hardened to such sights: nothing is lost."),
		when(w.Halved, "Mythos hardened: the loss is halved."),
		when(w.Spared > 0, fmt.Sprintf("Getting used to the awfulness takes %d off.", w.Spared)),
		when(w.Belief > 0, fmt.Sprintf("It was all true. Believing it costs %d more.", w.Belief)),
	)
}

func sanBar(before, after int) string {
	return bar(before, after, fullSAN) + " " + shift(before, after)
}

// tollFields shows SAN and the day's loss side by side, and then what they mean.
func tollFields(t view.SanityToll) []chat.Field {
	today := fmt.Sprintf("**%d** of %d", t.LostToday, t.Threshold)
	if left := t.Threshold - t.LostToday; t.Lost > 0 && left > 0 && t.After > 0 && t.Fate != view.FateRelapse {
		today += fmt.Sprintf(", %d short of breaking point", left)
	}
	title, meaning := fateWords(t)
	return []chat.Field{
		inline("SAN", sanBar(t.Before, t.After)),
		inline("Lost today", today),
		field(title, meaning),
		field("A glimpse of the truth", mythosLine(t.Mythos)),
		hardenedField(t.Hardened),
	}
}

func hardenedField(newly bool) chat.Field {
	return field("Mythos hardened", when(newly, "There is now more of the Mythos in this mind than there is sanity. From here on, every loss is halved."))
}

func fateWords(t view.SanityToll) (title, meaning string) {
	understanding := sanityCheckLine(t.INT, "INT")
	switch t.Fate {
	case view.FateRepressed:
		return "The mind looks away", lines(understanding, "Five or more at once, but it was not understood. The memory is buried, and reason holds.")
	case view.FateNoINT:
		return "An INT roll is owed", "Five or more at once, and the sheet has no INT. Add it with `/investigator set` and roll it with `/check`. " +
			"On a pass, the Keeper runs `/bout start` with `insanity:temporary`."
	case view.FateTemporary:
		return "Temporary insanity", lines(understanding,
			"Five or more at once, and understood all too well. Insane for **"+count(t.Hours, "hour")+"**, beginning with a bout of madness.")
	case view.FateIndefinite:
		return "Indefinite insanity", "A fifth of the SAN that the day began with is gone. The insanity begins with a bout of madness, and only care and time will end it."
	case view.FatePermanent:
		return "Permanent insanity", "The last light goes out. Whatever looks through these eyes now belongs to the Keeper."
	case view.FateRelapse:
		return "The madness returns", "For someone already insane, any loss brings another bout."
	}
	return "", ""
}

func mythosLine(g *view.MythosGain) string {
	if g == nil {
		return ""
	}
	return fmt.Sprintf("Cthulhu Mythos %s (%+d). Maximum SAN is now **%d**.", shift(g.Before, g.After), g.After-g.Before, g.SANMax)
}

func tollColor(t view.SanityToll) int {
	switch t.Fate {
	case view.FatePermanent:
		return colorVoid
	case view.FateTemporary, view.FateIndefinite, view.FateRelapse:
		return colorMad
	}
	if t.Lost > 0 {
		return colorUneasy
	}
	return colorSafe
}

// tollSummary returns "lost 6 SAN (60 → **54**), temporary insanity".
func tollSummary(t view.SanityToll) string {
	if t.Lost == 0 && t.Before == t.After {
		return "lost no SAN"
	}
	return join(", ", fmt.Sprintf("lost %d SAN (%s)", t.Lost, shift(t.Before, t.After)), t.Fate.Label())
}

// insanityLine says in a few words where an investigator's reason stands.
func insanityLine(s view.SanityStatus) string {
	var state string
	switch s.Insanity {
	case view.NoInsanity:
		state = when(s.Bout == nil, "Sane")
	case view.TemporaryInsanity:
		state = "**Temporary insanity**, " + count(s.HoursLeft, "hour") + " left"
	case view.IndefiniteInsanity:
		state = "**Indefinite insanity**"
	case view.PermanentInsanity:
		state = "**Permanent insanity**"
	}
	switch b := s.Bout; {
	case b == nil:
		return state
	case b.Hours > 0:
		return join(" · ", state, "**In a bout** of "+count(b.Hours, "hour"))
	default:
		return join(" · ", state, fmt.Sprintf("**In a bout**, round %d of %d", b.Round, b.Rounds))
	}
}

// sanityStatusLines words an investigator's Sanity for a sheet or a screen.
func sanityStatusLines(s view.SanityStatus) string {
	return lines(
		fmt.Sprintf("%s SAN **%d** of %d · lost today %d of %d", bar(s.SAN, s.SAN, fullSAN), s.SAN, s.Max, s.LostToday, s.Threshold),
		join(" · ", insanityLine(s), when(s.Mythos > 0, fmt.Sprintf("Cthulhu Mythos %d", s.Mythos)),
			when(s.Hardened, "Mythos hardened"), when(s.Sceptic, "does not believe")),
	)
}
