package sheets

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

type foundryValue struct{ Value, Max, DailyLoss, Duration loose }

// foundryCoC is the body of a CoC7 actor.
type foundryCoC struct {
	Characteristics map[string]foundryValue
	Attribs         struct{ SAN, HP, MP, Lck foundryValue }
	Infos           struct{ Occupation, Age loose }
	Biography       list[struct{ Title, Value loose }]
	Backstory       loose
	// SanityLossEvents was once called EncounteredCreatures.
	SanityLossEvents, EncounteredCreatures list[json.RawMessage]
	// Conditions was once called Status.
	Conditions, Status map[string]foundryValue
}

// foundrySkill is the body of a skill.
type foundrySkill struct {
	SkillName, Specialization, Base, Value loose
	Adjustments                            map[string]loose
	// Flags holds the tick for improvement, under a name that Foundry misspells.
	Flags list[map[string]loose]
}

func readFoundryCoC(text string, items []foundryItem) (Sheet, error) {
	actor, err := decode[foundryDocument[foundryCoC]](text)
	if err != nil {
		return Sheet{}, err
	}
	body := actor.body()
	s := Sheet{Format: view.SheetFoundry, System: view.CoC, Name: string(actor.Name), Occupation: string(body.Infos.Occupation)}
	points := body.Attribs
	fields := []field{
		{age, body.Infos.Age}, {san, points.SAN.Value}, {luck, points.Lck.Value},
		{hp, points.HP.Value}, {"max HP", points.HP.Max}, {mp, points.MP.Value}, {"max MP", points.MP.Max},
	}
	have := folded(body.Characteristics)
	for _, c := range coc.Characteristics() {
		fields = append(fields, field{string(c), have[strings.ToLower(string(c))].Value})
	}
	if err := s.takeCoreFields(fields); err != nil {
		return Sheet{}, err
	}
	for _, item := range items {
		if err := s.takeCoCItem(item, strings.EqualFold(string(actor.Type), "character")); err != nil {
			return Sheet{}, err
		}
	}
	for _, section := range body.Biography {
		s.takeBackstory(string(section.Title), htmlText(section.Value))
	}
	s.takeBackstory("the backstory's free text", htmlText(body.Backstory))
	s.takeConditions(body)
	return s, nil
}

func (s *Sheet) takeCoCItem(item foundryItem, character bool) error {
	switch name := string(item.Name); item.Type {
	case "skill":
		skill, err := decode[foundryDocument[foundrySkill]](item.raw)
		if err != nil {
			return err
		}
		group, speciality := foundrySkillName(skill)
		s.takeSkill(group, speciality, s.foundrySkillValue(skill.body(), character))
		if flags := skill.body().Flags; len(flags) > 0 && folded(flags[0])["developement"] == "true" {
			s.remark(view.RemarkLeftBehind, "the tick on "+name, "")
		}
	case "occupation":
		s.Occupation = cmp.Or(s.Occupation, name)
	case "status":
		if phobia.MatchString(name) || mania.MatchString(name) {
			s.addNote(Note{Affliction: view.Phobia}, name)
		} else {
			s.remark(view.RemarkNotKept, name, "")
		}
	default:
		s.leave(item)
	}
	return nil
}

var (
	bracketed = regexp.MustCompile(`^([^(]+?) ?\((.+)\)$`)
	// mythosAbroad matches the Cthulhu Mythos skill in the languages that Foundry is played in.
	mythosAbroad = regexp.MustCompile(`(?i)(?:myth|mit|mýt).*cthulhu|cthulhu.*(?:myt|mít)|クトゥルフ神話|克[苏蘇][鲁魯]神[话話]|크툴루 ?신화|мифы ктулху`)
	// formula matches a base such as "@EDU", "@DEX/2" or "1/2*@DEX".
	formula = regexp.MustCompile(`^(?:1/([1-9]\d?)\*?)?@([A-Za-z]{3})(?:/([1-9]\d?))?$`)
)

// foundrySkillName returns a skill's group and speciality, or just its name. A
// translated skill is known by its id, if it has one.
func foundrySkillName(skill foundryDocument[foundrySkill]) (group, speciality string) {
	name, body := string(skill.Name), skill.body()
	group, speciality = string(body.Specialization), string(cmp.Or(body.SkillName, skill.Name))
	if m := bracketed.FindStringSubmatch(name); m != nil {
		group, speciality = m[1], m[2]
	} else if group == "" || strings.EqualFold(group, name) {
		group, speciality = name, ""
	}
	id := strings.ReplaceAll(strings.TrimPrefix(string(skill.Flags.CoC7.CocidFlag.ID), "i.skill."), "-", " ")
	switch {
	case identify(view.CoC, name).rank == listed:
	case identify(view.CoC, id).rank == listed && !strings.HasSuffix(id, " any"):
		return id, ""
	case mythosAbroad.MatchString(name):
		return coc.SkillMythos, ""
	}
	return group, speciality
}

// foundrySkillValue works a skill out as Foundry does. From version 8 of the
// game system it is the sum of the adjustments, which include the base. Before
// that a character's is the base and the adjustments, and an NPC's is stored.
func (s *Sheet) foundrySkillValue(skill foundrySkill, character bool) loose {
	adjustments := folded(skill.Adjustments)
	if adjustments["base"].blank() {
		if !skill.Value.blank() && (!character || skill.Base.blank()) {
			return skill.Value
		}
		adjustments["base"] = s.foundryBase(skill.Base)
	}
	total := 0
	for _, key := range []string{"base", "personal", "occupation", "archetype", "experiencepackage", "experience"} {
		points, ok := number(string(adjustments[key]))
		if !ok && !adjustments[key].blank() {
			return adjustments[key]
		}
		total += points
	}
	return loose(strconv.Itoa(total))
}

// foundryBase works out a base that is a formula, and returns any other as it is.
func (s *Sheet) foundryBase(base loose) loose {
	m := formula.FindStringSubmatch(strings.ReplaceAll(string(base), " ", ""))
	if m == nil || s.value(m[2]) == 0 {
		return base
	}
	divisor, _ := number(cmp.Or(m[1], m[3], "1"))
	return loose(strconv.Itoa(s.value(m[2]) / divisor))
}
