// Package sheets turns typed stats and other tools' files into investigators,
// and investigators into our own export.
//
// Every reader gives a Sheet, which is only what its source says. Document
// then writes a Sheet onto an investigator, under the campaign's rules.
package sheets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// The limits on what is read. Lengths are in characters.
const (
	MaxStats     = 4000
	MaxStatBlock = 30000
	// MaxStatBlockLines leaves room for a block with each word on its own line.
	MaxStatBlockLines = 2000
	MaxOccupation     = 100
	MaxAge            = 9999
	// MaxItems bounds the skills, abilities and other items in one file.
	MaxItems = 2000
	// maxScores and maxNotes stop the reading somewhat past what a sheet can hold.
	maxScores = 250
	maxNotes  = 100
	// maxRemarks bounds the remarks of each kind that are listed one by one.
	maxRemarks = 20
	maxQuoted  = 70
)

// Score is a named number.
type Score = view.SheetScore

// Sheet is what a source says of an investigator. Any part may be missing.
type Sheet struct {
	Format     view.SheetFormat `json:"format"`
	System     view.System      `json:"system"`
	Name       string           `json:"name,omitempty"`
	Occupation string           `json:"occupation,omitempty"`
	// Scores go by the game's own names, where it has them.
	Scores  []Score            `json:"scores,omitempty"`
	Notes   []Note             `json:"notes,omitempty"`
	Remarks []view.SheetRemark `json:"remarks,omitempty"`
	// Doubts must each be answered before the sheet is written.
	Doubts []view.SheetDoubt `json:"doubts,omitempty"`
	// Unlisted holds what may be skills or prose. It is not written: the user keeps or drops each.
	Unlisted []Score `json:"unlisted,omitempty"`
	// Saved is the investigator as play has left them, if the source tells of that.
	Saved *Document `json:"saved,omitempty"`
	// fresh says that the sheet is making a new investigator.
	fresh bool
	// keepersCopy says that the export may hold what its player does not know.
	keepersCopy bool
}

// score returns the score with a name, or nil.
func (s *Sheet) score(name string) *Score {
	if i := slices.IndexFunc(s.Scores, func(have Score) bool { return strings.EqualFold(have.Name, name) }); i >= 0 {
		return &s.Scores[i]
	}
	return nil
}

// given returns the score with a name, which is zero if the sheet has none.
func (s *Sheet) given(name string) Score { return *cmp.Or(s.score(name), new(Score)) }

// knows reports whether the sheet has a score's present value.
func (s *Sheet) knows(name string) bool { return s.given(name).Now != nil }

// value returns a score's present value, or 0 if there is none.
func (s *Sheet) value(name string) int { return *cmp.Or(s.given(name).Now, new(0)) }

// add records a score, and refuses one that contradicts an earlier one. After a
// lone number, half of a pair shows that it was the other half.
func (s *Sheet) add(score Score) error {
	have := s.score(score.Name)
	switch {
	case have == nil && !score.Core && score.Name != coc.SkillMythos && len(s.Scores) >= maxScores:
		return view.Refuse("That is more scores than a sheet can hold. Leave out the skills that are at their base value.")
	case have == nil:
		s.Scores = append(s.Scores, score)
	case have.Change != nil || score.Change != nil:
		return view.Refuse("**%s** is given twice, and once as a change. Keep the one you mean.", have.Name)
	case have.Lone && !score.Lone && (score.Now == nil && *score.Max >= *have.Now || score.Max == nil && *score.Now <= *have.Now):
		have.Now, have.Max, have.Lone = cmp.Or(score.Now, have.Now), cmp.Or(score.Max, have.Now), false
	case unequal(*have, score), have.Lone && score.Now == nil:
		return view.Refuse("**%s** is given twice, as %s and as %s. Keep the one you mean.", have.Name, have.Figure(), score.Figure())
	default:
		have.Now, have.Max = cmp.Or(have.Now, score.Now), cmp.Or(have.Max, score.Max)
	}
	return nil
}

