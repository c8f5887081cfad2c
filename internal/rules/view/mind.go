package view

// AfflictionKind tells a phobia from a mania.
type AfflictionKind string

// The two kinds of affliction.
const (
	Phobia AfflictionKind = "phobia"
	Mania  AfflictionKind = "mania"
)

// AfflictionLine is a phobia or mania as part of a Private or Keeper view.
type AfflictionLine struct {
	Kind    AfflictionKind `json:"kind"`
	Name    string         `json:"name"`
	Flavour string         `json:"flavour,omitempty"`
	// ID lets a control name it. From here on, fields are set only for the Keeper.
	ID       int      `json:"id,omitempty"`
	Hidden   bool     `json:"hidden,omitempty"`
	Triggers []string `json:"triggers,omitempty"`
	Exposure Exposure `json:"exposure,omitempty"`
}

// Exposure says how an affliction stands in the current scene.
type Exposure string

// The exposures.
const (
	// ExposureAbsent means that the scene does not hold its object.
	ExposureAbsent Exposure = ""
	// ExposurePresent means that it does. That is enough for a phobia to bite.
	ExposurePresent Exposure = "present"
	// ExposureImposed means that the Keeper has imposed a mania's penalty.
	ExposureImposed Exposure = "imposed"
	// ExposureSuspended means that it is held at bay, as Psychoanalysis may do.
	ExposureSuspended Exposure = "suspended"
)

// BackstoryCategory is one heading of a Call of Cthulhu backstory.
type BackstoryCategory string

// The categories of backstory.
const (
	BackstoryDescription BackstoryCategory = "description"
	BackstoryIdeology    BackstoryCategory = "ideology"
	BackstoryPeople      BackstoryCategory = "people"
	BackstoryLocations   BackstoryCategory = "locations"
	BackstoryPossessions BackstoryCategory = "possessions"
	BackstoryTraits      BackstoryCategory = "traits"
	BackstoryInjuries    BackstoryCategory = "injuries"
	BackstoryPhobias     BackstoryCategory = "phobias"
	BackstoryTomes       BackstoryCategory = "tomes"
	BackstoryEncounters  BackstoryCategory = "encounters"
)

// BackstoryCategories returns every category, in the order of the sheet.
func BackstoryCategories() []BackstoryCategory {
	return []BackstoryCategory{
		BackstoryDescription, BackstoryIdeology, BackstoryPeople, BackstoryLocations, BackstoryPossessions,
		BackstoryTraits, BackstoryInjuries, BackstoryPhobias, BackstoryTomes, BackstoryEncounters,
	}
}

// Title returns the category's heading.
func (c BackstoryCategory) Title() string {
	return map[BackstoryCategory]string{
		BackstoryDescription: "Personal Description",
		BackstoryIdeology:    "Ideology/Beliefs",
		BackstoryPeople:      "Significant People",
		BackstoryLocations:   "Meaningful Locations",
		BackstoryPossessions: "Treasured Possessions",
		BackstoryTraits:      "Traits",
		BackstoryInjuries:    "Injuries & Scars",
		BackstoryPhobias:     "Phobias & Manias",
		BackstoryTomes:       "Tomes, Spells & Artefacts",
		BackstoryEncounters:  "Encounters with Strange Entities",
	}[c]
}

// BackstoryLine is a backstory entry as part of a Private or Keeper view.
type BackstoryLine struct {
	// ID lets a control name the entry.
	ID       int               `json:"id"`
	Category BackstoryCategory `json:"category"`
	Text     string            `json:"text"`
	// Original is what a corrupted entry first said.
	Original string `json:"original,omitempty"`
	Key      bool   `json:"key,omitempty"`
	// Open says that the table may see it.
	Open bool `json:"open,omitempty"`
}

// DelusionIdea is a suggested whisper, as part of a Keeper view.
type DelusionIdea struct {
	// ID lets a control name the idea.
	ID int `json:"id"`
	// Source is the sense that it plays on, or what it was drawn from.
	Source string `json:"source"`
	Text   string `json:"text"`
	// Twin is as unsettling, but could well be true.
	Twin string `json:"twin"`
}

// The controls that any Keeper's note may carry. Each takes a Ref to the investigator.
const (
	// ActionAddPhobia and ActionAddMania are buttons that offer a few to choose from.
	ActionAddPhobia Action = "phobia-offer"
	ActionAddMania  Action = "mania-offer"
	// ActionCorruptBackstory is a button that offers the entries to corrupt.
	ActionCorruptBackstory Action = "backstory-offer"
	// ActionPickDelusion and ActionPickTwin are menus whose values are ideas' IDs.
	ActionPickDelusion Action = "whisper-pick"
	ActionPickTwin     Action = "whisper-pick-twin"
	// ActionMoreDelusions is a button that offers fresh ideas.
	ActionMoreDelusions Action = "whisper-ideas"
)

// ActionIsThisReal is the button on a whisper. Its Ref holds the investigator
// and the whisper's token.
const ActionIsThisReal Action = "is-this-real"
