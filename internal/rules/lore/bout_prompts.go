package lore

var boutAmnesia = Bout{
	Onset: []string{
		"A moment ago you were somewhere safe, halfway through a sentence. Finish it, and only then look around.",
		"You blink, and the room is a different room. Ask, quite politely, how you came to be here.",
	},
	Deepening: []string{
		"Go through your pockets. Hold up something that you do not remember taking, and ask whose it is.",
		"There is an appointment that you must not miss. It was days ago. Tell them why you have to leave.",
		"Your companions look older than they did this morning. Ask one what happened to their face.",
		"Someone starts to explain. Laugh, and tell them the one part that you could never have agreed to.",
		"Your heart is hammering and you do not know why. Turn towards whatever the others will not look at.",
		"There is something under your fingernails. Offer an innocent explanation, then a second one.",
		"You have already forgotten the last answer. Ask the same question again, in exactly the same words.",
		"The gap has an edge, and something is standing just behind it. Beg them not to remind you.",
	},
	Last: []string{
		"One detail surfaces, small and perfectly clear. Say it aloud. The rest is coming up behind it.",
		"You were happy, not knowing. Say goodbye to the place where you thought you were.",
	},
	Echoes: Echoes{
		People:      "You are sure that you were just speaking to someone. Call out for them:",
		Locations:   "You keep looking for the door that leads back here:",
		Possessions: "Only one thing would prove what day it is. Search for it:",
		Ideology:    "With nothing else to hold on to, you recite this:",
	},
}

var boutBodyFails = Bout{
	Onset: []string{
		"Your body will have no more of this. Sight, hearing or a limb: say which one goes, and what it gave you last.",
		"Something in you shuts like a door. Choose your eyes, your ears or a limb, and show us the moment you notice.",
	},
	Deepening: []string{
		"It must be the place, not you. Ask whether it has happened to the others too.",
		"Try something simple that you have done every day of your life. Describe how it goes wrong.",
		"Catch hold of the nearest person. Do not let go, and do not tell them why.",
		"Your other senses crowd in to fill the gap. Name one thing that you wish you had not noticed.",
		"Rub it, shake it, order it to work. Let us hear the order turn into a plea.",
		"It does not feel lost. It feels borrowed. Say what you think is using it.",
		"Something brushes past, just where you cannot tell what it is. Keep very still.",
		"Offer a bargain, aloud, to whatever might be listening. What would you give to have it back?",
	},
	Last: []string{
		"It returns in pins and sparks. Tell us the first thing that it brings you.",
		"It is coming back, and for one shameful instant you hope that it will not. Brace yourself.",
	},
	Echoes: Echoes{
		People:      "You think of who would have to look after you:",
		Locations:   "You could find your way by heart, if only you were here:",
		Possessions: "You grope for something familiar:",
		Ideology:    "You wonder whether this is the price of believing:",
	},
}

var boutViolence = Bout{
	Onset: []string{
		"The fear turns over, and its underside is rage. What is in your hand, and who is nearest?",
		"None of this should exist, and you are going to put that right. Hit the closest thing that moves.",
	},
	Deepening: []string{
		"Something breaks, and it is the first thing today that has made sense. Break something else.",
		"Someone says your name. It sounds like an insult. Round on them.",
		"Shout, with each blow, a grievance that you have been too well brought up to mention.",
		"Your hand is empty. Fill it with whatever the room offers, and swing.",
		"They all have the same face now. Go for whoever is standing stillest.",
		"You ought to be hurting, and you feel nothing at all. Throw yourself at the biggest thing here.",
		"There are no words left in the noise that you are making. Drive them back with it.",
		"For an instant you watch yourself from across the room. Describe the stranger as they strike.",
	},
	Last: []string{
		"One more blow, with the last of your strength. Halfway through it, you see who is there.",
		"The red drains from the edges of things. Strike once more, then look at your hands.",
	},
	Echoes: Echoes{
		People:      "You are doing this to keep it away from them:",
		Locations:   "It will never get as far as this place, you swear:",
		Possessions: "Somebody has had their hands on this, you are certain:",
		Ideology:    "You roar it like a battle cry:",
	},
}

