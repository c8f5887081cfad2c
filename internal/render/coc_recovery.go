package render

import (
	"cmp"
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func sanityRecoveryLayouts() []layout {
	return []layout{
		cardOf(tomeRead), cardOf(beliefChosen), cardOf(sanityAwarded), cardOf(remedyTried), cardOf(afflictionUnlearnt),
		cardOf(backstorySoured), cardOf(keyConnectionOpen), cardOf(developed), cardOf(developedUnseen), cardOf(talentChanged),
		cardOf(luckRecoveryOffered), cardOf(luckRecovered),
	}
}

func tomeRead(v view.TomeRead) card {
	heading, verb := "Initial reading", " reads "
	if v.Study > 0 {
		heading, verb = "Full study"+when(v.Study > 1, fmt.Sprintf(" number %d", v.Study)), " studies "
	}
	c := card{
		Heading: join(" · ", heading, when(v.Weeks > 0, count(v.Weeks, "week"))),
		Title:   escape(v.Who.Name) + verb + escape(v.Title), Color: tollColor(v.Toll),
		Body:   lines(lossLines(v.Working), when(v.Outgrown, "The book has little left to teach: it gives only its initial gain.")),
		Fields: append(tollFields(v.Toll), field("What the book teaches", mythosLine(&v.Gain))),
	}
	c.Summary = fmt.Sprintf("%s: Cthulhu Mythos %s, %s", c.Title, shift(v.Gain.Before, v.Gain.After), tollSummary(v.Toll))
	if v.Working == nil {
		c.Body = lines("Fascinating nonsense, of course. No SAN is lost by a reader who does not believe.", c.Body)
		c.Footer = "To believe, by choice or on meeting the Mythos, costs as much SAN as they have Cthulhu Mythos."
		c.Rows = []chat.Row{believeButton(v.Who)}
	}
	return c
}

func believeButton(who view.Who) chat.Row {
	return buttons(button("Believe", chat.Danger, view.ActionBelieve, view.Ref{Investigator: who.ID}))
}

func beliefChosen(v view.BeliefChosen) card {
	return card{
		Heading: "Belief", Title: escape(v.Who.Name) + lossHeadline(v.Toll.Lost), Color: tollColor(v.Toll), Fields: tollFields(v.Toll),
		Body:    "It is all true. Every page ever read comes back at once, and means what it says.",
		Summary: bold(v.Who.Name) + " chose to believe and " + tollSummary(v.Toll),
	}
}

func sanityGainLines(g view.SanityGain) string {
	return lines("Gain: "+sanityDice(g.Amount)+when(g.After-g.Before < g.Amount.Total, ", up to maximum SAN"), "SAN "+sanBar(g.Before, g.After))
}

func sanityGainSummary(g view.SanityGain) string {
	return fmt.Sprintf("regained %d SAN (%s)", g.After-g.Before, shift(g.Before, g.After))
}

func sanityAwarded(v view.SanityAwarded) card {
	return card{
		Heading: "The Keeper's award", Title: fmt.Sprintf("%s regains %d SAN", escape(v.Who.Name), v.Gain.After-v.Gain.Before), Color: colorSafe,
		Body:    lines(quote(v.Reason), sanityGainLines(v.Gain)),
		Summary: join(": ", bold(v.Who.Name)+" "+sanityGainSummary(v.Gain), italic(v.Reason)),
	}
}

// remedyWords returns a remedy's name, and what its roll is made against.
func remedyWords(r view.SanityRemedy) (name, against string) {
	switch r {
	case view.RemedyPrivateCare:
		return "A month of private care", "a chance of"
	case view.RemedyInstitution:
		return "A month in an institution", "a chance of"
	case view.RemedySelfHelp:
		return "Self-help", "SAN"
	}
	return "A month of psychotherapy", "Psychoanalysis"
}

func remedyTried(v view.RemedyTried) card {
	name, against := remedyWords(v.Remedy)
	c := card{Heading: name + when(v.Key, " · key connection"), Title: escape(v.Who.Name) + " is no better", Color: colorQuiet}
	change, outcome := "", "no change"
	switch {
	case v.Gain != nil:
		change, outcome = sanityGainLines(*v.Gain), sanityGainSummary(*v.Gain)
		c.Title, c.Color = fmt.Sprintf("%s regains %d SAN", escape(v.Who.Name), v.Gain.After-v.Gain.Before), colorSafe
	case v.Toll != nil:
		change, outcome = lines(lossLines(v.Working), "SAN "+sanBar(v.Toll.Before, v.Toll.After)), tollSummary(*v.Toll)
		c.Title, c.Color = escape(v.Who.Name)+lossHeadline(v.Toll.Lost), tollColor(*v.Toll)
		c.Fields = []chat.Field{field(fateWords(*v.Toll))}
	case v.Cured:
		c.Title, c.Color, outcome = escape(v.Who.Name)+" breaks free", colorSafe, ""
	}
	first, second := sanityCheckLine(v.Patient, "SAN"), change
	if v.Gain != nil {
		first, second = second, first
	}
	c.Body = lines(quote(clip(v.With, mostEchoed)), sanityCheckLine(v.Check, against), first, second, remedyMeaning(v))
	c.Summary = name + " for " + bold(v.Who.Name) + ": " + join(", ", outcome, when(v.Cured, "cured"))
	return c
}

func remedyMeaning(v view.RemedyTried) string {
	switch {
	case v.Check == nil:
		return "After last month's setback, this one is spent regaining lost ground. Nothing is rolled."
	case v.Cured && v.Remedy == view.RemedyUnlearning:
		return "The phobia or mania has lost its hold."
	case v.Cured:
		return "**The indefinite insanity is over.**"
	case v.Remedy == view.RemedySelfHelp && v.Toll != nil:
		return "It goes badly, and will never be quite the same. The Keeper rewrites the entry." + when(v.Key, " **The key connection is lost.**")
	case v.Check.Level == view.LevelFumble && (v.Remedy == view.RemedyTherapy || v.Remedy == view.RemedyUnlearning):
		return "A door was opened that should have stayed shut. This analyst can do no more for them."
	case v.Check.Level == view.LevelFumble:
		return "A serious setback. The next month of care will be wasted."
	case v.Gain != nil && v.Patient != nil:
		return "The indefinite insanity goes on."
	}
	return ""
}

func afflictionUnlearnt(v view.AfflictionUnlearnt) card {
	return card{Text: bold(v.Who.Name) + " is free of a " + string(v.Affliction.Kind) + ": " + bold(v.Affliction.Name) + "."}
}

func backstorySoured(v view.BackstorySoured) card {
	return card{
		Heading: "Keeper only", Title: "Something has soured for " + escape(v.Who.Name), Color: colorKeeper,
		Body: lines(v.Entry.Category.Title()+":", quote(v.Entry.Text),
			when(v.Entry.Key, "It is no longer their key connection."), "Rewrite it to show what happened."),
		Rows: []chat.Row{buttons(button("Corrupt backstory", chat.Primary, view.ActionCorruptBackstory, view.Ref{Investigator: v.Who.ID}))},
	}
}

func keyConnectionOpen(v view.KeyConnectionOpen) card {
	return card{
		Title: escape(v.Who.Name) + " may name a new key connection", Color: colorWhisper,
		Body: "Something is worth holding on to again. Name it with `/backstory add` and `key:true`.",
	}
}

func developmentLine(g view.ScoreGain) string {
	if g.After == g.Before {
		return fmt.Sprintf("%s stays at %d (rolled %d)", escape(g.Name), g.After, g.Roll)
	}
	return fmt.Sprintf("%s %s (rolled %d)", escape(g.Name), shift(g.Before, g.After), g.Roll)
}

func developed(v view.Developed) card {
	var skills, mastery, gains []string
	for _, g := range v.Skills {
		skills = append(skills, developmentLine(g))
		gains = append(gains, when(g.After > g.Before, escape(g.Name)+" "+shift(g.Before, g.After)))
	}
	for _, g := range v.Mastery {
		mastery, gains = append(mastery, sanityGainLines(g)), append(gains, sanityGainSummary(g))
	}
	c := card{
		Heading: "Development phase", Title: escape(v.Who.Name), Color: colorSafe,
		Body:   lines(cmp.Or(lines(skills...), "No skill was ticked."), when(v.Cured, "**The indefinite insanity is over.**")),
		Fields: []chat.Field{field("The confidence of a master", lines(mastery...))},
		Footer: "Old horrors fade a little. There is time for /recover self-help, and to revise the backstory.",
	}
	if g := v.Luck; g != nil {
		c.Body, gains = lines(c.Body, developmentLine(*g)), append(gains, when(g.After > g.Before, "Luck "+shift(g.Before, g.After)))
	}
	c.Summary = join(": ", "Development for "+bold(v.Who.Name), join(", ", append(gains, when(v.Cured, "cured"))...))
	return c
}

func developedUnseen(v view.DevelopedUnseen) card {
	c := developed(view.Developed{Who: v.Who, Skills: v.Skills, Mastery: v.Mastery})
	c.Color, c.Footer = colorWhisper, "Hidden rolls earned these ticks, so the table is not told."
	return c
}

func luckRecoveryOffered(v view.LuckRecoveryOffered) card {
	return card{
		Text: "Each investigator may roll once to recover Luck. The Keeper's press rolls for all who have not.", Summary: "Luck could be recovered",
		Rows: []chat.Row{buttons(button("Recover Luck", chat.Primary, view.ActionRecoverLuck, view.Ref{N: v.Session}))},
	}
}

func luckRecovered(v view.LuckRecovered) card {
	return card{Text: bold(v.Who.Name) + ": " + developmentLine(v.Gain) + "."}
}

func talentChanged(v view.TalentChanged) card {
	return card{Text: bold(v.Who.Name) + cmp.Or(when(v.Removed, " no longer has"), " has") + " the " + bold(v.Talent) + " talent."}
}
