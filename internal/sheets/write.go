package sheets

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// longestSpell is the most hours of temporary insanity, or rounds of a bout: each is 1D10.
const longestSpell = 10

// assumeHoursLeft gives a temporary insanity of unknown length its longest run, and says so.
func (s *Sheet) assumeHoursLeft() int {
	s.remark(view.RemarkFilledIn, "the hours of insanity left", strconv.Itoa(longestSpell))
	return longestSpell
}

// SetAge records a Call of Cthulhu investigator's age.
func (s *Sheet) SetAge(years int) error { return s.add(Score{Name: age, Now: &years, Core: true}) }

// Roll adds rolled characteristics and Luck to a sheet that has none, at 25 if it has no age.
func (s *Sheet) Roll(r dice.Roller) (view.Ageing, error) {
	if !s.knows(age) {
		s.Scores = append(s.Scores, Score{Name: age, Now: new(25), Core: true})
	}
	rolled, ageing, err := coc.RollSheet(r, s.value(age))
	for _, score := range cocSheet(&coc.Investigator{Sheet: rolled}, coc.Settings{}).Scores {
		if !isCharacteristic(score.Name) && score.Name != luck {
			continue
		} else if s.score(score.Name) != nil {
			return ageing, view.Refuse("**%s** cannot be both rolled and typed. Leave it out of `stats`, or leave out `roll`.", score.Name)
		}
		s.Scores = append(s.Scores, score)
	}
	return ageing, err
}

// completeCoC gives a new investigator what follows from their sheet. SAN starts at POW.
func (s *Sheet) completeCoC() error {
	if s.value(string(coc.INT)) == 0 {
		s.remark(view.RemarkNoINT, "", "")
	}
	if s.Format == view.SheetTyped && s.looksSixthEdition() {
		s.remark(view.RemarkLooksSixth, "", "")
	}
	switch {
	case s.knows(san):
		return nil
	case !s.knows(string(coc.POW)):
		return s.needs("POW or SAN")
	case s.Format != view.SheetTyped:
		s.remark(view.RemarkSANFromPOW, "", "")
	}
	return s.add(Score{Name: san, Now: new(s.value(string(coc.POW))), Core: true})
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
	put(inv.Sheet.Luck != nil, luck, *cmp.Or(inv.Sheet.Luck, new(0)), nil)
	put(inv.Sheet.Age > 0, age, inv.Sheet.Age, nil)
	put(inv.Sheet.Move() > 0, move, inv.Sheet.Move(), nil)
	if size, dice, known := inv.Sheet.Build(); known {
		s.Scores = append(s.Scores, Score{Name: build, Now: &size, Core: true}, Score{Name: bonus, Dice: dice, Core: true})
	}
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
		case score.Now == nil, score.Name == hp, score.Name == mp, score.Name == move, score.Name == build:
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
		if err != nil && s.Format == view.SheetTyped {
			return err
		} else if err != nil {
			s.remark(view.RemarkNoRoom, score.Name, "")
		}
	}
	inv.CorrectSanity(sanity, mythos)
	_, mostHP := inv.Sheet.HitPoints(rules.Pulp)
	_, mostMP := inv.Sheet.MagicPoints()
	s.writePoints(hp, mostHP, func(n int) { inv.Sheet.SetMaxHP(n, rules.Pulp) }, func(n int) { inv.Sheet.SetHP(n, rules.Pulp) })
	s.writePoints(mp, mostMP, inv.Sheet.SetMaxMP, inv.Sheet.SetMP)
	if s.knows(move) {
		inv.Sheet.SetMove(s.value(move))
	}
	if s.knows(build) {
		inv.Sheet.SetBuild(s.value(build))
	}
	if dice := s.given(bonus).Dice; dice != "" {
		inv.Sheet.SetDamageBonus(dice)
	}
	if differ(s.given(san).Max, new(inv.SANMax())) {
		s.remark(view.RemarkDerived, "maximum SAN", "")
	}
	if s.given(luck).Max != nil {
		s.remark(view.RemarkNotKept, "maximum Luck", "")
	}
	return nil
}

// writePoints writes hit or magic points, whose maximum has been most. A new
// stat block's lone number is the maximum as well. So is any value above the
// maximum, except in a typed correction.
func (s *Sheet) writePoints(name string, most int, setMax, set func(int)) {
	given, now := s.given(name), s.value(name)
	printed := given.Lone && s.Format == view.SheetStatBlock
	if given.Max != nil {
		setMax(*given.Max)
	} else if now > most && (s.fresh || printed) || now > 0 && s.fresh && printed {
		if setMax(now); most > 0 && now != most {
			s.remark(view.RemarkAsPrinted, name+" "+strconv.Itoa(now), strconv.Itoa(most))
		}
	}
	if given.Now != nil {
		set(now)
	}
}

