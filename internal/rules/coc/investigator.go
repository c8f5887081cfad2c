// Package coc holds the rules of Call of Cthulhu, 7th edition. A rule takes an
// investigator, its input and dice, changes the investigator and returns views.
// It has no I/O, clock or randomness of its own.
package coc

import (
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

// Investigator is the stored document of a Call of Cthulhu investigator.
type Investigator struct {
	// Who is filled in on loading.
	Who  view.Who  `json:"-"`
	Mind mind.Mind `json:"mind,omitzero"`
}
