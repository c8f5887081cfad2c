// Package sheets turns typed stats and other tools' files into investigators,
// and investigators into our own export.
//
// Every reader gives a Sheet, which is only what its source says. Document
// then writes a Sheet onto an investigator, under the campaign's rules.
package sheets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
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
	Remarks []view.SheetRemark `json:"-"`
	// saved is the whole investigator, if the source is our own export.
	saved *Document
	// state is the harm that a Foundry actor has come to.
	state foundryState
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

// value returns a score's present value, or 0 if there is none.
func (s *Sheet) value(name string) int {
	if score := s.score(name); score != nil && score.Now != nil {
		return *score.Now
	}
	return 0
}

// add records a score, and refuses one that contradicts an earlier one.
func (s *Sheet) add(score Score) error {
	have := s.score(score.Name)
	switch {
	case have == nil && !score.Core && score.Name != coc.SkillMythos && len(s.Scores) >= maxScores:
		return view.Refuse("That is more scores than a sheet can hold. Leave out the skills that are at their base value.")
	case have == nil:
		s.Scores = append(s.Scores, score)
	case differ(have.Now, score.Now) || differ(have.Max, score.Max):
		return view.Refuse("**%s** is given twice, as %s and as %s. Keep the one you mean.", have.Name, spell(*have), spell(score))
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
	s.remark(view.RemarkTwice, have.Name, spell(*have))
}

// height is a score's rating or maximum, or else its value.
func height(score Score) int { return *cmp.Or(score.Max, score.Now) }

// differ reports whether two numbers are both known and unequal.
func differ(a, b *int) bool { return a != nil && b != nil && *a != *b }

// spell writes a score's numbers as they would be typed.
func spell(score Score) string {
	if differ(score.Now, score.Max) {
		return strconv.Itoa(*score.Now) + "/" + strconv.Itoa(*score.Max)
	}
	return strconv.Itoa(height(score))
}

// remark notes something skipped or assumed, once. Past maxRemarks of a kind,
// an ellipsis stands for the rest.
func (s *Sheet) remark(kind view.SheetRemarkKind, what, as string) {
	r := view.SheetRemark{Kind: kind, What: brief(what), As: brief(as)}
	alike := 0
	for _, have := range s.Remarks {
		if have.Kind == kind {
			alike++
		}
	}
	if alike >= maxRemarks {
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

// brief shortens someone's text enough to quote it.
func brief(text string) string {
	const mostQuoted = 70
	return clip(text, mostQuoted)
}

// clip returns text on one line, in at most so many characters.
func clip(text string, most int) string {
	text = oneLine(text)
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// oneLine returns text with single spaces, and no control characters.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
