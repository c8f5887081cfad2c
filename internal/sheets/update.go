package sheets

import (
	"slices"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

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
		have := here.score(score.Name)
		if have == nil || !disputes(*have, score) {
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
	if file.saved != nil || file.state != (foundryState{}) {
		agreed.remark(view.RemarkPlayKept, "", "")
	}
	report, err := d.Correct(agreed, r)
	dispute := Dispute{Held: held}
	here = d.Sheet(r)
	for _, score := range held.Scores {
		dispute.Here = append(dispute.Here, *here.score(score.Name))
	}
	return report, dispute, err
}

// disputes reports whether play may explain why a score here is not the file's.
// Play moves the mind's scores, Luck and every pool, and only ever raises a skill.
func disputes(here, file Score) bool {
	full := func(s Score) bool { return s.Max != nil && !differ(s.Now, s.Max) }
	switch {
	case !differ(here.Now, file.Now) && !differ(here.Max, file.Max), isCharacteristic(here.Name), here.Name == age:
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
		if now := here.score(asked.Name); now == nil || differ(now.Now, asked.Now) || differ(now.Max, asked.Max) {
			return view.SheetRead{}, view.Refuse("**%s** has changed since that question was asked. Import the file again to compare afresh.", asked.Name)
		}
	}
	return d.Correct(q.Held, r)
}
