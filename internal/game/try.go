package game

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"whisperer/internal/rules/view"
)

// TryEach runs a part of a turn for each investigator. One who is refused holds up
// nobody else, and the caller is told why.
func (t *Turn) TryEach(all []*Investigator, part func(*Investigator) error) error {
	for _, inv := range all {
		err := t.Try(func() error { return part(inv) })
		if refusal, refused := errors.AsType[view.Refusal](err); refused {
			t.Reply(refusal)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// Try runs one part of a turn. If that fails, what it told is dropped and the
// investigators and documents are as they were, so the turn can go on.
func (t *Turn) Try(part func() error) error {
	var values []any
	for _, inv := range t.investigators {
		values = append(values, &inv.told)
		if inv.CoC != nil {
			values = append(values, inv.CoC)
		} else {
			values = append(values, inv.Trail)
		}
	}
	for _, doc := range t.documents {
		values = append(values, doc.value)
	}
	copies := make([][]byte, len(values))
	for i, value := range values {
		var err error
		if copies[i], err = json.Marshal(value); err != nil {
			return err
		}
	}
	investigators, documents, changes, lines := len(t.investigators), len(t.documents), len(t.changes), slices.Clone(t.lines)

	failure := part()
	if failure == nil {
		return nil
	}
	t.investigators, t.documents, t.changes, t.lines = t.investigators[:investigators], t.documents[:documents], t.changes[:changes], lines
	for i, value := range values {
		reflect.ValueOf(value).Elem().SetZero()
		if err := json.Unmarshal(copies[i], value); err != nil {
			return err
		}
	}
	for _, inv := range t.investigators {
		inv.introduce()
	}
	return failure
}
