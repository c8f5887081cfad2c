package sheets

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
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
	s.Scores, s.Remarks, s.fresh = slices.Clone(s.Scores), slices.Clone(s.Remarks), true
	d, complete := Document{CoC: new(coc.Investigator)}, s.completeCoC
	if s.System == view.Trail {
		d, complete = Document{Trail: new(trail.Investigator)}, s.completeTrail
	}
	if err := complete(); err != nil {
		return d, view.SheetRead{}, err
	}
	if d = *cmp.Or(s.Saved, &d); d.CoC != nil && d.CoC.InBout() {
		d.CoC.Bout.Token = token
	}
	for i, a := range d.mind().Afflictions { // A player's copy has no triggers, so they are found afresh.
		d.mind().Afflictions[i] = r.Deck.Scene.Place(a.Completed())
	}
	if s.Format == view.SheetExport {
		s.Notes = nil // The saved investigator has them.
	}
	err := d.write(&s, r)
	return d, s.report(Sheet{}, d.Sheet(r)), err
}

// Correct writes a sheet over the investigator's, and reports what changed. It
// applies the caps, and starts no madness.
func (d Document) Correct(s Sheet, r Rules) (read view.SheetRead, err error) {
	s.Scores, s.Remarks = slices.Clone(s.Scores), slices.Clone(s.Remarks)
	before := d.Sheet(r)
	for i, score := range s.Scores {
		if s.Scores[i], err = d.changed(&s, score, before); err != nil {
			return read, err
		}
	}
	err = d.write(&s, r)
	return s.report(before, d.Sheet(r)), err
}

// Sheet returns the scores and notes that the investigator's player may know.
func (d Document) Sheet(r Rules) (s Sheet) {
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
	if utf8.RuneCountInString(names.OneLine(text)) > most {
		s.remark(view.RemarkShortened, what, "")
	}
	return names.Clip(text, most)
}

// Names lists the sheet's scores.
func (s Sheet) Names() (all []string) {
	for _, score := range s.Scores {
		all = append(all, score.Name)
	}
	return all
}

// report compares an investigator before and after the sheet was written.
func (s *Sheet) report(before, after Sheet) view.SheetRead {
	report := view.SheetRead{System: s.System, Format: s.Format, New: s.fresh}
	for _, score := range after.Scores {
		if was := before.given(score.Name); was.Name == "" || unequal(was, score) {
			report.Changes = append(report.Changes, view.SheetChange{Before: was, After: score})
		}
		s.remarkOn(s.given(score.Name), score)
	}
	for _, n := range after.Notes {
		if !before.hasNote(n) {
			report.Lines = append(report.Lines, n.line())
		}
	}
	report.Remarks = s.Remarks
	return report
}

// remarkOn notes a score that did not come out as given, or that may not be what was meant.
func (s *Sheet) remarkOn(given, is Score) {
	const highCharacteristic, highRating = 99, 30
	switch {
	case unequal(given, is):
		s.remark(view.RemarkCapped, is.Name+" "+given.Figure(), is.Figure())
	case s.Format != view.SheetTyped, given.Name == "":
	case isCharacteristic(is.Name) && height(is) > highCharacteristic, s.System == view.Trail && height(is) > highRating:
		s.remark(view.RemarkUnusual, is.Name+" "+is.Figure(), "")
	}
}

func (s *Sheet) hasNote(n Note) bool {
	return slices.ContainsFunc(s.Notes, func(have Note) bool {
		return have.line().Heading == n.line().Heading && names.Same(have.Text, n.Text)
	})
}

// needs refuses a new investigator whose sheet lacks something.
func (s *Sheet) needs(what ...string) error {
	return view.Refuse("A new investigator needs **%s**, as in `"+example(s.System)+"`. Add that, and try again.", strings.Join(what, " and "))
}

// Dispute is the part of a file that would undo something that happened in play.
type Dispute struct {
	// Held is what the file says, and has not been written.
	Held Sheet `json:"held"`
	// Here is what the held scores were when the question was asked.
	Here []Score `json:"here,omitempty"`
}

