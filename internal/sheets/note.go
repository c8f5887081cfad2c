package sheets

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// Note is a piece of a sheet's prose. Exactly one of its three kinds is set.
type Note struct {
	Category   view.BackstoryCategory `json:"category,omitempty"`
	Affliction view.AfflictionKind    `json:"affliction,omitempty"`
	Anchor     view.TrailAnchorKind   `json:"anchor,omitempty"`
	Text       string                 `json:"text"`
	// Secret is what the player has said of a backstory entry, if anything.
	Secret *bool `json:"secret,omitempty"`
}

func (n Note) line() view.SheetLine {
	heading := n.Category.Title()
	if kind := string(n.Affliction) + string(n.Anchor); kind != "" {
		heading = strings.ToUpper(kind[:1]) + kind[1:]
	}
	return view.SheetLine{Heading: heading, Text: n.Text}
}

// noteHeadings gives the headings, folded, under which sheets keep each kind of note.
var noteHeadings = []struct {
	pattern *regexp.Regexp
	kind    Note
}{
	{headed(`(personal )?description|appearance`), Note{Category: view.BackstoryDescription}},
	{headed(`ideology( ?(/|&|and) ?beliefs?)?|beliefs?`), Note{Category: view.BackstoryIdeology}},
	{headed(`(significant )?people|significant person`), Note{Category: view.BackstoryPeople}},
	{headed(`(meaningful )?locations?`), Note{Category: view.BackstoryLocations}},
	{headed(`treasured possessions?`), Note{Category: view.BackstoryPossessions}},
	{headed(`traits?`), Note{Category: view.BackstoryTraits}},
	{headed(`injuries( ?(/|&|and) ?scars)?|injurues|scars`), Note{Category: view.BackstoryInjuries}},
	{headed(`phobias?( ?(/|&|and) ?manias?)?`), Note{Affliction: view.Phobia}},
	{headed(`manias?`), Note{Affliction: view.Mania}},
	{headed(`(arcane )?tomes.*`), Note{Category: view.BackstoryTomes}},
	{headed(`encounters( with strange entities)?`), Note{Category: view.BackstoryEncounters}},
	{headed(`drive`), Note{Anchor: view.TrailDrive}},
	{headed(`pillars?( of sanity)?`), Note{Anchor: view.TrailPillar}},
	{headed(`sources? of stability|sources`), Note{Anchor: view.TrailSource}},
}

func headed(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

// noteKind returns the kind of note that is kept under a heading.
func noteKind(heading string) (Note, bool) {
	heading = names.Fold(heading)
	for _, h := range noteHeadings {
		if h.pattern.MatchString(heading) {
			return h.kind, true
		}
	}
	return Note{}, false
}

var (
	bullet  = regexp.MustCompile(`^\s*(?:[-*•]|\d{1,2}[.)])\s+`)
	nothing = regexp.MustCompile(`(?i)^\s*(?:none(?: yet)?|n/a|nil|[-–—]*)\.?\s*$`)
	// listItem matches one item of a list, whose commas within brackets end nothing.
	listItem = regexp.MustCompile(`(?:[^,;(]|\([^)]*\)?)+`)
	mania    = regexp.MustCompile(`(?i)mania|obsess|compuls`)
	phobia   = regexp.MustCompile(`(?i)phobi|fear`)
)

// addNotes records what is written under one heading, a note to each line or item.
func (s *Sheet) addNotes(kind Note, text string) {
	if (kind.Anchor != "") != (s.System == view.Trail) && kind.Affliction == "" {
		if !nothing.MatchString(text) {
			s.remark(view.RemarkNotKept, kind.line().Heading, "")
		}
		return
	}
	for line := range strings.Lines(text) {
		for _, item := range itemsOf(kind, bullet.ReplaceAllString(line, "")) {
			if !s.addNote(kind, item) {
				return
			}
		}
	}
}

// addNote records one note, cut to the length that a sheet keeps. It reports
// false if there is no room for more.
func (s *Sheet) addNote(kind Note, text string) bool {
	switch {
	case nothing.MatchString(text):
	case len(s.Notes) >= maxNotes:
		s.remark(view.RemarkNoRoom, kind.line().Heading, "")
		return false
	case kind.Anchor != "":
		s.Notes = append(s.Notes, noteOf(kind, s.fit(kind.line().Heading, text, trail.MaxAnchorText)))
	default:
		s.Notes = append(s.Notes, noteOf(kind, s.fit(kind.line().Heading, text, mind.MaxEntryText)))
	}
	return true
}

// itemsOf splits a line that lists several phobias, Pillars or Sources. A comma
// divides only short items, and never Sources, as in "Tom, my brother".
func itemsOf(kind Note, line string) []string {
	const shortItem = 5 // words
	if kind.Category != "" || kind.Anchor == view.TrailDrive {
		return []string{line}
	}
	items := listItem.FindAllString(line, -1)
	long := func(item string) bool {
		outside, _, _ := strings.Cut(item, "(")
		return len(strings.Fields(outside)) > shortItem
	}
	if kind.Anchor == view.TrailSource || strings.Contains(line, ";") || slices.ContainsFunc(items, long) {
		return strings.Split(line, ";")
	}
	return items
}

// noteOf tells a phobia from a mania by its name, as sheets keep the two together.
func noteOf(n Note, text string) Note {
	n.Text = text
	if n.Category == "" {
		n.Text = strings.TrimSuffix(text, ".")
	}
	switch {
	case n.Affliction == "":
	case utf8.RuneCountInString(text) > mind.MaxAfflictionName:
		n = Note{Category: view.BackstoryPhobias, Text: text}
	case phobia.MatchString(text):
		n.Affliction = view.Phobia
	case mania.MatchString(text):
		n.Affliction = view.Mania
	}
	return n
}
