package lore

import "slices"

// Delusions returns the delusions that suit anyone.
func Delusions() []Delusion {
	return slices.Concat(sights(), sounds(), smells(), tastes(), touches(), certainties())
}

func sights() []Delusion {
	const sense = "sight"
	return []Delusion{
		{sense, "There is one more shadow on the wall than there are people in the room.", "A shadow slides along the wall and is gone before you can find what cast it.", "darkness"},
		{sense, "Your reflection finishes turning its head a moment after you do.", "In the glass, just for a moment, you see someone step back out of sight behind you.", "mirror"},
		{sense, "One of your companions blinks, and the lids close from the sides.", "One of your companions has not blinked for a long while, and is staring past your shoulder.", "eyes, body horror"},
		{sense, "Wet footprints cross the floor ahead of you. As you watch, another one appears.", "Wet footprints cross the floor ahead of you. They are bare, and have not begun to dry.", "water, ghost"},
		{sense, "Every piece of writing in sight now says the same thing: TURN ROUND.", "Someone has scratched two words low on the wall, where only you have looked: TURN BACK.", "stalking"},
		{sense, "A tall figure stands at the edge of the light. Each time you look away it is the same size, but nearer.", "A tall figure stands at the edge of the light. When it sees you looking, it withdraws.", "stalking, stranger"},
		{sense, "Something long and thin moves under the skin of your wrist, towards the elbow.", "There is a small, neat puncture on your wrist. You do not remember getting it.", "body horror, parasite, worm, needle"},
		{sense, "The ceiling is slowly rising and falling, like the chest of a sleeper.", "Dust sifts from the ceiling in a line, as though something heavy were crossing above.", ""},
		{sense, "The stars are out, and they are sliding together into a shape that you nearly know.", "There is a light low in the sky that you cannot name, and it is not twinkling.", "night"},
		{sense, "The face in the nearest picture has turned to follow you, and its mouth is now open.", "The eyes in the nearest picture have been cut out, very carefully, and put back.", "portrait"},
		{sense, "There is a door in that wall. There was not before. Light is moving underneath it.", "There is a hairline crack in that wall, and it makes the outline of a door.", ""},
		{sense, "A seam runs behind the ear of the person speaking. It has come a little undone.", "The person speaking has a fresh scar behind one ear, and keeps touching it.", "body horror, mask, surgery"},
		{sense, "The flies here have settled in rows, all facing you.", "There are a great many flies here, and they all keep to one patch of the floor.", "insect, bug"},
		{sense, "A colour that you have never seen before is seeping up out of the ground.", "The ground here has a faint, oily shimmer, and nothing grows where it lies.", ""},
		{sense, "You see yourself, some way off, walking quickly away with something wrapped in a coat.", "Someone in a coat just like yours is walking quickly away with a bundle.", "double"},
		{sense, "A pale hand lets go of the doorframe, far too near the top.", "There are finger marks in the dust on the doorframe, far too near the top.", "ghost"},
	}
}

func sounds() []Delusion {
	const sense = "sound"
	return []Delusion{
		{sense, "Someone under the floor is repeating everything that you say, half a second early.", "Something under the floor stops moving whenever you speak.", "voices"},
		{sense, "A thin flute is playing, a long way down. Your companions are walking in time to it.", "A thin, tuneless piping rises from somewhere below, and stops.", "music"},
		{sense, "Hundreds of small feet are pouring down through the walls, all going the same way.", "Something is scratching inside the wall, steadily, at the height of your head.", "rat, mice, rodent, vermin"},
		{sense, "One of your companions murmurs, without moving their lips, “Not yet. Wait until it sleeps.”", "You catch the end of a whisper from nearby: “…not yet. Wait.”", "voices, paranoia, betrayal"},
		{sense, "You can hear a second heartbeat in your chest. It is slower than yours, and gaining.", "You can feel a slow, regular thud through the ground, like a great engine or a heart.", "body horror, parasite"},
		{sense, "A telephone is ringing inside the wall. You know that it is for you.", "A bell rings twice, somewhere near, and is muffled by a hand.", "phone"},
		{sense, "A child is counting, just out of sight, and has nearly reached a hundred.", "Someone is counting under their breath, just out of sight.", "kid, voices"},
		{sense, "Surf is breaking on the other side of that door.", "Water is moving on the other side of that door. A good deal of it.", "sea, ocean, drowning"},
		{sense, "When you stop walking, your footsteps go on for three more paces.", "When you stop walking, someone behind you takes one more step.", "stalking"},
		{sense, "The birds outside are calling in time with your breath. When you hold it, they wait.", "Every bird outside has fallen silent at once.", ""},
		{sense, "Your name is spoken from inside your own coat pocket.", "Someone, not far off, has just said your name to someone else.", "voices"},
		{sense, "Three knocks come from inside the nearest thing with a lid.", "Something shifts and settles inside the nearest thing with a lid.", "trapped, buried alive, confined"},
		{sense, "Everyone has begun speaking a wet, clicking language. You understand it perfectly.", "Two voices are talking close by, in a language that you cannot even place.", ""},
		{sense, "Great soft wings pass overhead, and go on passing, for a whole minute.", "Something heavy lands above you, and folds itself up.", "bat, bird"},
	}
}