var boutParanoia = Bout{
	Onset: []string{
		"It all fits. Somebody brought you here on purpose. Put your back to a wall and ask whose idea this was.",
		"Two of them exchanged a look just now. You saw it. Let them know that you saw it.",
	},
	Deepening: []string{
		"Recall a small kindness that one of them did you. Explain what it was really for.",
		"Demand to see everyone's hands. Count the fingers.",
		"Ask a question that only your real friend could answer. The right answer proves that they were briefed.",
		"The walls are listening. Say something false, loudly, to throw them off.",
		"Choose the one person you can still trust and whisper a warning. Then notice how calm they are.",
		"Something that you carry is how they follow you. Find it and get rid of it.",
		"It began years before tonight. Name the day on which they first chose you.",
		"That last thought was not in your own voice. Do the opposite of whatever you were about to do.",
	},
	Last: []string{
		"Make your final accusation, and hear how it sounds. Who still meets your eye?",
		"The great design comes apart in your hands. Keep one thread of it, and tell us which.",
	},
	Echoes: Echoes{
		People:      "How long have they been in on it?",
		Locations:   "They will be waiting for you there, too:",
		Possessions: "Who really arranged for you to have this?",
		Ideology:    "Somebody taught you this, and now you see why:",
	},
}

var boutMistakenFace = Bout{
	Onset: []string{
		"They are here. Of all people, here. Choose someone present, and greet them by the wrong name.",
		"Someone turns into the light, and you would know that face anywhere. Choose who. What do you say first?",
	},
	Deepening: []string{
		"Ask how they found you. Whatever they answer, it is just like them.",
		"Take up the last conversation that you two had, exactly where it broke off.",
		"They are pretending not to know you. Remind them of something that only you two share.",
		"The others are standing far too close to them. Put yourself in between.",
		"Press something of yours into their hands. Tell them why you kept it.",
		"Say the thing that you have owed them for years. There may be no other chance.",
		"Their face keeps slipping, like a picture in a loose frame. Reach out and hold it still.",
		"They have to come away with you, now, before it sees them. Do not take no for an answer.",
	},
	Last: []string{
		"The eyes are the wrong colour. They were all along. Say the name once more, as a question.",
		"You can feel them going. Ask for one promise, before a stranger is standing there.",
	},
	Echoes: Echoes{People: "This is who you see:"},
}

var boutFaint = Bout{
	Onset: []string{
		"The world shrinks to a bright coin and rolls away. Tell us how you fall, and what falls with you.",
		"You say, very clearly, that you are perfectly all right. Then your knees go. Where do you land?",
	},
	Deepening: []string{
		"You lie quite still. What does your face look like, with nobody behind it?",
		"Voices reach you as if through deep water. Repeat something said just now, the way that you hear it.",
		"You dream of an ordinary morning long ago. Describe it, with one thing out of place.",
		"Your lips move. Give the others three words, not necessarily your own.",
		"In the dream there are stairs, and you are going down them. What is carved on the walls?",
		"Your hand closes on something in the waking world and will not be opened. What is it?",
		"It is not empty down here. Something vast turns over in its sleep. How does your body answer?",
		"It has noticed you. Your eyes open and follow something across the ceiling, though you do not wake.",
	},
	Last: []string{
		"Cold floor, a taste of copper, somebody's shoes. You are surfacing. What do you bring up with you?",
		"Far above, someone is calling your name. Whose voice do you follow back?",
	},
	Echoes: Echoes{
		People:      "In the dark, somebody is sitting beside you:",
		Locations:   "You dream that you are here, and that it is underwater:",
		Possessions: "This sinks past you, just out of reach:",
		Ideology:    "A patient voice reads this back to you, and asks if you are sure:",
	},
}

var boutFlight = Bout{
	Onset: []string{
		"You are running before you have decided to. Which way, and who do you shove aside?",
		"There is one thought left in the world, and it is *away*. Take the nearest exit, door or not.",
	},
	Deepening: []string{
		"Something that you carry is slowing you down. Let it go.",
		"They are shouting for you to stop. Shout back the worst possible excuse.",
		"The way is barred. Go over it, under it or through it, and tell us what that costs.",
		"Those footsteps keep perfect time with yours. Change direction without looking.",
		"You see something faster than your legs. Take it, no matter whose it is.",
		"Here is a good place to hide. Tell us why it is not nearly far enough.",
		"You have passed that same corner twice. Choose the way that no sensible person would.",
		"The sky is over you wherever you go, and it can see you. Get underneath something and keep moving.",
	},
	Last: []string{
		"Your legs give out. Look up: where are you, and how quiet is it?",
		"A last few stumbling yards. Now you remember who was behind you. Say their name.",
	},
	Echoes: Echoes{
		People:      "If you can only reach them, it will be all right:",
		Locations:   "Your feet are making for here, however far it is:",
		Possessions: "Would you turn back, even for this?",
		Ideology:    "You used to think that this would make you stand your ground:",
	},
}

