package render

import (
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func whisperLayouts() []layout {
	return []layout{cardOf(whisper), cardOf(whisperRecord), cardOf(whisperHeld), cardOf(whisperIdeas), formOf(whisperForm)}
}

func whisper(v view.Whisper) card {
	c := card{
		Title: "Only " + escape(v.Who.Name) + " notices", Body: escape(v.Text), Color: colorWhisper,
		Footer:  "No one else has been told. Share it or not, as you choose.",
		Summary: "A whisper to " + bold(v.Who.Name) + ": " + escape(v.Text),
	}
	if v.Checkable {
		c.Footer += " Doubting it is a Sanity roll, and a failure costs 1 SAN."
		c.Rows = []chat.Row{buttons(button("Is this real?", chat.Plain, view.ActionIsThisReal, view.Ref{Investigator: v.Who.ID, Token: v.Token}))}
	}
	return c
}

func whisperRecord(v view.WhisperRecord) card {
	what := "A delusion"
	if v.Real {
		what = "A truth"
	}
	return card{
		Title: what + " for " + escape(v.Who.Name), Body: quote(v.Text), Color: colorKeeper,
		Footer:  "On its way to their player, who cannot tell a truth from a delusion.",
		Summary: what + " for " + bold(v.Who.Name) + ": " + escape(clip(v.Text, 40)),
	}
}

func whisperHeld(v view.WhisperHeld) card {
	return card{
		Title: "Not sent to " + escape(v.Who.Name) + " yet", Color: colorUneasy,
		Body: paragraphs(quote(v.Text), misfitSentence(v.Who, v.Misfit), crossedSentence(v.Crossed)),
		Rows: []chat.Row{buttons(button("Send anyway", chat.Danger, view.ActionWhisperAnyway, view.Ref{Investigator: v.Who.ID, Token: v.Token}))},
	}
}

func misfitSentence(who view.Who, why view.Misfit) string {
	reason := map[view.Misfit]string{
		view.MisfitSane:   " is sane, and delusions come only with underlying insanity.",
		view.MisfitBout:   " is in a bout. Delusions begin once it is over.",
		view.MisfitImmune: " passed a reality check, and is immune to delusions until they next lose SAN.",
		view.MisfitDead:   " is dead.",
		view.MisfitLost:   " is permanently insane, and past telling what is real.",
	}[why]
	return when(reason != "", bold(who.Name)+reason)
}

func whisperIdeas(v view.WhisperIdeas) card {
	ref := view.Ref{Investigator: v.Who.ID}
	if v.Misfit != "" {
		ref.N = view.WhisperWarned
	}
	return card{
		Title: "What might " + escape(v.Who.Name) + " perceive?", Color: colorKeeper,
		Body: paragraphs(
			when(v.Misfit != "", misfitSentence(v.Who, v.Misfit)+" You may send one anyway."),
			delusionIdeasText(v.Ideas),
			when(len(v.Ideas) == 0, "Every suggestion crosses a line or a veil. Give `/whisper delusion` a `text` of your own.")),
		Footer: "You can edit one before it goes. Send true twins now and then, or every whisper will be known for a lie.",
		Rows:   append(delusionIdeaMenus(ref, v.Ideas), buttons(moreDelusionsButton(v.Who))),
	}
}

// delusionIdeasText numbers suggestions as delusionIdeaMenus does.
func delusionIdeasText(ideas []view.DelusionIdea) string {
	var all []string
	for i, idea := range ideas {
		all = append(all, lines("**"+strconv.Itoa(i+1)+" · "+idea.Source+"** "+escape(idea.Text), "*True twin:* "+escape(idea.Twin)))
	}
	return paragraphs(all...)
}

// delusionIdeaMenus makes two rows, which open a suggestion or its twin for
// editing and sending. The ref names the investigator.
func delusionIdeaMenus(ref view.Ref, ideas []view.DelusionIdea) []chat.Row {
	var delusions, twins []chat.Choice
	for i, idea := range ideas {
		delusions = append(delusions, idChoice(idea.ID, "Delusion "+strconv.Itoa(i+1), idea.Text))
		twins = append(twins, idChoice(idea.ID, "True twin "+strconv.Itoa(i+1), idea.Twin))
	}
	return []chat.Row{
		menu("Whisper a delusion…", view.ActionPickDelusion, ref, delusions...),
		menu("Whisper something true…", view.ActionPickTwin, ref, twins...),
	}
}

func moreDelusionsButton(who view.Who) chat.Button {
	return button("Other ideas", chat.Plain, view.ActionMoreDelusions, view.Ref{Investigator: who.ID})
}

func whisperForm(v view.WhisperForm) chat.Form {
	title := "A delusion for "
	if v.Action == view.ActionPickTwin {
		title = "A truth for "
	}
	return chat.Form{
		Title: title + v.Who.Name, Control: control(v.Action, v.Ref),
		Inputs: []chat.Input{{Name: "text", Label: "What they perceive", Value: v.Text, Required: true, Paragraph: true, Max: v.MaxText}},
	}
}
