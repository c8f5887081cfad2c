package lore

// Manias returns the manias that may be drawn.
func Manias() []Affliction {
	return []Affliction{
		{"Stealing (kleptomania)", "Small things ask to be rescued. Your pockets are the only safe place left.", "steal, theft, thief, valuables, jewellery, shop, trinket"},
		{"Stealing books (bibliokleptomania)", "No one else can be trusted with what is written down.", "book, library, tome, manuscript, bookshop, steal, theft"},
	}
}