var boutOutburst = Bout{
	Onset: []string{
		"It starts as a small sound at the back of your throat. Laughter, tears or a scream: let it out.",
		"You open your mouth to say something sensible. Laughter, weeping or screaming comes instead. Which?",
	},
	Deepening: []string{
		"Try to apologise. Get no further than the second word.",
		"Point at the thing that set you off. It is some tiny, unimportant detail.",
		"Clamp both hands over your mouth. Tell us how the sound gets out anyway.",
		"Your legs fold. What do you cling to on the way down?",
		"It stops for one whole breath. Meet somebody's eye, and begin again, worse.",
		"It turns into one of the others: laughter to tears, tears to screams. Show us the join.",
		"There is an echo, and it is slightly ahead of you. Try to make the others hear it.",
		"Your voice has gone, and your body carries on without it. What do they see?",
	},
	Last: []string{
		"It ebbs into hiccups and long breaths. What are the first real words that you manage?",
		"There is nothing left in you to spill. Wipe your face, and listen to what else has gone quiet.",
	},
	Echoes: Echoes{
		People:      "You imagine trying to explain all this to them:",
		Locations:   "To think that you ever felt safe here:",
		Possessions: "To think that this ever seemed to matter:",
		Ideology:    "And all your life you believed:",
	},
}

var boutTerror = Bout{
	Onset: []string{
		"Your mind cannot hold what it saw, so it hands you something smaller to fear. It is here. Recoil, and do not say from what.",
		"How did you never see it before? It is in this very place, and it is close. Show us where by how you stand.",
	},
	Deepening: []string{
		"Find the one spot that it has not reached, and get there.",
		"A friend is much too near it. Warn them, without bringing yourself to name it.",
		"Make a barrier out of whatever is to hand. Explain the rule that will keep it out.",
		"You looked away for a moment, and now there is more. Where?",
		"Someone tells you that there is nothing there. Ask why they are lying.",
		"It has touched you. Get it off, get it out, whatever that takes.",
		"Shutting your eyes is no good: it is there as well. Make yourself as small as you can.",
		"You understand at last that it has always been waiting. Whisper when you first should have known.",
	},
	Last: []string{
		"It draws back into the corners, where it will live from now on. Check each of them once.",
		"Make yourself look straight at it. The worst is passing, but tell us what you will never do again.",
	},
	Echoes: Echoes{
		People:      "It will find them next, and they have not been warned:",
		Locations:   "It was there all along, even here:",
		Possessions: "It has got into this too:",
		Ideology:    "You try this against it, like a charm:",
	},
}

var boutCompulsion = Bout{
	Onset: []string{
		"A wonderful calm descends. There is one simple thing that will make all this right. Begin, and do not explain.",
		"It starts as an itch behind the eyes, and then you know what you have to do. What do the others see first?",
	},
	Deepening: []string{
		"That helped, a little. Do it again, properly this time.",
		"Someone asks what you are doing. Give a reasonable answer, without stopping.",
		"You need something that a companion has. Ask once, then take it.",
		"You were interrupted, so none of it counted. Start from the beginning.",
		"It would work if everyone joined in. Recruit the nearest.",
		"There is danger close by. Tell us why this matters more.",
		"There is a pattern in it, and it is not yours. Follow it further than is safe.",
		"You are all that is holding the stars in their places. Let us see what that takes.",
	},
	Last: []string{
		"Once more, and it is perfect. Enjoy the silence. How soon will you need it again?",
		"The need lets go, a finger at a time. See what you have done, and try to make it look like nothing.",
	},
	Echoes: Echoes{
		People:      "If you stop, something will happen to them:",
		Locations:   "When this is over, you must do it here as well:",
		Possessions: "You would trade even this to carry on:",
		Ideology:    "You see now that this is what it always meant:",
	},
}
