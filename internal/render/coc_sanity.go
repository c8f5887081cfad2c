package render

import (
	"cmp"
	"fmt"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func sanityLayouts() []layout {
	return slices.Concat([]layout{
		cardOf(sanityRolled), cardOf(sanityTried), cardOf(sanitySpared), cardOf(sanityUnveiled),
		cardOf(luckOfferedAgain), cardOf(lossBoughtDown), cardOf(mythosFelt), cardOf(causeNote), cardOf(realityChecked), cardOf(realityReport),
	}, boutLayouts(), sanityPartyLayouts(), sanityRecoveryLayouts())
}

// involuntaryAct reminds the table what a failed roll costs besides SAN.
func involuntaryAct(c *view.SanityCheck) string {
	return when(c != nil && !c.Passed(),
		"*One involuntary act, the Keeper's pick: a cry, a lurch, something dropped, a blind blow, or freezing on the spot.*")
}

func lossHeadline(lost int) string {
	if lost == 0 {
		return " loses no SAN"
	}
	return fmt.Sprintf(" loses %d SAN", lost)
}

func sanityRolled(v view.SanityRolled) card {
	c := card{
		Heading: cmp.Or(when(v.Check == nil, "Sanity loss"), "Sanity roll"),
		Title:   escape(v.Who.Name) + lossHeadline(v.Toll.Lost),
		Body: lines(quote(join(" · ", v.Reason, v.Creature)), sanityCheckLine(v.Check, "SAN"), lossLines(v.Working),
			when(v.Toll.After > 0 && !v.Bare, involuntaryAct(v.Check))),
		Fields: tollFields(v.Toll), Color: tollColor(v.Toll),
	}
	roll := ""
	if v.Check != nil {
		roll = fmt.Sprintf("%s a Sanity roll (%d against %d)", v.Check.Verdict(), v.Check.Roll.Result, v.Check.Target)
		if !v.Check.Passed() && c.Color == colorSafe {
			c.Color = colorUneasy
		}
	}
	if v.Bare {
		c.Title = escape(v.Who.Name) + cmp.Or(when(v.Check.Passed(), " holds steady"), " falters")
		c.Footer = "No loss was named. Give one, such as loss:1/1D6, and the bot takes it from there."
	}
	c.Summary = join(": ", bold(v.Who.Name)+" "+join(" and ", roll, when(!v.Bare, tollSummary(v.Toll))), italic(v.Reason))
	if o := v.Offer; o != nil {
		c.Footer, c.Rows = luckOfferLine(*o), luckOfferRows(v.Who, *o)
	}
	return c
}

func sanityTried(v view.SanityTried) card {
	c := card{
		Heading: "Sanity roll", Title: fmt.Sprintf("Someone with SAN %d", v.Before), Color: colorSafe,
		Body:   lines(quote(v.Reason), sanityCheckLine(v.Check, "SAN"), lossLines(v.Working), involuntaryAct(v.Check)),
		Fields: []chat.Field{inline("SAN", sanBar(v.Before, v.After))},
		Footer: "No sheet was changed. With an investigator, the bot also follows the day's loss, insanity and bouts.",
	}
	if v.Working != nil {
		c.Title += lossHeadline(v.Working.Amount.Total)
	}
	if v.After < v.Before || v.Check != nil && !v.Check.Passed() {
		c.Color = colorUneasy
	}
	if v.After == 0 {
		c.Fields = append(c.Fields, field(fateWords(view.SanityToll{Fate: view.FatePermanent})))
	} else if v.Before-v.After >= 5 {
		c.Fields = append(c.Fields, field("Five or more at once", "Roll INT. A pass means temporary insanity."))
	}
	return c
}

func sanitySpared(v view.SanitySpared) card {
	c := card{Heading: "Sanity roll", Title: escape(v.Who.Name) + " loses no SAN", Color: colorQuiet}
	why := "Permanently insane: there is nothing left to lose."
	if v.Bout != 0 {
		why = "No SAN can be lost during a bout of madness, so nothing was rolled. If the horror is still there when the bout ends, roll again."
		c.Rows = []chat.Row{buttons(button("End bout", chat.Plain, view.ActionEndBout, view.Ref{Investigator: v.Who.ID, Token: v.Bout}))}
		c.Footer = "If the bout is already over in the story, the Keeper can end it here."
	}
	c.Body = lines(quote(v.Reason), why)
	c.Summary = bold(v.Who.Name) + " was spared a Sanity roll, being " + cmp.Or(when(v.Bout != 0, "in a bout"), "permanently insane")
	return c
}

func sanityUnveiled(v view.SanityUnveiled) card {
	return card{
		Heading: "Keeper only", Title: escape(v.Who.Name) + lossHeadline(v.Lost), Color: colorKeeper,
		Body: lines(lossLines(&v.Working),
			when(v.Creature != "", fmt.Sprintf("%s: **%d** lost so far, of %d at most.", bold(v.Creature), v.Tally, v.Cap))),
		Footer:  "The table saw only the total.",
		Summary: join(", for ", "The loss behind "+bold(v.Who.Name)+"'s roll was "+v.Working.Asked, bold(v.Creature)),
	}
}

func mythosFelt(v view.MythosFelt) card {
	c := card{
		Heading: v.Who.Name, Title: "A glimpse of the truth", Color: colorWhisper,
		Summary: bold(v.Who.Name) + cmp.Or(when(v.Belief > 0, " came to believe"), " became Mythos hardened"),
		Fields:  []chat.Field{hardenedField(v.Hardened)},
	}
	insight := ""
	if g := v.Gain; g != nil {
		insight = "For an instant you saw how the world really fits together, and part of you will not forget."
		if g.After < g.Before {
			c.Title, insight = "A correction", "The Keeper has ruled that your insanity was not the work of the Mythos."
		}
		c.Summary = bold(v.Who.Name) + "'s Cthulhu Mythos: " + shift(g.Before, g.After)
	}
	c.Body = lines(
		when(v.Belief > 0, fmt.Sprintf("All that you read was true. Believing it accounts for **%d** of the SAN that you have just lost.", v.Belief)),
		insight, mythosLine(v.Gain), when(v.Before != v.After, "SAN "+shift(v.Before, v.After)+"."))
	return c
}

func causeLine(c view.InsanityCause) string {
	if c.Mythos {
		return fmt.Sprintf("The Mythos: Cthulhu Mythos +%d.", c.Gain)
	}
	return "Not the Mythos: no Cthulhu Mythos is gained."
}

func causeButton(who view.Who, c view.InsanityCause) chat.Button {
	if c.Mythos {
		return button("Not Mythos", chat.Plain, view.ActionMythosCause, view.Ref{Investigator: who.ID, Token: c.Token})
	}
	return button("Mythos cause", chat.Plain, view.ActionMythosCause, view.Ref{Investigator: who.ID, Token: c.Token, N: 1})
}

func causeNote(v view.CauseNote) card {
	return card{
		Heading: "Keeper only", Title: escape(v.Who.Name) + "'s " + v.Cause.Insanity.String() + " insanity", Color: colorKeeper,
		Body: sanityStatusLines(v.Status), Fields: []chat.Field{field("Cause", causeLine(v.Cause))},
		Rows:    []chat.Row{buttons(causeButton(v.Who, v.Cause))},
		Summary: "The cause of " + bold(v.Who.Name) + "'s insanity. " + causeLine(v.Cause),
	}
}
