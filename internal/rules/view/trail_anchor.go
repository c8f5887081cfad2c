package view

// TrailPillarChoice asks the Keeper which Pillar a revelation shattered.
type TrailPillarChoice struct {
	Who     Who      `json:"who"`
	Token   Token    `json:"token"`
	Pillars []string `json:"pillars"`
}

func (TrailPillarChoice) Kind() Kind { return "trail.pillar-choice" }
func (TrailPillarChoice) keeper()    {}

// TrailAnchorLine is a Drive, Pillar or Source. In a Public view it has no text unless it is open.
type TrailAnchorLine struct {
	Kind TrailAnchorKind `json:"kind"`
	Text string          `json:"text"`
	Fate TrailFate       `json:"fate,omitempty"`
	Open bool            `json:"open,omitempty"`
}

func (a TrailAnchorLine) marks(who Who) []Mark {
	if a.Fate == "" {
		return nil
	}
	kinds := map[TrailAnchorKind]string{TrailDrive: "Drive", TrailPillar: "a Pillar", TrailSource: "a Source"}
	return []Mark{{Kind: MarkTurn, Who: who, Label: kinds[a.Kind] + " " + string(a.Fate)}}
}

// TrailAnchorEdit is a Drive, Pillar or Source written on a sheet or struck off it.
type TrailAnchorEdit struct {
	Who     Who             `json:"who"`
	Anchor  TrailAnchorLine `json:"anchor"`
	Removed bool            `json:"removed,omitempty"`
	// Restated says that it was there already, and that only who may see it has changed.
	Restated bool `json:"restated,omitempty"`
	// Held is how many of its kind now hold, and Due how many the rating supports.
	Held int `json:"held"`
	Due  int `json:"due"`
}

func (TrailAnchorEdit) Kind() Kind { return "trail.anchor-edit" }
func (TrailAnchorEdit) private()   {}

// TrailAnchorFate is a Drive, Pillar or Source lost or, with no fate, rebuilt.
type TrailAnchorFate struct {
	Who    Who             `json:"who"`
	Anchor TrailAnchorLine `json:"anchor"`
	// Last says that none of its kind is left.
	Last      bool       `json:"last,omitempty"`
	Stability TrailShift `json:"stability,omitzero"`
}

func (TrailAnchorFate) Kind() Kind { return "trail.anchor-fate" }
func (TrailAnchorFate) public()    {}
func (v TrailAnchorFate) Marks() []Mark {
	return append(trailScoreMarks(v.Who, v.Stability), v.Anchor.marks(v.Who)...)
}

// TrailAnchorNamed tells a player which secret entry the table's card was about.
type TrailAnchorNamed struct {
	Who    Who             `json:"who"`
	Anchor TrailAnchorLine `json:"anchor"`
}

func (TrailAnchorNamed) Kind() Kind { return "trail.anchor-named" }
func (TrailAnchorNamed) private()   {}
