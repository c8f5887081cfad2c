package sheets

import (
	"cmp"

	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// completeTrail refuses a new investigator who lacks Stability or Sanity.
func (s *Sheet) completeTrail(Rules) error {
	var lacking []string
	for _, name := range []string{trail.Stability, trail.Sanity} {
		if s.score(name) == nil {
			lacking = append(lacking, name)
		}
	}
	if len(lacking) > 0 {
		return s.needs(lacking...)
	}
	return nil
}

// trailSheet lists an investigator's abilities, the vital ones first, and anchors.
func trailSheet(inv *trail.Investigator) Sheet {
	s := Sheet{System: view.Trail, Occupation: inv.Occupation}
	var others []Score
	for _, a := range inv.Abilities {
		score := Score{Name: a.Name, Now: &a.Pool, Max: &a.Rating}
		if score.Core = a.Name == trail.Stability || a.Name == trail.Sanity || a.Name == trail.Health; score.Core {
			s.Scores = append(s.Scores, score)
		} else {
			others = append(others, score)
		}
	}
	s.Scores = append(s.Scores, others...)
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
	oneNumber := s.Format == view.SheetTyped && given.Now == given.Max
	if n := height(given); oneNumber && (n < have.Rating || n > have.Rating && have.Pool != have.Rating) {
		return view.Refuse("Is %d the pool or the rating? **%s** stands at %d/%d. Write **%s pool %d**, **%s rating %d** or, for both, **%s %d/%d**.",
			n, given.Name, have.Pool, have.Rating, given.Name, n, given.Name, n, given.Name, n, n)
	}
	return nil
}
