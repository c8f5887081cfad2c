package sheets

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// ExportVersion is the layout of an export. Every release reads all earlier ones.
const ExportVersion = 1

// exportHead opens an export of either game.
//
// An export lists what it takes from a document, so nothing new leaves by
// default. What belongs to one table stays behind: the scene, and the offers on
// its cards.
type exportHead struct {
	Version int         `json:"version"`
	System  view.System `json:"system"`
	// KeepersCopy warns that the file may hold what the player does not know.
	KeepersCopy bool   `json:"keepers_copy,omitempty"`
	Name        string `json:"name"`
	Occupation  string `json:"occupation,omitempty"`
}

// Export returns the investigator as a file. Only the Keeper's copy has secrets.
func (d Document) Export(name string, r Rules, keepersCopy bool) ([]byte, error) {
	if !keepersCopy {
		d = d.ForPlayer()
	}
	var file export
	if head := (exportHead{Version: ExportVersion, KeepersCopy: keepersCopy, Name: name}); d.CoC != nil {
		file = exportCoC(head, d.CoC, r.CoC)
	} else {
		file = exportTrail(head, d.Trail)
	}
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return nil, fmt.Errorf("export an investigator: %w", err)
	}
	return append(data, '\n'), nil
}

// portable returns a mind without its part in the current scene.
func portable(m mind.Mind) mind.Mind {
	m.Afflictions = slices.Clone(m.Afflictions)
	for i := range m.Afflictions {
		m.Afflictions[i].Exposure = view.ExposureAbsent
	}
	return m
}

// ForPlayer returns the sheet without the secrets of a Keeper's copy.
func (s Sheet) ForPlayer() Sheet {
	if s.Saved != nil {
		s.Saved = new(s.Saved.ForPlayer())
	}
	if s.keepersCopy {
		s.Remarks = append(slices.Clip(s.Remarks), view.SheetRemark{Kind: view.RemarkSecrets})
	}
	return s
}

// readExport reads one of our own exports, which anyone may have edited.
func readExport(text string, version loose) (Sheet, error) {
	if n, _ := number(string(version)); n > ExportVersion {
		return Sheet{}, view.Refuse("That export is version %d, from a newer release of this bot, which reads up to version %d. Ask whoever runs the bot to update it.", n, ExportVersion)
	} else if n < 1 {
		return Sheet{}, unknownJSON()
	}
	head, err := decode[exportHead](text)
	switch {
	case err != nil:
		return Sheet{}, err
	case names.Same(string(head.System), string(view.CoC)):
		return restore[cocExport](text, head, view.CoC)
	case names.Same(string(head.System), string(view.Trail)):
		return restore[trailExport](text, head, view.Trail)
	}
	return Sheet{}, unknownJSON()
}

// export is the file of one game, which can rebuild its investigator.
type export interface{ rebuild(a *audit) Document }

func restore[File export](text string, head exportHead, system view.System) (Sheet, error) {
	file, err := decode[File](text)
	if err != nil {
		return Sheet{}, err
	}
	a := audit{sheet: Sheet{Format: view.SheetExport, System: system, Name: head.Name, Occupation: head.Occupation, keepersCopy: head.KeepersCopy}}
	strict := json.NewDecoder(strings.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(File)); err != nil {
		a.sheet.skip(strings.TrimPrefix(err.Error(), "json: unknown "))
	}
	d := file.rebuild(&a)
	if a.err != nil {
		return Sheet{}, a.err
	}
	a.sheet.Saved, a.sheet.Notes = &d, d.Sheet(Rules{}).Notes
	return a.sheet, nil
}

// mostCounted bounds the tallies that the rules put no limit on.
const mostCounted = 9999

// audit checks an export field by field, and keeps the first fault.
type audit struct {
	sheet Sheet
	err   error
}

func (a *audit) fail(err error) { a.err = cmp.Or(a.err, err) }

// that requires a condition of a field.
func (a *audit) that(holds bool, field, otherwise string, args ...any) {
	if !holds && a.err == nil {
		a.err = view.Refuse("In that export, **%s** "+otherwise+". Mend it, or export the investigator again.", append([]any{field}, args...)...)
	}
}

func (a *audit) within(field string, value, least, most int) {
	a.that(value >= least && value <= most, field, "is %d, and must be from %d to %d", value, least, most)
}

// fits reports whether a list is short enough to go through.
func (a *audit) fits(field string, count, most int) bool {
	a.that(count <= most, field, "has %d items, and the most is %d", count, most)
	return count <= most
}

func (a *audit) text(field, value string, most int) {
	a.that(utf8.RuneCountInString(value) <= most, field, "is longer than %d characters", most)
}

func (a *audit) name(field, value string, most int) {
	a.that(names.Fold(value) != "", field, "is blank")
	a.text(field, value, most)
}

func among[T ~string](a *audit, field string, value T, allowed ...T) {
	a.that(slices.Contains(allowed, value), field, "cannot be “%s”", brief(string(value)))
}

// distinct requires that no two items have one key.
func distinct[T any, Key comparable](a *audit, field string, items []T, key func(T) Key) {
	seen := map[Key]bool{}
	for _, item := range items {
		a.that(!seen[key(item)], field, "lists the same thing twice")
		seen[key(item)] = true
	}
}

// score records a score, which must be in range and agree with any other of its name.
func (a *audit) score(t term, now, most *int) {
	if now == nil && most == nil {
		return
	}
	score := Score{Name: t.name, Now: now, Max: most, Core: t.rank == core}
	a.fail(checkRange(a.sheet.System, score))
	a.fail(a.sheet.add(score))
}

// mind checks the part of an export that both games share.
func (a *audit) mind(m mind.Mind) mind.Mind {
	if !a.fits("afflictions", len(m.Afflictions), 2*mind.MaxAfflictions) ||
		!a.fits("backstory", len(m.Backstory), mind.MaxEntries) || !a.fits("whispers", len(m.Whispers), mind.MaxWhispers) {
		return mind.Mind{}
	}
	var checked mind.Mind
	for _, affliction := range portable(m).Afflictions {
		among(a, "afflictions.kind", affliction.Kind, view.Phobia, view.Mania)
		a.name("afflictions.name", affliction.Name, mind.MaxAfflictionName)
		a.text("afflictions.flavour", affliction.Flavour, mind.MaxFlavour)
		a.fits("afflictions.triggers", len(affliction.Triggers), mind.MaxTriggers)
		a.text("afflictions.triggers", strings.Join(affliction.Triggers, ""), mind.MaxTriggers)
		if a.err == nil {
			a.fail(checked.Afflict(affliction))
		}
	}
	for _, e := range m.Backstory {
		among(a, "backstory.category", e.Category, view.BackstoryCategories()...)
		a.text("backstory.original", e.Original, mind.MaxEntryText)
		a.that(!e.Key || checked.KeyConnection() == nil, "backstory", "has two key connections")
		a.fail(checked.Remember(e))
	}
	for _, w := range m.Whispers {
		a.that(w.Token > 0 && checked.Whisper(w.Token) == nil, "whispers.token", "is missing or repeated")
		a.text("whispers.text", w.Text, mind.MaxWhisperText)
		among(a, "whispers.outcome", w.Outcome, mind.Unresolved, mind.CheckPassed, mind.CheckFailed)
		checked.Hear(w)
	}
	return checked
}