// Update writes a file over an investigator who is already in play, apart from
// what it disputes. It looks only at what their player may know, so neither the
// report nor the dispute betrays a secret.
func (d Document) Update(file Sheet, r Rules) (view.SheetRead, Dispute, error) {
	here := d.Sheet(r)
	agreed, held := file, Sheet{Format: file.Format, System: file.System}
	agreed.Scores, agreed.Notes, agreed.Remarks = nil, nil, slices.Clone(file.Remarks)
	for _, score := range file.Scores {
		have := here.given(score.Name)
		if !disputes(have, score) {
			agreed.Scores = append(agreed.Scores, score)
			continue
		}
		held.Scores = append(held.Scores, score)
		if !ofTheMind(score.Name) && differ(have.Max, score.Max) && *score.Max > *have.Max {
			agreed.Scores = append(agreed.Scores, Score{Name: score.Name, Max: score.Max})
		}
	}
	for _, n := range file.Notes {
		switch {
		case here.hasNote(n):
		case d.disputesNote(n):
			held.Notes = append(held.Notes, n)
		default:
			agreed.Notes = append(agreed.Notes, n)
		}
	}
	if file.Saved != nil {
		agreed.Remarks = slices.DeleteFunc(agreed.Remarks, func(r view.SheetRemark) bool {
			return r.Kind == view.RemarkCarriedOver || r.Kind == view.RemarkFilledIn
		})
		agreed.remark(view.RemarkPlayKept, "", "")
	}
	report, err := d.Correct(agreed, r)
	dispute, here := Dispute{Held: held}, d.Sheet(r)
	for _, score := range held.Scores {
		dispute.Here = append(dispute.Here, here.given(score.Name))
	}
	return report, dispute, err
}

// disputes reports whether play may explain why a score here is not the file's.
// Play moves the mind's scores, Luck and every pool, and only ever raises a skill.
func disputes(here, file Score) bool {
	full := func(s Score) bool { return s.Max != nil && !differ(s.Now, s.Max) }
	switch {
	case !unequal(here, file), isCharacteristic(here.Name), minor(here.Name) && here.Name != luck:
		return false
	case ofTheMind(here.Name), here.Name == luck:
		return true
	case here.Max != nil && !full(here):
		return differ(here.Now, file.Now) || height(file) < height(here)
	}
	return height(file) < height(here) || differ(file.Now, file.Max)
}

func ofTheMind(name string) bool {
	return slices.Contains([]string{san, coc.SkillMythos, trail.Stability, trail.Sanity}, name)
}

// disputesNote reports whether a note that is not here may have gone in play:
// a phobia that was cured, or a Drive that was replaced.
func (d Document) disputesNote(n Note) bool {
	if n.Affliction != "" {
		return !d.mind().ForPlayer().Has(mind.Affliction{Kind: n.Affliction, Name: n.Text})
	}
	return n.Anchor == view.TrailDrive && len(d.Trail.AnchorsOf(view.TrailDrive)) > 0
}

// Open reports whether there is anything to ask.
func (q Dispute) Open() bool { return len(q.Held.Scores)+len(q.Held.Notes) > 0 }

// Question returns the dispute as it is put to whoever brought the file.
func (q Dispute) Question(who view.Who, token view.Token) view.SheetDispute {
	v := view.SheetDispute{Who: who, Token: token}
	for i, score := range q.Held.Scores {
		v.Scores = append(v.Scores, view.SheetChange{Before: q.Here[i], After: score})
	}
	for _, n := range q.Held.Notes {
		v.Lines = append(v.Lines, n.line())
	}
	return v
}

// Concede writes what the file says. It refuses if play has moved a disputed
// score since the question was asked, as the answer was not about that.
func (d Document) Concede(q Dispute, r Rules) (view.SheetRead, error) {
	here := d.Sheet(r)
	for _, asked := range q.Here {
		if now := here.score(asked.Name); now == nil || unequal(*now, asked) {
			return view.SheetRead{}, view.Refuse("**%s** has changed since that question was asked. Import the file again to compare afresh.", asked.Name)
		}
	}
	return d.Correct(q.Held, r)
}
