package sheets

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// foundryDocument is an actor or an item of Foundry VTT.
type foundryDocument[Body any] struct {
	Name, Type loose
	// System is the body, which was called Data before Foundry 10.
	System, Data *Body
	Flags        struct {
		CoC7 struct{ CocidFlag struct{ ID loose } }
	}
}

func (d foundryDocument[Body]) body() Body { return *cmp.Or(d.System, d.Data, new(Body)) }

// readFoundry reads an actor of the CoC7 or the GUMSHOE game system. Its items
// are counted before any is read, and each is read whole once its type is known.
func readFoundry(text string) (Sheet, error) {
	count, err := decode[struct{ Items []struct{} }](text)
	if err = cmp.Or(err, tooManyItems(len(count.Items))); err != nil {
		return Sheet{}, err
	}
	actor, err := decode[struct {
		foundryDocument[struct{ Characteristics loose }]
		Items []foundryItem
	}](text)
	switch {
	case err != nil:
		return Sheet{}, err
	case actor.body().Characteristics.isObject():
		return readFoundryCoC(text, actor.Items)
	case actor.Type == "pc" || slices.ContainsFunc(actor.Items, foundryItem.isAbility):
		return readFoundryTrail(text, actor.Items)
	}
	return Sheet{}, unknownJSON()
}

// foundryItem is anything that an actor has: a skill, a weapon, a Drive.
type foundryItem struct{ name, kind, raw string }

func (item *foundryItem) UnmarshalJSON(data []byte) error {
	var head struct{ Name, Type loose }
	err := json.Unmarshal(data, &head)
	*item = foundryItem{string(head.Name), names.Fold(string(head.Type)), string(data)}
	return err
}

func (item foundryItem) isAbility() bool { return strings.HasSuffix(item.kind, "ability") }

// foundryTrail is the body of a GUMSHOE actor.
type foundryTrail struct {
	Occupation, Drive loose
	Stats             struct{ CreditRating loose }
	// LongNotes are known only by their place in the list.
	LongNotes []loose
}

// Where the Trail of Cthulhu preset keeps things.
const pillarsNote, sourcesNote, occupationSlot, driveSlot = 2, 3, -1, 0

// foundryAbility is the body of an ability or a personal detail.
type foundryAbility struct {
	Rating, Pool, SlotIndex loose
	Specialities            []loose
}

func readFoundryTrail(text string, items []foundryItem) (Sheet, error) {
	actor, err := decode[foundryDocument[foundryTrail]](text)
	if err != nil {
		return Sheet{}, err
	}
	body := actor.body()
	s := Sheet{Format: view.SheetFoundry, System: view.Trail, Name: string(actor.Name), Occupation: string(body.Occupation)}
	s.addNotes(Note{Anchor: view.TrailDrive}, string(body.Drive))
	for _, item := range items {
		if err := s.takeTrailItem(item); err != nil {
			return Sheet{}, err
		}
	}
	// A new actor comes with the free points of its three vital abilities, and no others.
	if !slices.ContainsFunc(s.Scores, func(score Score) bool { return !score.Core || height(score) > 4 }) {
		return Sheet{}, s.blankTemplate("points spent on abilities")
	}
	if rating, _ := number(string(body.Stats.CreditRating)); rating > 0 && s.score(trail.CreditRating) == nil {
		s.takeField(identify(view.Trail, trail.CreditRating), body.Stats.CreditRating)
	}
	for i, note := range body.LongNotes {
		if rich, err := decode[struct{ HTML, Source loose }](string(note)); err == nil { // Older notes are bare.
			note = cmp.Or(rich.HTML, rich.Source)
		}
		switch text := htmlText(note); {
		case i == pillarsNote:
			s.addNotes(Note{Anchor: view.TrailPillar}, text)
		case i == sourcesNote:
			s.addNotes(Note{Anchor: view.TrailSource}, text)
		case !nothing.MatchString(text):
			s.remark(view.RemarkNotKept, "other notes", "")
		}
	}
	return s, nil
}

func (s *Sheet) takeTrailItem(item foundryItem) error {
	doc, err := decode[foundryDocument[foundryAbility]](item.raw)
	body := doc.body()
	switch slot, slotted := number(string(body.SlotIndex)); {
	case !item.isAbility() && item.kind != "personaldetail":
		s.leaveOut(term{name: item.kind + "s"})
	case err != nil:
		return err
	case item.isAbility():
		return s.takeAbility(item.name, body)
	case slotted && slot == occupationSlot:
		s.Occupation = item.name
	case slotted && slot == driveSlot:
		s.addNotes(Note{Anchor: view.TrailDrive}, item.name)
	default:
		s.remark(view.RemarkNotKept, item.name, "")
	}
	return nil
}

// takeAbility records an ability, unless it is one of the many listed at 0.
func (s *Sheet) takeAbility(name string, body foundryAbility) error {
	t := identify(view.Trail, name)
	if t.rank > core {
		t = term{name: names.OneLine(name)}
	}
	rating := cmp.Or(body.Rating, "0")
	figure := cmp.Or(body.Pool, rating) + "/" + rating
	score, err := readScore(view.Trail, t, plain(string(figure)))
	switch {
	case err != nil && t.rank == core:
		return err
	case err != nil, name == "":
		s.skip(name + " " + string(figure))
	case *score.Now != 0 || *score.Max != 0:
		s.addBest(score)
		for _, speciality := range body.Specialities {
			if !speciality.blank() {
				s.remark(view.RemarkNotKept, t.name+" ("+string(speciality)+")", "")
			}
		}
	}
	return nil
}

type foundryValue struct{ Value, Max, DailyLoss, Duration, Auto loose }

