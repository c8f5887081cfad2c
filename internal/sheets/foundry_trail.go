package sheets

import (
	"cmp"
	"slices"
	"strings"

	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// foundryTrail is the body of a GUMSHOE actor.
type foundryTrail struct {
	Occupation, Drive loose
	Stats             struct{ CreditRating loose }
	// LongNotes are known only by their place in the list.
	LongNotes []foundryNote
}

// Where the Trail of Cthulhu preset keeps things.
const (
	pillarsNote    = 2
	sourcesNote    = 3
	occupationSlot = -1
	driveSlot      = 0
)

// foundryNote is rich text, stored either bare or with its source.
type foundryNote struct{ HTML, Source loose }

func (n *foundryNote) UnmarshalJSON(data []byte) (err error) {
	if !isObject(data) {
		return n.HTML.UnmarshalJSON(data)
	}
	fields, err := decode[struct{ HTML, Source loose }](string(data))
	*n = foundryNote(fields)
	return err
}

// foundryAbility is the body of an ability or a personal detail.
type foundryAbility struct {
	Rating, Pool, SlotIndex loose
	Specialities            []loose
}

func (item foundryItem) isAbility() bool {
	return strings.HasSuffix(string(item.Type), "ability")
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
		switch text := htmlText(cmp.Or(note.HTML, note.Source)); {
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
	if !item.isAbility() && item.Type != "personaldetail" {
		s.leave(item)
		return nil
	}
	doc, err := decode[foundryDocument[foundryAbility]](item.raw)
	body := doc.body()
	switch slot, slotted := number(string(body.SlotIndex)); {
	case err != nil:
		return err
	case item.isAbility():
		return s.takeAbility(string(item.Name), body)
	case slotted && slot == occupationSlot:
		s.Occupation = string(item.Name)
	case slotted && slot == driveSlot:
		s.addNotes(Note{Anchor: view.TrailDrive}, string(item.Name))
	default:
		s.remark(view.RemarkNotKept, string(item.Name), "")
	}
	return nil
}

// takeAbility records an ability, unless it is one of the many listed at 0.
func (s *Sheet) takeAbility(name string, body foundryAbility) error {
	t := identify(view.Trail, name)
	if t.rank > core {
		t = term{name: oneLine(name)}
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
