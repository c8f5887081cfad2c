package trail

import (
	"cmp"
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
	// Open says that its player has let the table see it.
	Open bool `json:"open,omitempty"`
}

func (a Anchor) line() view.TrailAnchorLine { return view.TrailAnchorLine(a) }

// publicLine leaves out the text, unless it is open.
func (a Anchor) publicLine() view.TrailAnchorLine {
	if !a.Open {
		a.Text = ""
	}
	return a.line()
}

// named tells the player what a card with publicLine left out, if they are to know of the card.
func (inv *Investigator) named(a *Anchor, at Table) []view.View {
	if a == nil || a.Open || at.Absent || at.Visibility == view.ToKeeper && inv.Who.Player != "" {
		return nil
	}
	return []view.View{view.TrailAnchorNamed{Who: inv.Who, Anchor: a.line()}}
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

// AddAnchor is SetAnchor, told to the player. Only the Keeper makes good a voided
// Drive or the last Pillar, since those losses have a price.
func (inv *Investigator) AddAnchor(a Anchor, byKeeper bool) ([]view.View, error) {
	if a.Kind != view.TrailSource && inv.bereft(a.Kind) && !byKeeper {
		return nil, view.Refuse("**%s** has no %s left, and a new one is the Keeper's to give. Long therapy may earn it.", inv.Who.Name, string(a.Kind))
	}
	if inv.AnchorLike(a) != nil {
		return nil, view.Refuse("**%s** is on the sheet already, as `/sheet` shows. Its player can give `secret` to change who sees it.", a.Text)
	}
	if err := inv.SetAnchor(a.Kind, a.Text); err != nil {
		return nil, err
	}
	added := &inv.Anchors[len(inv.Anchors)-1]
	added.Open = a.Open
	return []view.View{inv.edited(*added, false)}, nil
}

// AnchorLike returns the anchor with another's kind and text, or nil.
func (inv *Investigator) AnchorLike(a Anchor) *Anchor {
	if at := slices.IndexFunc(inv.Anchors, func(b Anchor) bool { return a.Kind == b.Kind && names.Same(a.Text, b.Text) }); at >= 0 {
		return &inv.Anchors[at]
	}
	return nil
}

// Restate changes whether the table may see one of the investigator's anchors.
func (inv *Investigator) Restate(a *Anchor, open bool) []view.View {
	a.Open = open
	edit := inv.edited(*a, false)
	edit.Restated = true
	return []view.View{edit}
}

// RemoveAnchor strikes an anchor off the sheet. One that was lost in play is
// the Keeper's to remove, since its loss has a price.
func (inv *Investigator) RemoveAnchor(typed string, byKeeper bool) ([]view.View, error) {
	found, err := inv.findAnchor(typed, "")
	if err != nil {
		return nil, err
	}
	gone := *found
	if gone.Fate != "" && !byKeeper {
		return nil, view.Refuse("**%s** was %s in play, so only the Keeper can remove or mend it.", gone.Text, string(gone.Fate))
	}
	inv.Anchors = slices.DeleteFunc(inv.Anchors, func(a Anchor) bool { return a == gone })
	inv.Shattering = Pending{}
	return []view.View{inv.edited(gone, true)}, nil
}

// edited reports an edit beside the number of its kind that the game expects:
// a Pillar for every 3 full points of Sanity rating, and a Source likewise for Stability.
func (inv *Investigator) edited(a Anchor, removed bool) view.TrailAnchorEdit {
	due := map[view.TrailAnchorKind]int{
		view.TrailDrive:  1,
		view.TrailPillar: inv.Score(Sanity).Rating / 3,
		view.TrailSource: inv.Score(Stability).Rating / 3,
	}
	return view.TrailAnchorEdit{Who: inv.Who, Anchor: a.line(), Removed: removed, Held: len(inv.holding(a.Kind)), Due: due[a.Kind]}
}

// findAnchor returns the anchor that typed names, of one kind or, with "", of any.
func (inv *Investigator) findAnchor(typed string, kind view.TrailAnchorKind) (*Anchor, error) {
	var candidates []*Anchor
	for i, a := range inv.Anchors {
		if kind == "" || a.Kind == kind {
			candidates = append(candidates, &inv.Anchors[i])
		}
	}
	a, found, err := names.One(typed, candidates, func(a *Anchor) string { return a.Text })
	if !found && err == nil {
		err = view.Refuse("**%s** has no such %s as **%s**. `/sheet` lists them.", inv.Who.Name, cmp.Or(string(kind), "entry"), typed)
	}
	return a, err
}