// foundryCoC is the body of a CoC7 actor.
type foundryCoC struct {
	Characteristics map[string]foundryValue
	Attribs         struct{ SAN, HP, MP, Lck, Mov, Build, DB foundryValue }
	Infos           struct{ Occupation, Age loose }
	Biography       list[struct{ Title, Value loose }]
	Backstory       loose
	// SanityLossEvents was once called EncounteredCreatures.
	SanityLossEvents, EncounteredCreatures list[foundryEncounter]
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
	for i, figure := range []foundryValue{points.Mov, points.Build, points.DB} {
		if figure.Auto == "false" { // Otherwise Foundry works it out, and what it stores may be stale.
			fields = append(fields, field{[]string{move, build, bonus}[i], figure.Value})
		}
	}
	if err := s.takeCoreFields(fields, func(key string) loose { return have[key].Value }); err != nil {
		return Sheet{}, err
	}
	played := new(coc.Investigator)
	for _, item := range items {
		if err := s.takeCoCItem(item, &played.Sheet, strings.EqualFold(string(actor.Type), "character")); err != nil {
			return Sheet{}, err
		}
	}
	for _, section := range body.Biography {
		s.takeBackstory(string(section.Title), htmlText(section.Value))
	}
	s.takeBackstory("the backstory's free text", htmlText(body.Backstory))
	s.takePlay(body, played)
	s.doubtLanguage()
	return s, nil
}

// doubtLanguage asks before saving an actor with skills that are mostly not the
// book's: they are translated, and the rules would not know them.
func (s *Sheet) doubtLanguage() {
	skills := slices.DeleteFunc(s.Names(), func(name string) bool { return s.given(name).Core || name == coc.SkillMythos })
	if own := slices.DeleteFunc(skills, func(name string) bool { return identify(view.CoC, name).rank == listed }); len(own) > max(len(skills)/2, 1) {
		s.Doubts = append(s.Doubts, view.SheetDoubt{Kind: view.DoubtLanguage, Text: brief(strings.Join(own, ", "))})
	}
}

func (s *Sheet) takeCoCItem(item foundryItem, ticks *coc.Sheet, character bool) error {
	switch name := item.name; item.kind {
	case "skill":
		skill, err := decode[foundryDocument[foundrySkill]](item.raw)
		if err != nil {
			return err
		}
		group, speciality := foundrySkillName(skill)
		t := s.takeSkill(group, speciality, s.foundrySkillValue(skill.body(), character))
		if flags := skill.body().Flags; len(flags) > 0 && folded(flags[0])["developement"] == "true" && t.rank <= listed && s.knows(t.name) {
			ticks.Tick(t.name)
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
		s.leaveOut(term{name: item.kind + "s"})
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

// foundryEncounter is what a kind of creature has cost. Its Type was once called Name.
type foundryEncounter struct{ Type, Name, TotalLoss, Immunity loose }

// takePlay gives a Foundry actor what play has left on them: ticks, insanity,
// wounds, the day's loss and the loss to each creature. A bout stays behind,
// since Foundry keeps its length and not its kind.
func (s *Sheet) takePlay(body foundryCoC, inv *coc.Investigator) {
	carry := func(has bool, what string) bool {
		if has {
			s.Saved = &Document{CoC: inv}
			s.remark(view.RemarkCarriedOver, what, "")
		}
		return has
	}
	conditions, status := folded(body.Conditions), folded(body.Status)
	has := func(key, what string) bool { return carry(cmp.Or(conditions[key], status[key]).Value == "true", what) }
	if has("indefinsane", "indefinite insanity") {
		inv.Insanity = view.IndefiniteInsanity
	} else if has("tempoinsane", "temporary insanity") {
		inv.Insanity, inv.HoursLeft = view.TemporaryInsanity, s.assumeHoursLeft()
	}
	if length, _ := number(string(conditions["tempoinsane"].Duration)); length > 0 && conditions["tempoinsane"].Value == "true" {
		s.remark(view.RemarkLeftBehind, "a bout of madness", "")
	}
	w := &inv.Sheet.Wounds
	w.Unconscious, w.Dead = has("unconscious", "unconscious"), has("dead", "dead")
	w.Dying = !w.Dead && has("dying", "dying")
	w.Major = has("criticalwounds", "a major wound") || w.Dying
	if lost, _ := number(string(body.Attribs.SAN.DailyLoss)); carry(lost > 0 && lost <= coc.MaxSAN && s.knows(san), "the day's loss of "+strconv.Itoa(lost)+" SAN") {
		inv.Day = coc.Day{Start: min(s.value(san)+lost, coc.MaxSAN), Lost: lost}
	}
	carry(len(inv.Sheet.Ticks) > 0, "ticks on "+strings.Join(inv.Sheet.Ticks, ", "))
	for _, e := range slices.Concat(body.SanityLossEvents, body.EncounteredCreatures) {
		name := names.Clip(string(cmp.Or(e.Type, e.Name)), coc.MaxCreatureName)
		lost, _ := number(string(e.TotalLoss))
		again := slices.ContainsFunc(inv.Creatures, func(c coc.Creature) bool { return coc.CreatureKind(c.Name) == coc.CreatureKind(name) })
		if e.Immunity == "true" || again || !hasLetter(name) || lost > coc.MaxSAN || len(inv.Creatures) >= coc.MaxCreatures {
			s.remark(view.RemarkLeftBehind, "the immunity or loss to "+name, "")
		} else if carry(lost > 0, strconv.Itoa(lost)+" SAN lost to "+name) {
			inv.Creatures = append(inv.Creatures, coc.Creature{Name: name, Lost: lost, Known: true, Witnessed: lost})
		}
	}
}
