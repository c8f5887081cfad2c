package render

import (
	"cmp"

	"whisperer/internal/rules/view"
)

func realityChecked(v view.RealityChecked) card {
	c := card{
		Heading: "Reality check · " + v.Who.Name, Color: colorWhisper,
		Summary: bold(v.Who.Name) + " " + v.Check.Verdict() + " a reality check",
	}
	const clear = "No delusion can take hold of you until you next lose SAN."
	var meaning string
	switch {
	case !v.Check.Passed():
		c.Title, meaning = "You cannot tell", "You look harder, and it is all still there. The doubt is worse than the thing itself."
		c.Fields, c.Summary = tollFields(v.Toll), c.Summary+" and "+tollSummary(v.Toll)
	case v.Truth == view.TruthDelusion:
		c.Title, meaning = "It was never there", "You make yourself look, and it thins away like breath on glass. "+clear
	case v.Truth == view.TruthReal:
		c.Title, meaning = "It is real", "You make yourself look, and wish that you had imagined it. "+clear
	default:
		c.Title, meaning = "You see clearly", "The Keeper will tell you what is really there. "+clear
	}
	c.Body = lines(quote(v.Whisper), sanityCheckLine(&v.Check, "SAN"), meaning)
	return c
}

func realityReport(v view.RealityReport) card {
	var meaning string
	switch passed := v.Check.Passed(); {
	case v.Truth == "" && passed:
		meaning = "It was a check on the scene. **Tell them what is really there.**"
	case v.Truth == "":
		meaning = "It was a check on the scene, and they have learnt nothing."
	case passed:
		meaning = "They now know that it was " + cmp.Or(when(v.Truth == view.TruthReal, "**real**."), "**a delusion**.")
	default:
		meaning = "It is " + cmp.Or(when(v.Truth == view.TruthReal, "**real**"), "**a delusion**") + ", and they still cannot tell."
	}
	cost := cmp.Or(when(v.Check.Passed(), "No delusions until they next lose SAN."), "They "+tollSummary(v.Toll)+".")
	title := escape(v.Who.Name) + " " + v.Check.Verdict() + " a reality check"
	return card{
		Heading: "Keeper only", Title: title, Color: colorKeeper, Summary: title + ". " + meaning,
		Body: lines(quote(v.Whisper), sanityCheckLine(&v.Check, "SAN"), meaning, cost),
	}
}
