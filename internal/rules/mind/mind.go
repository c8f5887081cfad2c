// Package mind holds what an investigator of either game carries within:
// phobias and manias, backstory and whispers.
package mind

import (
	"hash/fnv"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// Mind is the part of an investigator's document that both games share.
type Mind struct {
	Afflictions []Affliction `json:"afflictions,omitempty"`
	Backstory   []Entry      `json:"backstory,omitempty"`
	// Whispers holds the latest whispers, oldest first.
	Whispers []Whisper `json:"whispers,omitempty"`
}

// IsZero reports whether the mind holds nothing, and so is left out of a document.
func (m Mind) IsZero() bool { return len(m.Afflictions)+len(m.Backstory)+len(m.Whispers) == 0 }

// ForPlayer returns the copy that the investigator's player may know. It has no
// hidden affliction, nothing about the scene, and no whisper's truth.
func (m Mind) ForPlayer() Mind {
	known := Mind{Backstory: slices.Clone(m.Backstory)}
	for _, a := range m.Afflictions {
		if !a.Hidden {
			known.Afflictions = append(known.Afflictions, Affliction{Kind: a.Kind, Name: a.Name, Flavour: a.Flavour})
		}
	}
	for _, w := range m.Whispers {
		w.Real = false
		known.Whispers = append(known.Whispers, w)
	}
	return known
}

// fingerprint numbers a text, so that a control can name it without saying it
// and without depending on its place in a list.
func fingerprint(text string) int {
	h := fnv.New32a()
	h.Write([]byte(names.Fold(text)))
	return int(h.Sum32() >> 1)
}

// tidy returns text on one line, or refuses it if it is blank or too long.
func tidy(text, what string, most int) (string, error) {
	text = oneLine(text)
	return text, fits(text, what, most)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// fits refuses text that is blank or too long.
func fits(text, what string, most int) error {
	if names.Fold(text) == "" {
		return view.Refuse("The %s is blank. Type a few words and try again.", what)
	}
	return short(text, what, most)
}

func short(text, what string, most int) error {
	if n := utf8.RuneCountInString(text); n > most {
		return view.Refuse("The %s has %d characters, and the most is %d. Shorten it and try again.", what, n, most)
	}
	return nil
}