// addBest is add for a source that may list a skill twice, as a weapon and
// again as a skill. The higher value stands.
func (s *Sheet) addBest(score Score) {
	if utf8.RuneCountInString(score.Name) <= coc.MaxSkillName && s.add(score) == nil {
		return
	}
	have := s.score(score.Name)
	if have == nil {
		s.remark(view.RemarkNoRoom, score.Name, "")
		return
	}
	if height(score) > height(*have) {
		*have = score
	}
	s.remark(view.RemarkTwice, have.Name, have.Figure())
}

// height is a score's rating or maximum, or else its value.
func height(score Score) int { return *cmp.Or(score.Max, score.Now, new(0)) }

// differ reports whether two numbers are both known and unequal.
func differ(a, b *int) bool { return a != nil && b != nil && *a != *b }

// unequal reports whether two scores disagree in anything that both give.
func unequal(a, b Score) bool {
	return differ(a.Now, b.Now) || differ(a.Max, b.Max) || a.Dice != b.Dice && a.Dice != "" && b.Dice != ""
}

// remark notes something skipped or assumed, once. Past maxRemarks of a kind,
// an ellipsis stands for the rest.
func (s *Sheet) remark(kind view.SheetRemarkKind, what, as string) {
	r := view.SheetRemark{Kind: kind, What: brief(what), As: brief(as)}
	if alike := slices.DeleteFunc(slices.Clone(s.Remarks), func(have view.SheetRemark) bool { return have.Kind != kind }); len(alike) >= maxRemarks {
		r = view.SheetRemark{Kind: kind, What: "…"}
	}
	if !slices.Contains(s.Remarks, r) {
		s.Remarks = append(s.Remarks, r)
	}
}

// skip notes text that was not understood, unless there is none.
func (s *Sheet) skip(text string) {
	if names.Fold(text) != "" {
		s.remark(view.RemarkUnread, text, "")
	}
}

// leaveOut notes a part of a sheet that is never stored.
func (s *Sheet) leaveOut(t term) {
	switch {
	case strings.Contains(t.name, "talent"):
		s.remark(view.RemarkTalents, "", "")
	case t.rank == derived && t.name != age: // Which plays no part in Trail of Cthulhu.
		s.remark(view.RemarkDerived, t.name, "")
	default:
		s.remark(view.RemarkNotKept, strings.ToLower(t.name), "")
	}
}

// brief shortens someone's text enough to quote it.
func brief(text string) string { return names.Clip(text, maxQuoted) }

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

// noteKind returns the kind of note that is kept under a folded heading.
func noteKind(heading string) (Note, bool) {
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
		items := itemsOf(kind, bullet.ReplaceAllString(line, ""), s.Format == view.SheetStatBlock && line == text)
		if kind.Anchor != "" && len(items) > strings.Count(line, ";")+1 {
			s.remark(view.RemarkDivided, line, "")
		}
		for _, item := range items {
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

// itemsOf splits a line that lists several phobias, Pillars or Sources. A semicolon
// divides any of them. A comma divides only short phobias, or the short capitalised
// Pillars of a list that has nothing else to divide it; never a sentence.
func itemsOf(kind Note, line string, onlyCommas bool) []string {
	const shortItem = 5 // words
	if kind.Category != "" || kind.Anchor == view.TrailDrive {
		return []string{line}
	}
	items := listItem.FindAllString(line, -1)
	clause := func(item string) bool {
		words := names.OneLine(brackets.ReplaceAllString(item, ""))
		return len(strings.Fields(words)) > shortItem || item != items[0] && !capital.MatchString(words) && (kind.Anchor != "" || isProse(words) || verbFirst.MatchString(words))
	}
	if kind.Anchor == view.TrailSource || kind.Anchor != "" && !onlyCommas || strings.Contains(line, ";") || slices.ContainsFunc(items, clause) {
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
