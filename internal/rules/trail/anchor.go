package trail

import (
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// The limits on Drives, Pillars and Sources.
const (
	MaxAnchorText = 300
	// MaxAnchors is the most Pillars, and the most Sources, on one sheet.
	MaxAnchors = 12
)

// Anchor is what holds an investigator to the world: the Drive, a Pillar of
// Sanity or a Source of Stability.
type Anchor struct {
	Kind view.TrailAnchorKind `json:"kind"`
	Text string               `json:"text"`
	Fate view.TrailFate       `json:"fate,omitempty"`
}

// AnchorsOf returns the anchors of one kind, whether or not they still hold.
func (inv *Investigator) AnchorsOf(kind view.TrailAnchorKind) []Anchor {
	return slices.DeleteFunc(slices.Clone(inv.Anchors), func(a Anchor) bool { return a.Kind != kind })
}

// holding returns the anchors of one kind that have not been lost.
func (inv *Investigator) holding(kind view.TrailAnchorKind) []Anchor {
	return slices.DeleteFunc(inv.AnchorsOf(kind), func(a Anchor) bool { return a.Fate != "" })
}

// bereft reports whether anchors of this kind were recorded and all are lost.
func (inv *Investigator) bereft(kind view.TrailAnchorKind) bool {
	return len(inv.AnchorsOf(kind)) > 0 && len(inv.holding(kind)) == 0
}

// SetAnchor records a Pillar or a Source, or replaces the Drive. One that is
// already on the sheet is left as it is, lost or not.
func (inv *Investigator) SetAnchor(kind view.TrailAnchorKind, text string) error {
	text = strings.Join(strings.Fields(text), " ")
	same := inv.AnchorsOf(kind)
	switch {
	case names.Fold(text) == "":
		return view.Refuse("Say in a few words what the %s is.", string(kind))
	case utf8.RuneCountInString(text) > MaxAnchorText:
		return view.Refuse("A %s can be %d characters at most. Shorten it and try again.", string(kind), MaxAnchorText)
	case slices.ContainsFunc(same, func(a Anchor) bool { return names.Same(a.Text, text) }):
		return nil
	case kind == view.TrailDrive:
		inv.Anchors = slices.DeleteFunc(inv.Anchors, func(a Anchor) bool { return a.Kind == kind })
	case len(same) >= MaxAnchors:
		return view.Refuse("A sheet holds %d of each kind at most. Make room with `/backstory remove`.", MaxAnchors)
	}
	inv.Anchors = append(inv.Anchors, Anchor{Kind: kind, Text: text})
	return nil
}
