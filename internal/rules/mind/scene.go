package mind

import (
	"slices"

	"whisperer/internal/rules/view"
)

// Scene is what the Keeper has said is present. The table is not shown it.
type Scene struct {
	Token   view.Token `json:"token,omitempty"`
	Present []string   `json:"present,omitempty"`
}

// exposure says whether the scene holds the object of an affliction.
func (s Scene) exposure(a Affliction) view.Exposure {
	p := passageOf(s.Present...)
	if p.mentions(a.Name) || slices.ContainsFunc(a.triggers(), p.mentions) {
		return view.ExposurePresent
	}
	return view.ExposureAbsent
}
