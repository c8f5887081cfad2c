package sheets

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

// dholesFile is the JSON of The Dhole's House, which other programs write too.
type dholesFile struct {
	Investigator struct {
		PersonalDetails struct{ Name, Occupation, Age loose }
		Characteristics map[string]loose
		Skills          struct {
			Skill list[struct{ Name, Subskill, Value loose }]
		}
		Backstory                     map[string]loose
		Weapons, Possessions, Talents json.RawMessage
	}
}

func readDholesHouse(text string) (Sheet, error) {
	file, err := decode[dholesFile](text)
	if err != nil {
		return Sheet{}, err
	}
	inv := file.Investigator
	if inv.Characteristics == nil && inv.Skills.Skill == nil && inv.PersonalDetails.Name == "" {
		return Sheet{}, unknownJSON()
	}
	if err := tooManyItems(len(inv.Skills.Skill) + len(inv.Backstory)); err != nil {
		return Sheet{}, err
	}
	s := Sheet{Format: view.SheetDholesHouse, System: view.CoC, Name: string(inv.PersonalDetails.Name), Occupation: string(inv.PersonalDetails.Occupation)}
	have := folded(inv.Characteristics)
	fields := []field{
		{age, inv.PersonalDetails.Age}, {san, have["sanity"]}, {luck, have["luck"]},
		{hp, have["hitpts"]}, {"max HP", have["hitptsmax"]}, {mp, have["magicpts"]}, {"max MP", have["magicptsmax"]},
	}
	for _, c := range coc.Characteristics() {
		fields = append(fields, field{string(c), have[strings.ToLower(string(c))]})
	}
	if err := s.takeCoreFields(fields); err != nil {
		return Sheet{}, err
	}
	for _, skill := range inv.Skills.Skill {
		s.takeSkill(string(skill.Name), string(skill.Subskill), skill.Value)
	}
	backstory := folded(inv.Backstory)
	for _, key := range slices.Sorted(maps.Keys(backstory)) {
		s.takeBackstory(strings.Replace(key, "possessions", "treasured possessions", 1), string(backstory[key]))
	}
	for _, aside := range []field{{"weapons", loose(inv.Weapons)}, {"possessions", loose(inv.Possessions)}, {"talents", loose(inv.Talents)}} {
		if isObject(json.RawMessage(aside.value)) {
			s.remark(view.RemarkNotKept, aside.label, "")
		}
	}
	return s, nil
}

// takeSkill records a skill that a file lists by its group and speciality.
func (s *Sheet) takeSkill(group, speciality string, value loose) {
	label := group + " (" + speciality + ")"
	switch {
	case unnamed(speciality) && (speciality != "" || isSlot(group)) && !strings.Contains(strings.ToLower(group), "own"):
		s.takeUnnamed(group, value)
		return
	case unnamed(speciality):
		label = group
	case strings.EqualFold(group, "Misc"):
		label = speciality
	}
	t := identify(view.CoC, label)
	if t.rank > listed || label == "" {
		s.skip(label + " " + string(value))
		return
	}
	s.takeField(t, value)
}

func unnamed(speciality string) bool {
	return nothing.MatchString(speciality) || strings.EqualFold(speciality, "Any")
}

// isSlot reports whether a group means nothing without a speciality.
func isSlot(group string) bool {
	return slices.Contains([]string{"misc", "fighting", "firearms"}, strings.ToLower(group))
}

// takeUnnamed handles a speciality that was never named. Most are empty slots;
// one with points in it goes under its group's name, if that can be rolled.
func (s *Sheet) takeUnnamed(group string, value loose) {
	t := identify(view.CoC, group)
	usable := t.rank == listed && !isSlot(group)
	base := 1
	if usable {
		base, _ = new(coc.Sheet).Skill(t.name)
	}
	switch points, _ := number(string(value)); {
	case points <= base:
	case usable:
		s.remark(view.RemarkUnnamed, t.name, "")
		s.takeField(t, value)
	default:
		s.skip("unnamed " + group + " " + string(value))
	}
}

// takeBackstory records what a file keeps under one heading of the backstory.
func (s *Sheet) takeBackstory(heading, text string) {
	if kind, ok := noteKind(heading); ok {
		s.addNotes(kind, text)
	} else if !nothing.MatchString(text) {
		s.remark(view.RemarkNotKept, heading, "")
	}
}
