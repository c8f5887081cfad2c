package lore

import "whisperer/internal/rules/view"

// Blank marks the place in a personal delusion where the
// investigator's own words go.
const Blank = "{}"

// BackstoryDelusions returns the delusions that draw on an entry of a category.
func BackstoryDelusions(category view.BackstoryCategory) []Delusion {
	const sense = "backstory"
	return map[view.BackstoryCategory][]Delusion{
		view.BackstoryDescription: {
			{sense, "Someone passes who looks just as you do ({}), and gives you a small, professional nod.", "You overhear someone being asked for by description ({}). It is yours.", "double, stalking"},
		},
		view.BackstoryIdeology: {
			{sense, "A voice below you recites what you believe ({}) and a great many others laugh.", "Someone has written out what you believe ({}) and neatly struck it through.", "voices"},
			{sense, "At last, a sign that you were right ({}). It shines ahead of you, and wants you to come alone.", "You notice a token of what you believe ({}), left where you would be sure to find it.", "religion"},
		},
		view.BackstoryPeople: {
			{sense, "You would know that voice anywhere: {}. It is calling you from under the ground.", "You hear a name that you never thought to hear in this place: {}.", "voices, buried alive"},
			{sense, "Someone stands in the doorway, soaked to the skin and smiling: {}.", "A photograph lies face down by the doorway. You know who it is at once: {}.", "drowning, stalking"},
			{sense, "For a moment the nearest stranger wears a face that you know, and wears it badly: {}.", "The nearest stranger carries something that you last saw with someone you know: {}.", "body horror"},
		},
		view.BackstoryLocations: {
			{sense, "Through the next door you can see a place that you know: {}. All the lamps are lit for you.", "Among the papers here is a careful sketch of a place that you know: {}.", ""},
			{sense, "Under the dirt, this is somewhere that you know: {}. It always has been.", "There is a scent here that belongs to one place only: {}.", ""},
		},
		view.BackstoryPossessions: {
			{sense, "You think of what you treasure ({}) and feel it, wherever it is, begin to breathe.", "Someone has been handling what you treasure ({}). It is not as you left it.", ""},
			{sense, "A companion is hiding something of yours behind their back: {}.", "Here is a list of belongings in a stranger's writing, and one is yours: {}.", "theft, paranoia, betrayal"},
		},
		view.BackstoryTraits: {
			{sense, "Your companions are taking turns to imitate you ({}). They are getting very good.", "Someone has been keeping notes on your habits ({}). They are accurate.", "paranoia, stalking"},
		},
		view.BackstoryInjuries: {
			{sense, "The old hurt ({}) has opened a little, and is whispering.", "The old hurt ({}) has begun to ache, and it is worse when you face one way.", "body horror, wound, injury"},
		},
		view.BackstoryTomes: {
			{sense, "Words that you studied ({}) are rising on your skin, a line at a time.", "You know that mark on the wall from your studies ({}). It is freshly made.", "body horror, book"},
		},
		view.BackstoryEncounters: {
			{sense, "What you met before ({}) is here, standing among your friends. They have made room for it.", "You have seen traces like these only once before: {}.", ""},
		},
	}[category]
}

// PhobiaDelusions returns the delusions that draw on the object of a phobia.
func PhobiaDelusions() []Delusion {
	const sense = "phobia"
	return []Delusion{
		{sense, "You know what waits on the other side of that door, for you can feel it through the wood: {}.", "There are small signs here, which only you would notice, of what you dread: {}.", ""},
		{sense, "A companion leans close and, in someone else's voice, promises you what you dread: {}.", "Someone has written down what you dread, and underlined it: {}.", "voices"},
		{sense, "Whenever you shut your eyes it is there, and each time you open them a little more of it stays: {}.", "Someone nearby mentions it, quite casually, while watching your face: {}.", ""},
	}
}

// Twists returns what madness may add to an entry of a category, to corrupt it.
func Twists(category view.BackstoryCategory) []string {
	return map[view.BackstoryCategory][]string{
		view.BackstoryDescription: {
			"That is how others describe you. You no longer see it in the mirror.",
			"Your hair has whitened in a band, the width of a hand.",
			"You have stopped blinking unless you remember to.",
			"You stand with your head on one side now, as though listening to the floor.",
		},
		view.BackstoryIdeology: {
			"You still say so, loudly, because something is listening.",
			"It is all true, and it was meant for some other species.",
			"You see now that it demands a sacrifice, and always did.",
			"You can remember the night when the idea was put into you.",
		},
		view.BackstoryPeople: {
			"Their letters still come, but someone else is writing them.",
			"They knew what was waiting for you, and they let you go.",
			"You must never see them again, or it will learn their face from yours.",
			"You cannot now find anyone else who remembers them.",
		},
		view.BackstoryLocations: {
			"You have realised what it was built to cover.",
			"You go there every night in your sleep, and something has moved in.",
			"It is the only real place. Everywhere else is painted on.",
			"In each memory of it there is now a figure, standing a little way off.",
		},
		view.BackstoryPossessions: {
			"It is a perfect copy. You do not know when the exchange was made.",
			"It is how they find you, and still you cannot part with it.",
			"It is warm in the mornings, as if it had been held all night.",
			"It has started to give you advice, and the advice is good.",
		},
		view.BackstoryTraits: {
			"It is a performance now, kept up so that no one will look closer.",
			"Only by daylight. After sunset you are quite the reverse.",
			"You caught it from someone, and you have begun to pass it on.",
			"It is the last piece of you left, and you take it to any length.",
		},
		view.BackstoryInjuries: {
			"It aches when you face a certain star.",
			"It has changed shape, and is coming to resemble a letter.",
			"You remember how it happened in two ways, and in one you did not survive.",
			"Something got in before it closed.",
		},
		view.BackstoryPhobias: {
			"You have come to think of it as a summons.",
			"It is all that has kept you alive, and your friends must be taught it.",
			"It is not yours. You are keeping it for someone.",
			"On the days when it lifts, you are afraid of what has taken its place.",
		},
		view.BackstoryTomes: {
			"There is more of it each time that you look.",
			"You are mentioned in it, near the end.",
			"You no longer need it by you. It recites itself.",
			"You are fairly sure that you made it, long ago, with other hands.",
		},
		view.BackstoryEncounters: {
			"It let you go, and you have begun to wonder what for.",
			"You miss it.",
			"You are not certain which of you walked away.",
			"It is still going on. All this is what you see when you shut your eyes.",
		},
	}[category]
}
