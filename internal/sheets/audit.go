package sheets

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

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