func smells() []Delusion {
	const sense = "smell"
	return []Delusion{
		{sense, "Your companions smell of low tide. It is strongest when they open their mouths.", "There is a smell of low tide here, and it is getting stronger.", "sea, ocean, fish"},
		{sense, "You smell smoke. It is coming from under your own fingernails.", "You smell smoke, faint and recent, with something sweet beneath it.", "fire, burning"},
		{sense, "The air is thick with funeral lilies, and everyone is looking at you so kindly.", "There is a heavy scent of lilies here, put down to cover something else.", "death, grief"},
		{sense, "You smell freshly turned earth, and feel a little of it patter on to your face.", "You smell freshly turned earth, where no one should have been digging.", "grave, buried alive, burial"},
		{sense, "Something has died close by. However far you walk, it stays exactly as close.", "Something has died close by, and not today.", "corpse, death, dead, decay"},
		{sense, "The air smells of lightning, and every hair on your body is pointing at one corner.", "There is a sharp smell here, like the air after lightning.", "storm"},
		{sense, "You smell the kitchen of the house where you grew up. It is coming from the darkest way on.", "You smell cooking. Somebody is living here.", "home, family"},
		{sense, "A reek of wet animal rolls over you, with a hot breath behind it.", "There is a rank, animal smell here, like a cage that has just been emptied.", "dog, beast"},
		{sense, "You smell ether, and a calm voice far above you says that the patient is waking too soon.", "You catch a whiff of ether from somebody's sleeve.", "medical, surgery, hospital, doctor, drug"},
	}
}

func tastes() []Delusion {
	const sense = "taste"
	return []Delusion{
		{sense, "Your mouth fills with salt water. You swallow, and it fills again.", "There is salt on your lips. The damp on these walls is sea water.", "ocean, drowning, choking"},
		{sense, "Your tongue finds a tooth that you did not have this morning. Then a row of them.", "Your teeth have begun to ache, all together, as if from a note too low to hear.", "body horror, dental"},
		{sense, "The last thing that you ate has just turned over.", "The last thing that you ate has left a bitter, chemical taste.", "food, parasite, poison, vomit"},
		{sense, "You taste blood, and you know whose it is.", "You taste blood. Your nose has begun to bleed, for no reason that you know.", "gore, cannibalism"},
		{sense, "There is a hair in your mouth. You pull, and it keeps coming, and something pulls back.", "Fine threads hang in the air here. One has caught on your lip.", "body horror, choking, spider, web"},
		{sense, "Each time you say a companion's name, you taste ashes. Only that one name.", "The air tastes of ashes. A great deal of paper was burned here.", "fire, death"},
		{sense, "The air tastes of honey and cold metal, and you remember drinking it between the stars.", "The air tastes of metal, and more so when you face one way.", ""},
		{sense, "Something soft is growing on the roof of your mouth. It tastes of cellars.", "The air tastes of mould, and pale dust is settling on your sleeves.", "fungus, mold, spore, body horror, disease"},
	}
}

func touches() []Delusion {
	const sense = "touch"
	return []Delusion{
		{sense, "A small, cold hand slips into yours, and holds on trustingly.", "Something cold brushes the back of your hand.", "child, kid, ghost"},
		{sense, "The wall is warm, and it flinches.", "The wall is warm here, in a patch about the size of a door.", ""},
		{sense, "Someone is writing on your back with a fingertip, slowly, so that you can follow.", "Something has been chalked on the back of a companion's coat.", "unwanted touch"},
		{sense, "The ground gives slightly at each step, like a tongue.", "The ground gives slightly here. It is hollow underneath.", "mouth"},
		{sense, "Many small legs are climbing the inside of your sleeve, in single file.", "Something small drops on to your collar from above. Then another.", "insect, spider, bug"},
		{sense, "Icy water has risen to your knees. You cannot see it, and it is still rising.", "Your feet are wet. Water is coming in from somewhere, quite fast.", "drowning, flood, cold"},
		{sense, "Something in your pocket has closed gently round your fingers.", "There is something in your pocket that you did not put there.", "unwanted touch"},
		{sense, "Someone is breathing on the back of your neck. They never breathe in.", "There is a steady draught on the back of your neck, from what should be solid wall.", "stalking, unwanted touch"},
		{sense, "Your face has slipped a little. You had better hold it on.", "Your face has gone numb on the side that is turned to the wall.", "body horror, mask"},
		{sense, "The walls are touching both your shoulders. They look as far away as ever.", "The way is narrowing. It was built so, by degrees, so that no one would notice.", "confined, claustrophobia, tight space, trapped"},
	}
}

func certainties() []Delusion {
	const sense = "mind"
	return []Delusion{
		{sense, "There was one more of you when you came in. No one else seems to miss them.", "There is one more set of tracks going in than there are people in your party.", "memory loss, gaslighting"},
		{sense, "You have been here before. You remember where you hid, and that it did not help.", "You have seen this place before, in a picture that someone did not want you to see.", "memory"},
		{sense, "Your watch is running backwards, and what it says feels right.", "Your watch has stopped. It stopped at the moment that you came in.", "clock, time"},
		{sense, "Down is no longer quite beneath you. It is over there, and you are starting to slide.", "The floor slopes, very slightly, and every loose thing has rolled to the same spot.", "falling, height, vertigo"},
		{sense, "That corner has more than ninety degrees in it, and something is unfolding from the extra.", "This room is smaller than it should be. Some six feet are missing at one end.", "angle"},
		{sense, "You blink, and everyone is standing somewhere else. They are all out of breath.", "It is far later than it should be. You cannot account for most of an hour.", "memory loss, lost time"},
		{sense, "You find a note in your own writing: “One of them is not who they were. Do not let on.”", "You find a note, pushed where only you would look: “You are being followed. Do not let on.”", "paranoia, betrayal"},
		{sense, "Something vast has just noticed you, in the way that one notices a crumb.", "You are being watched. You catch the glint of a lens, high up and far off.", "stalking"},
		{sense, "You have not breathed for several minutes. You do not seem to need to.", "The air is going bad. Every flame here has shrunk, and no one else has noticed.", "suffocation, death"},
	}
}
