package sheets

import (
	"maps"
	"slices"
	"strconv"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
)

// defaultAge is the age at which an investigator is rolled if none is given.
const defaultAge = 25

// longestSpell is the most hours of temporary insanity, or rounds of a bout: each is 1D10.
const longestSpell = 10

// assumeHoursLeft gives a temporary insanity of unknown length its longest run, and says so.
func (s *Sheet) assumeHoursLeft() int {
	s.remark(view.RemarkFilledIn, "the hours of insanity left", strconv.Itoa(longestSpell))
	return longestSpell
}

// SetAge records a Call of Cthulhu investigator's age.
func (s *Sheet) SetAge(years int) error { return s.add(Score{Name: age, Now: &years, Core: true}) }

// Roll adds rolled characteristics and Luck to a sheet that has none.
func (s *Sheet) Roll(r dice.Roller) (view.Ageing, error) {
	if s.score(age) == nil {
		s.Scores = append(s.Scores, Score{Name: age, Now: new(defaultAge), Core: true})
	}
	rolled, ageing, err := coc.RollSheet(r, s.value(age))
	for _, score := range cocSheet(&coc.Investigator{Sheet: rolled}, coc.Settings{}).Scores {
		if !isCharacteristic(score.Name) && score.Name != luck {
			continue
		}
		if s.score(score.Name) != nil {
			return ageing, view.Refuse("**%s** cannot be both rolled and typed. Leave it out of `stats`, or leave out `roll`.", score.Name)
		}
		s.Scores = append(s.Scores, score)
	}
	return ageing, err
}

// completeCoC gives a new investigator what follows from their sheet. SAN
// starts at POW, and hit or magic points above the usual maximum raise it.
func (s *Sheet) completeCoC(r Rules) error {
	if given := s.score(san); given == nil || given.Now == nil {
		if s.value(string(coc.POW)) == 0 {
			return s.needs("POW or SAN")
		}
		if s.Format != view.SheetTyped {
			s.remark(view.RemarkSANFromPOW, "", "")
		}
		if err := s.add(Score{Name: san, Now: new(s.value(string(coc.POW))), Core: true}); err != nil {
			return err
		}
	}
	if s.value(string(coc.INT)) == 0 {
		s.remark(view.RemarkNoINT, "", "")
	}
	if s.Format == view.SheetTyped && s.looksSixthEdition() {
		s.remark(view.RemarkLooksSixth, "", "")
	}
	usual := coc.Sheet{Characteristics: map[coc.Characteristic]int{}}
	for _, c := range coc.Characteristics() {
		usual.Characteristics[c] = s.value(string(c))
	}
	_, mostHP := usual.HitPoints(r.CoC.Pulp)
	_, mostMP := usual.MagicPoints()
	for name, most := range map[string]int{hp: mostHP, mp: mostMP} {
		if given := s.score(name); s.value(name) > most && given.Max == nil {
			given.Max = given.Now
		}
	}
	return nil
}

// cocSheet lists an investigator's scores: the core ones, then the skills.
func cocSheet(inv *coc.Investigator, rules coc.Settings) Sheet {
	s := Sheet{System: view.CoC, Occupation: inv.Sheet.Occupation}
	put := func(known bool, name string, now int, most *int) {
		if known {
			s.Scores = append(s.Scores, Score{Name: name, Now: &now, Max: most, Core: true})
		}
	}
	for _, c := range coc.Characteristics() {
		put(inv.Sheet.Characteristics[c] > 0, string(c), inv.Sheet.Characteristics[c], nil)
	}
	put(true, san, inv.SAN, nil)
	now, mostHP := inv.Sheet.HitPoints(rules.Pulp)
	put(mostHP > 0, hp, now, &mostHP)
	now, mostMP := inv.Sheet.MagicPoints()
	put(mostMP > 0, mp, now, &mostMP)
	if inv.Sheet.Luck != nil {
		put(true, luck, *inv.Sheet.Luck, nil)
	}
	put(inv.Sheet.Age > 0, age, inv.Sheet.Age, nil)
	s.Scores = append(s.Scores, Score{Name: coc.SkillMythos, Now: new(inv.Mythos)})
	for _, name := range slices.Sorted(maps.Keys(inv.Sheet.Skills)) {
		s.Scores = append(s.Scores, Score{Name: name, Now: new(inv.Sheet.Skills[name])})
	}
	return s
}

// writeCoC writes the scores, leaving until last those that others put a cap on.
func (s *Sheet) writeCoC(inv *coc.Investigator, rules coc.Settings) error {
	sanity, mythos := inv.SAN, inv.Mythos
	for _, score := range s.Scores {
		var err error
		switch {
		case score.Now == nil, score.Name == hp, score.Name == mp:
		case score.Name == san:
			sanity = *score.Now
		case score.Name == coc.SkillMythos:
			mythos = *score.Now
		case score.Name == luck:
			inv.Sheet.SetLuck(*score.Now)
		case score.Name == age:
			inv.Sheet.Age = *score.Now
		case isCharacteristic(score.Name):
			err = inv.Sheet.SetCharacteristic(coc.Characteristic(score.Name), *score.Now)
		default:
			_, err = inv.Sheet.SetSkill(score.Name, *score.Now)
		}
		if err = s.tolerate(score.Name, err); err != nil {
			return err
		}
	}
	inv.CorrectSanity(sanity, mythos)
	s.writePoints(hp, func(n int) { inv.Sheet.SetMaxHP(n, rules.Pulp) }, func(n int) { inv.Sheet.SetHP(n, rules.Pulp) })
	s.writePoints(mp, inv.Sheet.SetMaxMP, inv.Sheet.SetMP)
	if given := s.score(san); given != nil && differ(given.Max, new(inv.SANMax())) {
		s.remark(view.RemarkDerived, "maximum SAN", "")
	}
	if given := s.score(luck); given != nil && given.Max != nil {
		s.remark(view.RemarkNotKept, "maximum Luck", "")
	}
	return nil
}

func (s *Sheet) writePoints(name string, setMax, set func(int)) {
	given := s.score(name)
	if given != nil && given.Max != nil {
		setMax(*given.Max)
	}
	if given != nil && given.Now != nil {
		set(*given.Now)
	}
}
