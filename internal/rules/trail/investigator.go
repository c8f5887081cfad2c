// Package trail holds the rules of Trail of Cthulhu. A rule takes an
// investigator, its input and dice, changes the investigator and returns views.
// It has no I/O, clock or randomness of its own.
package trail

import (
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

// Investigator is the stored document of a Trail of Cthulhu investigator.
type Investigator struct {
	// Who is filled in on loading.
	Who  view.Who  `json:"-"`
	Mind mind.Mind `json:"mind,omitzero"`
}
