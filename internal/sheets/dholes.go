package sheets

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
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
		Weapons, Possessions, Talents loose
	}
}

func readDholesHouse(text string) (Sheet, error) {
	file, err := decode[dholesFile](text)
	inv := file.Investigator
	if err := cmp.Or(err, tooManyItems(len(inv.Skills.Skill)+len(inv.Backstory))); err != nil {
		return Sheet{}, err
	} else if inv.Characteristics == nil && inv.Skills.Skill == nil && inv.PersonalDetails.Name == "" {
		return Sheet{}, unknownJSON()
	}
	s := Sheet{Format: view.SheetDholesHouse, System: view.CoC, Name: string(inv.PersonalDetails.Name), Occupation: string(inv.PersonalDetails.Occupation)}
	have := folded(inv.Characteristics)
	fields := []field{
		{age, inv.PersonalDetails.Age}, {san, have["sanity"]}, {luck, have["luck"]},
		{hp, have["hitpts"]}, {"max HP", have["hitptsmax"]}, {mp, have["magicpts"]}, {"max MP", have["magicptsmax"]},
		{move, have["move"]}, {build, have["build"]}, {bonus, have["damagebonus"]},
	}
	if err := s.takeCoreFields(fields, func(key string) loose { return have[key] }); err != nil {
		return Sheet{}, err
	}
	if start, _ := number(string(have["sanitystart"])); start > 0 && !s.knows(san) {
		s.doubtValue(san, "SanityStart "+string(have["sanitystart"]))
	}
	for _, skill := range inv.Skills.Skill {
		s.takeSkill(string(skill.Name), string(skill.Subskill), skill.Value)
	}
	backstory := folded(inv.Backstory)
	for _, key := range slices.Sorted(maps.Keys(backstory)) {
		s.takeBackstory(strings.Replace(key, "possessions", "treasured possessions", 1), string(backstory[key]))
	}
	for _, part := range []field{{"weapons", inv.Weapons}, {"possessions", inv.Possessions}, {"talents", inv.Talents}} {
		if part.value.isObject() {
			s.leaveOut(term{name: part.label})
		}
	}
	return s, nil
}

// slot matches a group that means nothing without a speciality.
var slot = headed(`(?i)misc|fighting|firearms`)

// takeSkill records a skill that a file lists by its group and speciality, and returns what it took it for.
func (s *Sheet) takeSkill(group, speciality string, value loose) term {
	label, unnamed := group+" ("+speciality+")", nothing.MatchString(speciality) || strings.EqualFold(speciality, "Any")
	switch {
	case unnamed && (speciality != "" || slot.MatchString(group)) && !strings.Contains(strings.ToLower(group), "own"):
		s.takeUnnamed(group, value)
		return identify(view.CoC, group)
	case unnamed:
		label = group
	case strings.EqualFold(group, "Misc"):
		label = speciality
	}
	t := identify(view.CoC, label)
	if t.rank > listed || label == "" {
		s.skip(label + " " + string(value))
	} else {
		s.takeField(t, value)
	}
	return t
}

// takeUnnamed handles a speciality that was never named. Most are empty slots;
// one with points in it goes under its group's name, if that can be rolled.
func (s *Sheet) takeUnnamed(group string, value loose) {
	t := identify(view.CoC, group)
	usable, base := t.rank == listed && !slot.MatchString(group), 1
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
	if kind, ok := noteKind(names.Fold(heading)); ok {
		s.addNotes(kind, text)
	} else if !nothing.MatchString(text) {
		s.remark(view.RemarkNotKept, heading, "")
	}
}
