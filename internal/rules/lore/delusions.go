package lore

// Delusions returns the delusions that suit anyone.
func Delusions() []Delusion {
	return []Delusion{
		{"sight", "There is one more shadow on the wall than there are people in the room.", "One of the shadows on the wall belongs to nothing that you can find.", "darkness"},
		{"sound", "Someone under the floor is repeating everything you say, half a second early.", "Something under the floor stops moving whenever you speak.", "voices"},
		{"smell", "Your companions smell of low tide. It is strongest when they open their mouths.", "There is a smell of low tide here, and it is getting stronger.", "sea"},
	}
}
