package view

// TrailWoke tells the table that a new scene has brought an investigator round.
type TrailWoke struct {
	Who  Who          `json:"who"`
	From TrailAbsence `json:"from"`
}

func (TrailWoke) Kind() Kind { return "trail.woke" }
func (TrailWoke) public()    {}