// looksSixthEdition reports whether there are several characteristics,
// all on the 6th edition's scale of 3 to 18 or a little more.
func (s *Sheet) looksSixthEdition() bool {
	const sixthScale = 30
	given := slices.DeleteFunc(s.Names(), func(name string) bool { return !isCharacteristic(name) })
	return len(given) > 1 && !slices.ContainsFunc(given, func(name string) bool { return s.value(name) >= sixthScale })
}

// convertSixthEdition multiplies a 6th edition block's characteristics by 5,
// with EDU stopping at 99. Its SAN and skills are percentages already, and its
// hit points follow the new characteristics.
func (s *Sheet) convertSixthEdition() {
	for i, score := range s.Scores {
		if score.Name == string(coc.EDU) {
			s.Scores[i].Now = new(min(*score.Now*5, 99))
		} else if isCharacteristic(score.Name) {
			s.Scores[i].Now = new(*score.Now * 5)
		}
	}
	if s.score(string(coc.CON)) != nil && s.score(string(coc.SIZ)) != nil {
		s.Scores = slices.DeleteFunc(s.Scores, func(score Score) bool { return score.Name == hp })
	}
	s.remark(view.RemarkSixthEdition, "", "")
}

// completeTrail refuses a new investigator who lacks Stability or Sanity.
func (s *Sheet) completeTrail() error {
	if lacking := slices.DeleteFunc([]string{trail.Stability, trail.Sanity}, func(name string) bool { return s.score(name) != nil }); len(lacking) > 0 {
		return s.needs(lacking...)
	}
	return nil
}

// trailSheet lists an investigator's abilities, the vital ones first, and anchors.
func trailSheet(inv *trail.Investigator) Sheet {
	s := Sheet{System: view.Trail, Occupation: inv.Occupation}
	for _, vital := range []bool{true, false} {
		for _, a := range inv.Abilities {
			if slices.Contains(vitals(view.Trail), a.Name) == vital {
				s.Scores = append(s.Scores, Score{Name: a.Name, Now: &a.Pool, Max: &a.Rating, Core: vital})
			}
		}
	}
	for _, a := range inv.Anchors {
		s.Notes = append(s.Notes, Note{Anchor: a.Kind, Text: a.Text})
	}
	return s
}

// writeTrail writes the abilities. A pool alone keeps its rating. A rating
// alone keeps a pool that has been spent from, and otherwise fills it.
func (s *Sheet) writeTrail(inv *trail.Investigator, rules trail.Settings) error {
	var abilities []trail.Ability
	room := trail.MaxAbilities - len(inv.Abilities)
	for _, score := range s.Scores {
		have := inv.Ability(score.Name)
		if have == nil {
			if score.Max == nil {
				return view.Refuse("**%s** needs a rating as well as a pool. Write the pool first, as in `Stability -2/8`.", score.Name)
			}
			have = new(trail.Ability)
			if room--; s.Format != view.SheetTyped && room < 0 {
				s.remark(view.RemarkNoRoom, score.Name, "")
				continue
			}
		}
		if err := s.poolOrRating(score, *have); err != nil {
			return err
		}
		a := trail.Ability{Name: score.Name, Rating: *cmp.Or(score.Max, &have.Rating)}
		if a.Pool = min(have.Pool, a.Rating); have.Pool == have.Rating {
			a.Pool = a.Rating
		}
		a.Pool = *cmp.Or(score.Now, &a.Pool)
		abilities = append(abilities, a)
	}
	_, err := inv.Correct(abilities, rules)
	return err
}

// poolOrRating refuses one number typed for an ability already on the sheet, if
// taking it for both would lower the rating or refill a pool on the way.
func (s *Sheet) poolOrRating(given Score, have trail.Ability) error {
	oneNumber := s.Format == view.SheetTyped && given.Lone
	if n := height(given); oneNumber && (n < have.Rating || n > have.Rating && have.Pool != have.Rating) {
		return view.Refuse("Is %d the pool or the rating? **%s** stands at %d/%d. Write **%s pool %d**, **%s rating %d** or, for both, **%s %d/%d**.",
			n, given.Name, have.Pool, have.Rating, given.Name, n, given.Name, n, given.Name, n, n)
	}
	return nil
}
