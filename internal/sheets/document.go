package sheets

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// Document is an investigator of either game. Exactly one field is set.
type Document struct {
	CoC   *coc.Investigator
	Trail *trail.Investigator
}

// Rules is what the campaign brings to a sheet. The zero value is the defaults.
type Rules struct {
	CoC   coc.Settings
	Trail trail.Settings
	Deck  mind.Deck
}

// New makes an investigator from a sheet, and reports what it read. It refuses
// a sheet that lacks what play needs. The token identifies a bout that an
// export was saved in.
func New(s Sheet, r Rules, token view.Token) (Document, view.SheetRead, error) {
	s.Scores, s.Remarks = slices.Clone(s.Scores), slices.Clone(s.Remarks)
	d, complete := Document{CoC: new(coc.Investigator)}, s.completeCoC
	if s.System == view.Trail {
		d, complete = Document{Trail: new(trail.Investigator)}, s.completeTrail
	}
	if err := complete(r); err != nil {
		return d, view.SheetRead{}, err
	}
	if s.saved != nil {
		d, s.Notes = *s.saved, nil
		d.resume(r.Deck.Scene, token)
	}
	if err := d.write(&s, r); err != nil {
		return d, view.SheetRead{}, err
	}
	if s.state != (foundryState{}) {
		s.carryOver(d.CoC)
	}
	report := s.report(Sheet{}, d.Sheet(r))
	report.New = true
	return d, report, nil
}

// resume fits an exported investigator to the table that they now join. A
// player's copy has no triggers, so they are found afresh.
func (d Document) resume(scene mind.Scene, token view.Token) {
	if d.CoC != nil && d.CoC.InBout() {
		d.CoC.Bout.Token = token
	}
	for i, a := range d.mind().Afflictions {
		d.mind().Afflictions[i] = scene.Place(a.Completed())
	}
}

// Correct writes a sheet over the investigator's, and reports what changed. It
// applies the caps, and starts no madness.
func (d Document) Correct(s Sheet, r Rules) (view.SheetRead, error) {
	s.Remarks = slices.Clone(s.Remarks)
	before := d.Sheet(r)
	err := d.write(&s, r)
	return s.report(before, d.Sheet(r)), err
}

// Sheet returns the scores and notes that the investigator's player may know.
func (d Document) Sheet(r Rules) Sheet {
	var s Sheet
	if d.CoC != nil {
		s = cocSheet(d.CoC, r.CoC)
	} else {
		s = trailSheet(d.Trail)
	}
	known := d.mind().ForPlayer()
	for _, e := range known.Backstory {
		s.Notes = append(s.Notes, Note{Category: e.Category, Text: cmp.Or(e.Original, e.Text), Secret: e.Secret})
	}
	for _, a := range known.Afflictions {
		s.Notes = append(s.Notes, Note{Affliction: a.Kind, Text: a.Name})
	}
	return s
}

// ForPlayer returns a copy without what the investigator's player may not know.
func (d Document) ForPlayer() Document {
	if d.CoC != nil {
		d.CoC = new(d.CoC.PlayersCopy())
		d.CoC.Tomes = slices.Clone(d.CoC.Tomes)
		for i, tome := range d.CoC.Tomes { // What a tome costs and teaches is the Keeper's to know.
			d.CoC.Tomes[i] = coc.Tome{Title: tome.Title, Studies: tome.Studies}
		}
		if bout := &d.CoC.Bout; bout.Summary() && bout.Visibility == view.ToKeeper {
			bout.Entry = 0 // Only the Keeper was told how those hours went.
		}
	} else {
		d.Trail = d.Trail.Known()
	}
	*d.mind() = d.mind().ForPlayer()
	d.mind().Whispers = nil // Without its truth, a whisper cannot be checked.
	return d
}

func (d Document) mind() *mind.Mind {
	if d.CoC != nil {
		return &d.CoC.Mind
	}
	return &d.Trail.Mind
}

func (d Document) write(s *Sheet, r Rules) (err error) {
	occupation := s.fit("the occupation", s.Occupation, MaxOccupation)
	if d.CoC != nil {
		d.CoC.Sheet.Occupation = cmp.Or(occupation, d.CoC.Sheet.Occupation)
		err = s.writeCoC(d.CoC, r.CoC)
	} else {
		d.Trail.Occupation = cmp.Or(occupation, d.Trail.Occupation)
		err = s.writeTrail(d.Trail, r.Trail)
	}
	for _, n := range s.Notes {
		if d.writeNote(n, r.Deck) != nil {
			s.remark(view.RemarkNoRoom, n.Text, "")
		}
	}
	return err
}

func (d Document) writeNote(n Note, deck mind.Deck) error {
	switch {
	case n.Anchor != "":
		return d.Trail.SetAnchor(n.Anchor, n.Text)
	case n.Category != "":
		return d.mind().Remember(mind.Entry{Category: n.Category, Text: n.Text, Secret: n.Secret})
	}
	a, err := deck.Named(n.Affliction, n.Text)
	if err != nil {
		return err
	}
	return d.mind().Afflict(a)
}

// fit shortens text that is too long to keep, and says so.
func (s *Sheet) fit(what, text string, most int) string {
	if utf8.RuneCountInString(oneLine(text)) > most {
		s.remark(view.RemarkShortened, what, "")
	}
	return clip(text, most)
}

// tolerate turns the refusal of one skill into a remark, unless it was typed.
func (s *Sheet) tolerate(name string, err error) error {
	if err != nil && s.Format != view.SheetTyped {
		s.remark(view.RemarkNoRoom, name, "")
		return nil
	}
	return err
}

// Names lists the sheet's scores.
func (s Sheet) Names() []string {
	all := make([]string, len(s.Scores))
	for i, score := range s.Scores {
		all[i] = score.Name
	}
	return all
}

// needs refuses a new investigator whose sheet lacks something.
func (s *Sheet) needs(what ...string) error {
	return view.Refuse("A new investigator needs **%s**, as in `"+example(s.System)+"`. Add that, and try again.", strings.Join(what, " and "))
}
