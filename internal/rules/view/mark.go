package view

// Marked is a view that leaves marks in the ledger. Charts and recaps are drawn
// from the marks of the views that their reader was told, and nothing else, so
// a mark holds only what its view shows.
type Marked interface {
	View
	Marks() []Mark
}

// Mark is one point in an investigator's descent, or in the campaign's calendar.
type Mark struct {
	Kind MarkKind `json:"kind"`
	// Who is zero for a session.
	Who Who `json:"who,omitzero"`
	// Before and After are a score's values.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
	// Label is a few plain words for a recap: "temporary insanity", "Shaken".
	Label string `json:"label,omitempty"`
	// Session is the number of the one that starts or ends.
	Session int `json:"session,omitempty"`
	// Revoked makes this no mark, but the rubbing out of the latest one like it.
	Revoked bool `json:"revoked,omitempty"`
	// KnownBetter says that the mark is only what the table believes, and who has the
	// true one instead: the Keeper, or the investigator's player too.
	KnownBetter Visibility `json:"known_better,omitempty"`
}

// Correction is the Label of a score that was put right, and neither lost nor regained.
const Correction = "correction"

func corrections(marks []Mark) []Mark {
	for i := range marks {
		marks[i].Label = Correction
	}
	return marks
}

// IsScore reports whether the mark is a change in a score.
func (m Mark) IsScore() bool {
	return m.Kind == MarkSAN || m.Kind == MarkStability || m.Kind == MarkSanity
}

// IsSession reports whether the mark is the start or end of a session.
func (m Mark) IsSession() bool { return m.Kind == MarkSessionStart || m.Kind == MarkSessionEnd }

// MarkKind says what a mark records.
type MarkKind string

// The kinds of mark. The first three are scores.
const (
	MarkSAN       MarkKind = "san"
	MarkStability MarkKind = "stability"
	MarkSanity    MarkKind = "sanity"
	MarkBout      MarkKind = "bout"
	// MarkTurn is any other turn worth recalling: an insanity, a phobia, a cure.
	MarkTurn         MarkKind = "turn"
	MarkSessionStart MarkKind = "session-start"
	MarkSessionEnd   MarkKind = "session-end"
)
