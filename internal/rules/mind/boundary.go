package mind

import "slices"

// Boundary is a subject that a player has ruled out. It does not say who.
type Boundary struct {
	Topic string `json:"topic"`
	// Veil allows the subject off screen. Otherwise it is a line, and never appears.
	Veil bool `json:"veil,omitempty"`
}

// Boundaries is a table's lines and veils.
type Boundaries []Boundary

// Crossed returns the boundaries that the texts cross. It errs towards care: one
// telling word of a topic is enough, so "harm to children" rules out "a child".
func (bs Boundaries) Crossed(texts ...string) Boundaries {
	if len(bs) == 0 {
		return nil
	}
	var crossed Boundaries
	p := passageOf(texts...)
	for _, b := range bs {
		if slices.ContainsFunc(keywords(b.Topic), p.mentions) {
			crossed = append(crossed, b)
		}
	}
	return crossed
}

// Allow reports whether the texts cross no boundary.
func (bs Boundaries) Allow(texts ...string) bool { return len(bs.Crossed(texts...)) == 0 }

// CrossedBy returns the boundaries that an affliction crosses.
func (bs Boundaries) CrossedBy(a Affliction) Boundaries {
	return bs.Crossed(append([]string{a.Name, a.Flavour}, a.Triggers...)...)
}
