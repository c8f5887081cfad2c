package view

// Offering is a choice that is open to an investigator, with a card that offers it.
type Offering struct {
	// Action and Token identify it.
	Action Action
	Token  Token
	Card   View
	// Visibility is that of its cause.
	Visibility Visibility
}

// Same reports whether two offerings are of one choice.
func (o Offering) Same(other Offering) bool {
	return o.Action == other.Action && o.Token == other.Token
}

// OfferRenewed is a button that is offered again, without the card that first held it.
type OfferRenewed struct {
	Who    Who    `json:"who"`
	Action Action `json:"action"`
	Token  Token  `json:"token,omitempty"`
	// MostStrain is set for a Consciousness roll.
	MostStrain int `json:"most_strain,omitempty"`
}

// Offering returns the choice that the card offers.
func (v OfferRenewed) Offering(visibility Visibility) Offering {
	return Offering{Action: v.Action, Token: v.Token, Card: v, Visibility: visibility}
}

func (OfferRenewed) Kind() Kind { return "offer.renewed" }
func (OfferRenewed) public()    {}
