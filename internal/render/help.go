package render

import (
	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func helpLayouts() []layout { return []layout{cardOf(help)} }

func help(v view.Help) card {
	c := card{Heading: when(v.System != "", v.Campaign+" · "+v.System.Title()), Title: "Whisperer", Body: nextSteps(v), Color: colorWhisper}
	switch {
	case v.Topic != "":
		c.Title, c.Body = topicTitle(v.Topic), helpLines(v.Commands)
	case v.System == "" && !v.InDM:
		c.Rows = append(c.Rows, offer(view.OfferCampaign))
	case v.System != "" && !v.Keeper && !v.HasInvestigator:
		c.Rows = append(c.Rows, offer(view.OfferInvestigator))
	}
	var topics []chat.Choice
	for _, topic := range v.Topics {
		topics = append(topics, chat.Choice{Label: topicTitle(topic), Value: topic})
	}
	c.Rows = append(c.Rows, menu("All commands, by topic", view.HelpTopic, view.Ref{}, topics...))
	return c
}

func topicTitle(topic string) string {
	return map[string]string{
		"setup": "Setting up", "investigators": "Investigators", "madness": "Sanity and Stability", "secrets": "Whispers and secrets",
		"dice": "Checks and dice", "keeping": "Time and the Keeper's screen", "recovery": "Recovery", "ledger": "History and charts",
		"safety": "Care for the table",
	}[topic]
}

func helpLines(commands []view.HelpLine) string {
	var all []string
	for _, c := range commands {
		all = append(all, "`/"+c.Name+"` "+when(c.Keeper, "Keeper: ")+escape(c.Description)+when(c.System != "", " ("+c.System.Title()+")"))
	}
	if len(all) == 0 {
		return "Nothing here is for you to run: it is the Keeper's, or the other game's."
	}
	return lines(all...)
}

func nextSteps(v view.Help) string {
	const about = "I keep track of what the horror does to your investigators' minds, in Call of Cthulhu and Trail of Cthulhu."
	switch {
	case v.InDM:
		return paragraphs(about, "Games are played in a server's channels. Here, `/inbox` shows what you have been whispered, and `/roll` rolls dice.")
	case v.System == "":
		return paragraphs(about, "No campaign is played in this channel. **If you are the Keeper, pick your game below.**",
			"To try a roll first: `/sanity loss:1/1D6 san:60`.")
	case v.Keeper && v.System == view.CoC:
		return lines("You are the Keeper. Once the players have made their investigators:",
			"- `/session start` opens your screen, and `/party` shows it at any time.",
			"- `/call sanity loss:1/1D10` has everyone roll. Each bout sends you a DM with its controls.",
			"- `/whisper delusion` and `/whisper truth` DM a player, who cannot tell them apart.",
			"- `/phobia add` plants a fear in secret, and `/scene` makes it bite.",
			"- `/time new-day` moves the clock, and `/undo` takes back a mistake.")
	case v.Keeper:
		return lines("You are the Keeper. Once the players have made their investigators:",
			"- `/call stability loss:4` has everyone commit a spend and roll.",
			"- `/drive`, `/revelation` and `/whisper` turn the screw; `/party` shows where everyone stands.",
			"- `/session end` refreshes Stability, and `/adventure end` the rest.",
			"- `/undo` takes back a mistake.")
	case !v.HasInvestigator:
		return "**You need an investigator.** Make one below, or bring a sheet with `/investigator import`."
	case v.System == view.CoC:
		return lines("- `/sanity loss:1/1D6` when you see what you should not, or press **Roll** when the Keeper calls.",
			"- `/check` rolls a skill, and `/roll` any dice.",
			"- `/reality-check` when you doubt your senses.", playerSteps)
	}
	return lines("- `/stability loss:3 spend:1` when you see what you should not, or press **Roll** when the Keeper calls.",
		"- `/check` tests a general ability, and `/spend` buys more from a clue.", playerSteps)
}

const playerSteps = "- `/sheet` and `/inbox` are for your eyes only.\n- `/safety x` pauses play, and nobody sees who asked."
