package game

import (
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"slices"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// Ledger is the journal as one audience may read it.
type Ledger struct {
	turn    *Turn
	reading store.Reading
}

// TableLedger returns what the whole table was told.
func (t *Turn) TableLedger() Ledger {
	return Ledger{t, store.Reading{Campaign: t.Campaign.ID, Audience: store.AudienceTable}}
}

// OwnLedger returns all that the caller may see: for a Keeper, everything.
func (t *Turn) OwnLedger() Ledger {
	l := t.TableLedger()
	if l.reading.Audience = store.UserAddress(t.Caller.User); t.IsKeeper() {
		l.reading.Audience = store.AudienceKeeper
	}
	return l
}

// About narrows the ledger to one investigator, unless id is 0.
func (l Ledger) About(id int) Ledger {
	l.reading.Investigator = id
	return l
}

// Traces yields the marks that still stand, newest first, starting with those of
// what this turn has told. An error is the last thing yielded.
func (l Ledger) Traces() iter.Seq2[view.Trace, error] {
	return func(yield func(view.Trace, error) bool) {
		for _, said := range slices.Backward(l.turn.lines) {
			marked, ok := said.view.(view.Marked)
			if ok && said.how == asEvent && l.reads(said.audience) && !l.yieldMarks(yield, marked.Marks(), said.audience) {
				return
			}
		}
		if err := l.yieldStored(yield); err != nil {
			yield(view.Trace{}, err)
		}
	}
}

func (l Ledger) reads(audience string) bool {
	return audience == store.AudienceTable || audience == l.reading.Audience || l.reading.Audience == store.AudienceKeeper
}

func (l Ledger) yieldStored(yield func(view.Trace, error) bool) error {
	span, err := l.span()
	if err != nil {
		return err
	}
	for event, err := range l.turn.tx.Marks(l.reading, span) {
		if err != nil {
			return err
		}
		var marks []view.Mark
		if err := json.Unmarshal(event.Marks, &marks); err != nil {
			return fmt.Errorf("read the marks of entry %d: %w", event.Entry, err)
		}
		if !l.yieldMarks(yield, marks, event.Audience) {
			break
		}
	}
	return nil
}

func (l Ledger) yieldMarks(yield func(view.Trace, error) bool, marks []view.Mark, audience string) bool {
	for _, mark := range slices.Backward(marks) {
		wanted := l.reading.Investigator == 0 || mark.Who.ID == 0 || mark.Who.ID == l.reading.Investigator
		if wanted && !yield(view.Trace{Mark: mark, Secret: audience != store.AudienceTable}, nil) {
			return false
		}
	}
	return true
}

// span leaves out the years before an investigator joined.
func (l Ledger) span() (span store.Span, err error) {
	span.Last = math.MaxInt64
	if l.reading.Investigator != 0 {
		span.First, err = l.turn.tx.FirstEntry(l.reading)
	}
	return span, err
}
