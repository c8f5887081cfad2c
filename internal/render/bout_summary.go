package render

import "whisperer/internal/rules/view"

// boutSummary is all that one summary entry of the bout table says.
type boutSummary struct {
	title string
	// rule is what the entry does, in a line.
	rule string
	// story tells how the investigator comes to, and ends in a question for the player.
	story string
	// echo leads into the entry of the backstory that the bout draws on.
	echo string
}

// boutSummaries is the summary bout table, from entry 1.
var boutSummaries = [view.BoutEntries]boutSummary{
	{
		title: "Nobody, nowhere",
		rule:  "Comes to in a strange place with no idea who they are. Memory returns slowly.",
		story: "You are sitting somewhere that you have never been, in somebody's coat. It fits. There is a name in the lining, and it means nothing to you. What is the first thing that comes back?",
		echo:  "One face floats up, with no name attached:",
	},
	{
		title: "Robbed",
		rule:  "Unhurt, but their valuables are gone. A Luck roll keeps a treasured possession that they carried.",
		story: "You wake without a mark on you and with every pocket turned out. You have a dim idea that you stood quite still and let them. What do you reach for first?",
		echo:  "If you had this with you, only a Luck roll has kept it:",
	},
	{
		title: "Battered",
		rule:  "Hit points are halved, with no major wound. Nothing is stolen.",
		story: "Pain wakes you. Your knuckles are split, your ribs creak, and your money is all still there. Some of the bruises are a shape that you cannot account for. Which one do you hide?",
		echo:  "You cannot let them see you like this:",
	},
	{
		title: "Wreckage",
		rule:  "Has been violent. The Keeper says what, or who, was harmed.",
		story: "Your arms ache as if from a day's labour. Around you, everything that could be broken has been, and it is very quiet. The Keeper knows what you did. What do you see that makes you afraid to ask?",
		echo:  "You wonder what they would say, if they knew:",
	},
	{
		title: "Zealot",
		rule:  "Has taken one of their beliefs to its wildest extreme.",
		story: "Your voice is gone and strangers are staring. For some hours you knew the one thing that stands between humanity and the dark, and you acted on it without measure. What did you do in its name?",
		echo:  "It began with this:",
	},
	{
		title: "Pilgrimage",
		rule:  "Has gone to any length to reach a significant person, which may take longer still.",
		story: "Your shoes are ruined and there are tickets in your pocket that you do not remember buying. You had to see them; nothing else was real. Now you are at the door, or as near as you could get. What did you come to say?",
		echo:  "You came for:",
	},
	{
		title: "Under lock and key",
		rule:  "Wakes in a hospital ward or a police cell.",
		story: "A high window, a narrow bed, a door with no handle on your side. Someone has been writing down what you said in the night, and has filled a good many pages. Which word is underlined?",
		echo:  "They want to know whom they should send for:",
	},
	{
		title: "Far away",
		rule:  "Has fled, and comes to a long way off.",
		story: "The light is wrong for the hour, and the accents are wrong for the place. You have been travelling hard, always directly away. Where have you fetched up, and what did you pay your fare with?",
		echo:  "You think that you were trying to get here:",
	},
	{
		title: "In hiding",
		rule:  "Gains a phobia, and has gone to great lengths to hide from its object.",
		story: "You come to yourself in a hiding place prepared with terrible care. You know exactly what it is meant to keep out, though yesterday you would have laughed. What will the person who finds you see?",
		echo:  "It will never feel safe here again:",
	},
	{
		title: "The morning after",
		rule:  "Gains a mania, and has spent the time indulging it.",
		story: "You are exhausted, and more at peace than you have been for weeks. The evidence of how you spent the hours lies all around, and already you want to do it again. What do you tidy away first?",
		echo:  "They must never find out:",
	},
}
