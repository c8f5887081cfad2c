package lore

// Bout is what one real-time entry of the bout table gives a player to act out.
type Bout struct {
	Onset []string
	// Deepening grows worse from first to last, and fills a ten-round bout.
	Deepening []string
	Last      []string
	Echoes    Echoes
}

// Echoes holds the lines that lead into an entry of the backstory.
type Echoes struct{ People, Locations, Possessions, Ideology string }

// Summary is what one summary entry of the bout table says.
type Summary struct {
	// Story tells how the investigator comes to, and ends in a question for the player.
	Story string
	// Echo leads into the entry of the backstory that the bout draws on.
	Echo string
}

// What is said when a table's lines and veils leave nothing else.
const (
	PlainPrompt = "It has hold of you. Show us how, in your own way."
	PlainStory  = "Hours have gone. Tell us how you come to, in your own way."
)

// RealTimeBout returns an entry of the real-time table, from 1.
func RealTimeBout(entry int) Bout {
	return [...]Bout{
		boutAmnesia, boutBodyFails, boutViolence, boutParanoia, boutMistakenFace,
		boutFaint, boutFlight, boutOutburst, boutTerror, boutCompulsion,
	}[entry-1]
}

// SummaryBout returns an entry of the summary table, from 1.
func SummaryBout(entry int) Summary { return summaries[entry-1] }

var summaries = [...]Summary{
	{
		Story: "You are sitting somewhere that you have never been, in somebody's coat. It fits. There is a name in the lining, and it means nothing to you. What is the first thing that comes back?",
		Echo:  "One face floats up, with no name attached:",
	},
	{
		Story: "You wake without a mark on you and with every pocket turned out. You have a dim idea that you stood quite still and let them. What do you reach for first?",
		Echo:  "If you had this with you, only a Luck roll has kept it:",
	},
	{
		Story: "Pain wakes you. Your knuckles are split, your ribs creak, and your money is all still there. Some of the bruises are a shape that you cannot account for. Which one do you hide?",
		Echo:  "You cannot let them see you like this:",
	},
	{
		Story: "Your arms ache as if from a day's labour. Around you, everything that could be broken has been, and it is very quiet. The Keeper knows what you did. What do you see that makes you afraid to ask?",
		Echo:  "You wonder what they would say, if they knew:",
	},
	{
		Story: "Your voice is gone and strangers are staring. For some hours you knew the one thing that stands between humanity and the dark, and you acted on it without measure. What did you do in its name?",
		Echo:  "It began with this:",
	},
	{
		Story: "Your shoes are ruined and there are tickets in your pocket that you do not remember buying. You had to see them; nothing else was real. Now you are at the door, or as near as you could get. What did you come to say?",
		Echo:  "You came for:",
	},
	{
		Story: "A high window, a narrow bed, a door with no handle on your side. Someone has been writing down what you said in the night, and has filled a good many pages. Which word is underlined?",
		Echo:  "They want to know whom they should send for:",
	},
	{
		Story: "The light is wrong for the hour, and the accents are wrong for the place. You have been travelling hard, always directly away. Where have you fetched up, and what did you pay your fare with?",
		Echo:  "You think that you were trying to get here:",
	},
	{
		Story: "You come to yourself in a hiding place prepared with terrible care. You know exactly what it is meant to keep out, though yesterday you would have laughed. What will the person who finds you see?",
		Echo:  "It will never feel safe here again:",
	},
	{
		Story: "You are exhausted, and more at peace than you have been for weeks. The evidence of how you spent the hours lies all around, and already you want to do it again. What do you tidy away first?",
		Echo:  "They must never find out:",
	},
}
