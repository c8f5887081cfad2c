package coc

import (
	"maps"
	"slices"
	"strings"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// ScoreKind says what sort of number a roll is made against.
type ScoreKind string

// The kinds of score.
const (
	ScoreSkill          ScoreKind = "skill"
	ScoreCharacteristic ScoreKind = "characteristic"
	ScoreLuck           ScoreKind = "luck"
	// ScoreNumber is a bare number that is on nobody's sheet.
	ScoreNumber ScoreKind = "number"
)

// Score is anything that a percentile roll can be made against.
type Score struct {
	Name  string    `json:"name"`
	Value int       `json:"value"`
	Kind  ScoreKind `json:"kind"`
	// Unknown says that the sheet gives no value for it.
	Unknown bool `json:"-"`
}

// The rolls that are neither skills nor characteristics by name.
const (
	nameLuck = "Luck"
	nameIdea = "Idea"
	nameKnow = "Know"
)

var characteristicWords = map[string]Characteristic{
	"strength": STR, "constitution": CON, "size": SIZ, "dexterity": DEX,
	"appearance": APP, "intelligence": INT, "power": POW, "education": EDU,
}

// CharacteristicNamed reads "pow" or "Power".
func CharacteristicNamed(typed string) (Characteristic, bool) {
	word := names.Fold(typed)
	if c := Characteristic(strings.ToUpper(word)); slices.Contains(Characteristics(), c) {
		return c, true
	}
	c, ok := characteristicWords[word]
	return c, ok
}

// Scores lists what the sheet can roll: its own skills, Luck, the
// characteristics with Idea (INT) and Know (EDU), then skills at their base.
func (s *Sheet) Scores() []Score {
	var scores []Score
	for _, name := range slices.Sorted(maps.Keys(s.Skills)) {
		scores = append(scores, Score{Name: name, Value: s.Skills[name], Kind: ScoreSkill})
	}
	scores = append(scores, s.luckScore(), s.characteristicScore(nameIdea, INT), s.characteristicScore(nameKnow, EDU))
	for _, c := range Characteristics() {
		scores = append(scores, s.characteristicScore(string(c), c))
	}
	hasOwn := s.filedAs(skillOwnLanguage) != skillOwnLanguage
	for _, skill := range commonSkills {
		if !s.holds(skill.name) && (skill.name != skillOwnLanguage || !hasOwn) {
			scores = append(scores, s.baseScore(skill))
		}
	}
	return scores
}

func (s *Sheet) baseScore(skill baseSkill) Score {
	value, known := s.baseOf(skill)
	return Score{Name: skill.name, Value: value, Kind: ScoreSkill, Unknown: !known}
}

func (s *Sheet) characteristicScore(name string, c Characteristic) Score {
	return Score{Name: name, Value: s.Characteristics[c], Kind: ScoreCharacteristic, Unknown: !s.knows(c)}
}

func (s *Sheet) luckScore() Score {
	if s.Luck == nil {
		return Score{Name: nameLuck, Kind: ScoreLuck, Unknown: true}
	}
	return Score{Name: nameLuck, Value: *s.Luck, Kind: ScoreLuck}
}

// Find returns the score that typed names, among the sheet's and any others,
// such as Cthulhu Mythos. It refuses if several fit, or none.
func (s *Sheet) Find(typed string, others ...Score) (Score, error) {
	if c, ok := CharacteristicNamed(typed); ok {
		return s.characteristicScore(string(c), c), nil
	}
	if err := refuseSanity(typed); err != nil {
		return Score{}, err
	}
	skill, known := identifySkill(typed)
	scores := append(s.Scores(), others...)
	if known {
		return s.findKnown(skill, scores)
	}
	score, found, err := names.One(typed, scores, scoreName)
	if err == nil && !found {
		err = view.Refuse("There is no skill called **%s** on this sheet. Pick one as you type, add it with `/investigator set`, or give its value as a number.", typed)
	}
	return score, err
}

// findKnown prefers what is written on the sheet, so that "Science" means the
// one science studied there rather than the 1% that everyone has.
func (s *Sheet) findKnown(skill baseSkill, scores []Score) (Score, error) {
	name := s.filedAs(skill.name)
	if !s.holds(name) {
		studied := slices.DeleteFunc(slices.Clone(scores), func(score Score) bool {
			return !strings.HasPrefix(score.Name, name+" (")
		})
		if score, found, err := names.One(name, studied, scoreName); found || err != nil {
			return score, err
		}
	}
	if i := slices.IndexFunc(scores, func(score Score) bool { return score.Name == name }); i >= 0 {
		return scores[i], nil
	}
	return s.baseScore(skill), nil
}

func refuseSanity(typed string) error {
	if key := skillKey(typed); key == "san" || key == "sanity" {
		return view.Refuse("Sanity has a roll of its own: use `/sanity`, or `/call sanity` for the group.")
	}
	return nil
}

func scoreName(score Score) string { return score.Name }
