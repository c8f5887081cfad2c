// Package lore holds the game text that the bot ships, as plain data: phobias,
// manias, delusions and corruptions of backstory. All of it is our own writing.
package lore

// Affliction is a phobia or a mania.
type Affliction struct {
	// Name gives the everyday words, then the learned one in brackets.
	Name string
	// Flavour is a line for the player, to be read aloud.
	Flavour string
	// Words lists, with commas, the everyday names of its object. A plural
	// matches its singular, so only one is listed.
	Words string
}

// Delusion is something to whisper.
type Delusion struct {
	Sense string
	Text  string
	// Twin is as unsettling, but could well be true.
	Twin string
	// Themes lists, with commas, what it touches on without saying so.
	Themes string
}
