package render

import (
	"cmp"
	"fmt"
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func trailIllnessLayouts() []layout {
	return []layout{
		cardOf(trailIllnessDue), cardOf(trailIllnessWarning), cardOf(trailIllnessRecord), cardOf(trailIllnessNews),
		cardOf(trailIllnessPart), cardOf(trailTherapy), cardOf(trailCasebook),
	}
}

// trailScript is how an illness is played: in a line for a menu, by the Keeper
// and the other players if it is staged, and by its own player if it is open.
type trailScript struct{ gist, keeper, part, own string }

var trailScripts = map[string]trailScript{
	view.TrailDelusion: {
		"Some ordinary thing has never existed",
		"Choose one ordinary thing that they would miss. From now on it never existed, and the world agrees.",
		"One ordinary thing has never existed; the Keeper will say which. When they mention it, be puzzled, then gently concerned.",
		"You remember some ordinary thing that nobody else has heard of. Agree with the Keeper what it is, and keep looking for it.",
	},
	view.TrailHomicidal: {
		"One of their companions is a monster",
		"Use `/whisper delusion` to show them, a little at a time, that one companion is not human.",
		"They are about to suspect that one of you is not human. If it is you, be slightly wrong: eat nothing, blink late, stand too close.",
		"One of your companions has been replaced, and only you can tell. Agree with the table who it is, and how far this may go.",
	},
	view.TrailMegalomania: {
		"They hear every failure as a success",
		"Roll their tests with `visibility:keeper`, and tell them that each succeeds. Let the others see what really happened.",
		"They will hear their failures as triumphs. Never correct them. Congratulate them, and quietly clear up behind.",
		"You were spared because you were chosen. Narrate your failures as triumphs, and let the others deal with the wreckage.",
	},
	view.TrailMultiple: {
		"Under stress, someone else takes over",
		"Pick another player and a name. At the next bad moment, hand the investigator to them for a while, with no explanation.",
		"Under stress, someone else will look out of their eyes, and the Keeper may ask you to play that someone. The rest of you know the stranger well.",
		"Someone else came out of that place with you, and takes the wheel when you are frightened. Name them, and choose who plays them.",
	},
	view.TrailParanoia: {
		"The others seem to be plotting",
		"Send the others notes that say nothing. Pause when this player speaks, and ask whether they are quite sure.",
		"Look as if you are all in on something. Trade glances, code words and messages that mean nothing, and change the subject when asked.",
		"They all know more than they say. Collect the evidence: the glances, the pauses, the word that keeps coming up.",
	},
	view.TrailAmnesia: {
		"Everyone recalls a thing that they do not",
		"Invent something that they did or suffered. Everyone else remembers it well.",
		"Something happened that you all remember and they do not; the Keeper will say what. Mention it in passing, as old news.",
		"There is a hole in your past, and the others keep stepping round it. Let them tell you what you did.",
	},
	view.TrailObsession: {
		gist: "4 pool points serve only the obsession",
		own:  "One thing matters now. Agree with the Keeper what it is, and choose 4 pool points that you will spend on nothing else.",
	},
	view.TrailPhobia: {
		gist: "Something from the incident now terrifies them",
		own:  "Some detail of that moment has become the whole of it. When it may be near, the Keeper will call for Sense Trouble, and you will hope to fail.",
	},
	view.TrailShellShock: {
		gist: "Reminders freeze them, then leave them Shaken",
		own:  "Part of you is still there. When something reminds you, test with `/stability reminder:true`: a failure means 15 minutes frozen and a day Shaken.",
	},
}

func trailIllnessDue(v view.TrailIllnessDue) card {
	ref := func(verdict view.TrailVerdict) view.Ref {
		return view.Ref{Investigator: v.Who.ID, Token: v.Token, N: int(verdict)}
	}
	var staged, open []chat.Choice
	for _, o := range v.Options {
		detail := when(len(o.Crosses) > 0, "⚠ Crosses a line or veil. ") + trailScripts[o.Name].gist
		open = append(open, chat.Choice{Label: o.Name + " (open)", Value: o.Name, Detail: detail})
		if o.Staged {
			staged = append(staged, chat.Choice{Label: o.Name, Value: o.Name, Detail: detail})
		}
	}
	cause, usual := "The Mythos did this: pick an illness, or roll one.", button("Roll an illness", chat.Primary, view.ActionTrailIllness, ref(view.TrailRollIllness))
	if !v.Mythos {
		cause, usual = "The cause was of this world, which usually means shell shock.", button("Shell shock", chat.Primary, view.ActionTrailIllness, ref(view.TrailGiveShellShock))
	}
	return card{
		Title: escape(v.Who.Name) + " is due a mental illness", Color: colorKeeper,
		Body: cause + "\n\n**Staged:** the other players are sent their part, and this one is told nothing.\n**Open:** only this player is told, and plays it themselves.",
		Rows: []chat.Row{
			buttons(usual, button("Waive it", chat.Plain, view.ActionTrailIllness, ref(view.TrailWaiveIllness))),
			menu("Stage an illness", view.ActionTrailIllness, ref(view.TrailPickIllness), staged...),
			menu("Give an open illness", view.ActionTrailIllness, ref(view.TrailPickOpenIllness), open...),
		},
		Footer: "To add particulars, or an illness of your own, use /illness add.",
	}
}

func trailIllnessWarning(v view.TrailIllnessWarning) card {
	return card{
		Title: escape(v.Option.Name) + " may cross a line or veil", Color: colorUneasy,
		Body: "Someone at your table has ruled out " + bold(strings.Join(v.Option.Crosses, ", ")) + ". Nothing has been given, so you can choose another.",
		Rows: []chat.Row{buttons(button("Give it anyway", chat.Danger, view.ActionTrailIllnessAnyway, view.Ref{Investigator: v.Who.ID, Token: v.Token, N: v.N}))},
	}
}

func trailProgress(l view.TrailIllnessLine) string {
	return fmt.Sprintf("%d of 3 treatments passed, %d of 3 calm adventures", l.Passes, l.Calm)
}

func trailIllnessLine(l view.TrailIllnessLine) string {
	state := when(l.Passes > 0 || l.Calm > 0, trailProgress(l))
	switch {
	case l.Cured:
		state = "cured, until the next illness"
	case l.Ready:
		state = "treatment complete: the Keeper can `/illness remove` it"
	}
	return join(" · ", bold(l.Name)+when(l.Staged, " (staged)"), italic(l.Detail), state)
}

func trailIllnessRecord(v view.TrailIllnessRecord) card {
	who, ill := escape(v.Who.Name), v.Illness
	c := card{Title: who + ": " + escape(ill.Name), Color: colorKeeper}
	switch {
	case v.Who.Player == "":
	case ill.Staged:
		c.Footer = "Staged. Any other players are told; this one is told nothing."
	default:
		c.Footer = "Open. Only this player is told."
	}
	switch v.Event {
	case view.TrailIllnessWaived:
		return card{Title: who + " is spared an illness", Body: "Nobody else is told.", Color: colorKeeper}
	case view.TrailIllnessTreated:
		c.Title, c.Footer = c.Title+", treatment "+v.Roll.Outcome(), ""
		c.Body = lines(trailSum(v.Roll), "So far: "+trailProgress(ill)+".", when(ill.Ready, "That completes it. `/illness remove` declares the cure."))
	case view.TrailIllnessEnded:
		c.Title += " ends"
		c.Body = cmp.Or(when(ill.Cured, "Cured, though any new illness will bring it back."), "Struck from the record.")
	default:
		c.Title += when(v.Event == view.TrailIllnessRelapsed, " returns")
		script := trailScripts[ill.Name]
		c.Body = paragraphs(quote(ill.Detail), cmp.Or(when(ill.Staged, script.keeper), when(script.gist != "", script.gist+".")),
			when(ill.Staged && ill.Detail == "", "To send the others the particulars, repeat it with `/illness add` and a `detail`."))
	}
	return c
}

func trailIllnessNews(v view.TrailIllnessNews) card {
	c := card{Heading: v.Who.Name, Title: escape(v.Illness.Name), Color: colorWhisper}
	switch v.Event {
	case view.TrailIllnessTreated:
		c.Body = cmp.Or(when(v.Illness.Passes > 0, "The long hours of talk are helping."), "The treatment has come to nothing, and must start again.") +
			" So far: " + trailProgress(v.Illness) + "."
	case view.TrailIllnessEnded:
		c.Title, c.Body = c.Title+" ends", "One morning you notice that it has let go of you."
	default:
		c.Title += when(v.Event == view.TrailIllnessRelapsed, " returns")
		c.Body = paragraphs(quote(v.Illness.Detail), cmp.Or(trailScripts[v.Illness.Name].own, "It is yours to play. Agree with the Keeper how it shows."))
		c.Footer = "It stays when your Stability comes back. Only you and the Keeper are told."
	}
	c.Summary = bold(v.Who.Name) + ": " + c.Title + when(v.Event == view.TrailIllnessTreated, ", treated")
	return c
}

func trailIllnessPart(v view.TrailIllnessPart) card {
	c := card{
		Heading: "Your part", Title: escape(v.Who.Name) + ": " + escape(v.Illness), Color: colorWhisper,
		Body:   paragraphs(cmp.Or(trailScripts[v.Illness].part, "The signs are plain to everyone but them. Play along, and follow the Keeper's lead."), quote(v.Detail)),
		Footer: "Their player has not been told. Keep it that way, and stop if it stops being fun for them.",
	}
	if v.Over {
		c.Title, c.Body, c.Footer = c.Title+" is no longer staged", "You can drop the act.", ""
	}
	return c
}

func trailTherapy(v view.TrailTherapy) card {
	verdict, _ := trailVerdict(v.Roll, "makes progress with", "makes no progress with")
	return card{
		Heading: "Treatment", Title: escape(v.Who.Name) + " " + verdict + " " + escape(v.Patient.Name), Color: colorWhisper,
		Body: trailSum(v.Roll), Fields: []chat.Field{trailGauge(v.Pool)},
	}
}

func trailCasebook(v view.TrailCasebook) card {
	c := card{Title: "Mental illnesses", Color: colorKeeper, Body: when(len(v.Cases) == 0, "Nobody has one, so far.")}
	for _, one := range v.Cases {
		c.Fields = append(c.Fields, field(escape(one.Who.Name), lines(joinEach(one.Illnesses, "\n", trailIllnessLine), trailDue(one.Due))))
	}
	return c
}

func trailDue(n int) string {
	return when(n > 0, "⚠ An illness is due: choose it from `/illness list`, or with `/illness add`.")
}
