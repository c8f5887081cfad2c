// Package call runs the Keeper's group calls: one card that fills in as the
// investigators roll, and stays live until they have. Each game brings its own
// kinds of roll.
package call

import (
	"encoding/json"
	"fmt"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// MaxCalled is how many investigators one call can hold.
const MaxCalled = 25

// record is a stored call. The answers are documents of their own, so that one
// investigator's roll can be undone without the others'.
type record struct {
	ID         view.Token      `json:"id"`
	Kind       string          `json:"kind"`
	Title      string          `json:"title"`
	Reason     string          `json:"reason,omitempty"`
	Visibility view.Visibility `json:"visibility,omitempty"`
	Called     []view.Who      `json:"called"`
	Closed     bool            `json:"closed,omitempty"`
	Terms      json.RawMessage `json:"terms"`
}

// answer is what the call's card says of one roll.
type answer struct {
	Rolled  bool   `json:"rolled"`
	Outcome string `json:"outcome,omitempty"`
}

const (
	recordPrefix = "call/"
	answerPrefix = "call-answer/"
	owedPrefix   = "call-owed/"
)

func recordKey(id view.Token) game.Key[record] {
	return game.Key[record](fmt.Sprintf("%s%d", recordPrefix, id))
}

func answerKey(id view.Token, investigator int) game.Key[answer] {
	return game.Key[answer](fmt.Sprintf("%s%d/%d", answerPrefix, id, investigator))
}

// owed prefixes the documents that hold the ids of the calls that an
// investigator has yet to answer.
func owed(investigator int) game.Key[view.Token] {
	return game.Key[view.Token](fmt.Sprintf("%s%d/", owedPrefix, investigator))
}

func setOwed(t *game.Turn, investigator int, id view.Token, owes bool) error {
	doc, err := (owed(investigator) + game.Key[view.Token](fmt.Sprintf("%020d", id))).Load(t)
	if err != nil {
		return err
	}
	if *doc = 0; owes {
		*doc = id
	}
	return nil
}

// Kind is one kind of roll that can be called for. T holds its terms, which
// are stored as JSON and never shown to the table.
type Kind[T any] struct {
	// Name is stored, and is part of the kind's actions: "sanity".
	Name   string
	System view.System
	// Roll makes an investigator's roll, tells it with the call's visibility, and
	// calls Answer.
	Roll func(t *game.Turn, c Call[T], inv *game.Investigator) error
	// Ask, if set, takes Roll's place when a player presses the button, to reply
	// with a question first. Its own control then calls Pending, rolls and answers.
	Ask func(t *game.Turn, c Call[T], inv *game.Investigator) error
}

// Call is an open call.
type Call[T any] struct {
	ID         view.Token
	Reason     string
	Visibility view.Visibility
	Terms      T

	record *record
}

// Options returns the `reason`, `who` and `visibility` that Open reads.
func Options() []feature.Option {
	return []feature.Option{feature.ReasonOption(), whoOption(), feature.VisibilityOption()}
}

// Open posts a call to those whom the request names. The table sees the title.
func (k Kind[T]) Open(t *game.Turn, req chat.Request, title string, terms T) error {
	called, err := Called(t, req)
	if err != nil {
		return err
	}
	return k.OpenFor(t, req, called, title, terms)
}

// OpenFor is Open for investigators whom the handler has chosen.
func (k Kind[T]) OpenFor(t *game.Turn, req chat.Request, called []*game.Investigator, title string, terms T) error {
	r, err := recordKey(t.Token).Load(t)
	if err != nil {
		return err
	}
	*r = record{ID: t.Token, Kind: k.Name, Title: title, Reason: req.Text("reason"), Visibility: feature.Visibility(req)}
	if r.Terms, err = json.Marshal(terms); err != nil {
		return err
	}
	for _, inv := range called {
		if inv.Who.Player == "" && r.Visibility.Hidden() {
			return view.Refuse("The call's card would name **%s** to the table. Leave them out, and roll for them on their own.", inv.Who.Name)
		}
		r.Called = append(r.Called, inv.Who)
		if err := setOwed(t, inv.Who.ID, r.ID, true); err != nil {
			return err
		}
	}
	card, err := r.card(t)
	card.Opening = true
	t.TellTable(card)
	return err
}

// Oldest returns the oldest call of this kind that an investigator has yet to answer.
func (k Kind[T]) Oldest(t *game.Turn, inv *game.Investigator) (c Call[T], found bool, err error) {
	ids, err := owed(inv.Who.ID).Under(t)
	if err != nil {
		return c, false, err
	}
	for _, id := range ids {
		r, err := recordKey(*id).Load(t)
		if err != nil {
			return c, false, err
		}
		if r.Kind == k.Name && !r.Closed {
			c, err := k.open(r)
			return c, true, err
		}
	}
	return c, false, nil
}

// Pending returns a call that an investigator may still answer, or refuses.
func (k Kind[T]) Pending(t *game.Turn, id view.Token, inv *game.Investigator) (Call[T], error) {
	r, waiting, err := load(t, id)
	switch {
	case err != nil:
		return Call[T]{}, err
	case r.Kind != k.Name || !slices.ContainsFunc(r.Called, is(inv.Who.ID)):
		return Call[T]{}, view.Refuse("**%s** was not called for that roll.", inv.Who.Name)
	case !slices.ContainsFunc(waiting, is(inv.Who.ID)):
		return Call[T]{}, view.Refuse("**%s** has already rolled for that call.", inv.Who.Name)
	}
	return k.open(r)
}

func (k Kind[T]) open(r *record) (Call[T], error) {
	c := Call[T]{ID: r.ID, Reason: r.Reason, Visibility: r.Visibility, record: r}
	err := json.Unmarshal(r.Terms, &c.Terms)
	return c, err
}

// Answer records an investigator's roll and fills the card in. Outcome is a few
// plain words for the table, which are dropped if the call's visibility is hidden.
func (c Call[T]) Answer(t *game.Turn, inv *game.Investigator, outcome string) error {
	a, err := answerKey(c.ID, inv.Who.ID).Load(t)
	if err != nil {
		return err
	}
	if a.Rolled = true; !c.Visibility.Hidden() {
		a.Outcome = outcome
	}
	if err := setOwed(t, inv.Who.ID, c.ID, false); err != nil {
		return err
	}
	return c.record.redraw(t)
}

func is(id int) func(view.Who) bool { return func(w view.Who) bool { return w.ID == id } }

// load returns an open call and those who have yet to answer it, or refuses.
func load(t *game.Turn, id view.Token) (r *record, waiting []view.Who, err error) {
	if r, err = recordKey(id).Load(t); err != nil {
		return nil, nil, err
	}
	if r.ID == 0 || r.Closed {
		return nil, nil, view.Refuse("That call is closed.")
	}
	card, err := r.card(t)
	for _, line := range card.Lines {
		if !line.Rolled {
			waiting = append(waiting, line.Who)
		}
	}
	return r, waiting, err
}

func (r *record) card(t *game.Turn) (view.Call, error) {
	card := view.Call{ID: r.ID, Title: r.Title, Reason: r.Reason, Roll: rollAction(r.Kind), RollFor: rollForAction(r.Kind), Closed: r.Closed}
	for _, who := range r.Called {
		a, err := answerKey(r.ID, who.ID).Load(t)
		if err != nil {
			return card, err
		}
		card.Lines = append(card.Lines, view.CallLine{Who: who, Rolled: a.Rolled, Outcome: a.Outcome})
	}
	return card, nil
}

func (r *record) redraw(t *game.Turn) error {
	card, err := r.card(t)
	t.Redraw(card)
	return err
}
