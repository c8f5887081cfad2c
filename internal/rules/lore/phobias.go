package lore

// Phobias returns the phobias that may be drawn.
func Phobias() []Affliction {
	return []Affliction{
		{"The dark (nyctophobia)", "The dark is not an absence. It has a grain, and it leans towards you.", "dark, night, blackness, gloom, unlit"},
		{"Rats (musophobia)", "They have been in every wall you ever slept beside, and they remember you.", "rat, mouse, mice, rodent, vermin"},
		{"Spiders (arachnophobia)", "Every web is a diagram, and you have begun to understand them.", "spider, web, cobweb, arachnid"},
	}
}
