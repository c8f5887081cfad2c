package view

// LuckOffer is a Pulp hero's chance to buy a loss down.
type LuckOffer struct {
	Token Token `json:"token"`
	Cost  int   `json:"cost"`
	// Loss is what would be lost instead.
	Loss int `json:"loss"`
}

// LuckOfferedAgain renews an offer whose taking has been undone.
type LuckOfferedAgain struct {
	Who   Who       `json:"who"`
	Offer LuckOffer `json:"offer"`
}

// LossBoughtDown is a Pulp hero's loss, settled again after Luck was spent.
type LossBoughtDown struct {
	Who  Who `json:"who"`
	Cost int `json:"cost"`
	Luck int `json:"luck"`
	// Was is the loss as first rolled, and From the SAN that it left.
	Was  int        `json:"was"`
	From int        `json:"from"`
	Toll SanityToll `json:"toll"`
	// Stands says that the smaller loss leads where the larger did.
	Stands bool `json:"stands,omitempty"`
	// Averted is an insanity that came of the larger loss, and is taken back.
	Averted Insanity `json:"averted,omitempty"`
}

func (LuckOfferedAgain) Kind() Kind { return "coc.luck-offered-again" }
func (LuckOfferedAgain) public()    {}
func (LossBoughtDown) Kind() Kind   { return "coc.loss-bought-down" }
func (LossBoughtDown) public()      {}

// Marks puts the smaller loss in the larger one's place.
func (v LossBoughtDown) Marks() []Mark {
	first := SanityToll{Before: v.Toll.Before, After: v.From}
	if v.Averted != NoInsanity {
		first.Fate = SanityFate(v.Averted.String())
	}
	spent := Mark{Kind: MarkTurn, Who: v.Who, Label: "spent Luck to escape the worst"}
	return append(append(revoked(first.marks(v.Who)), spent), v.Toll.marks(v.Who)...)
}

func revoked(marks []Mark) []Mark {
	for i := range marks {
		marks[i].Revoked = true
	}
	return marks
}
