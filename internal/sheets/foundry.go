package sheets

import (
	"cmp"
	"encoding/json"
	"slices"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// foundryDocument is an actor or an item of Foundry VTT.
type foundryDocument[Body any] struct {
	Name, Type loose
	// System is the body, which was called Data before Foundry 10.
	System, Data *Body
	Flags        struct {
		CoC7 struct{ CocidFlag struct{ ID loose } }
	}
}

func (d foundryDocument[Body]) body() Body { return *cmp.Or(d.System, d.Data, new(Body)) }

// foundryActor is an actor, whose items are read only once their type is known.
type foundryActor[Body any] struct {
	foundryDocument[Body]
	Items []json.RawMessage
}

// readFoundry reads an actor of the CoC7 or the GUMSHOE game system.
func readFoundry(text string) (Sheet, error) {
	actor, err := decode[foundryActor[struct{ Characteristics json.RawMessage }]](text)
	if err == nil {
		err = tooManyItems(len(actor.Items))
	}
	if err != nil {
		return Sheet{}, err
	}
	items := make([]foundryItem, len(actor.Items))
	for i, raw := range actor.Items {
		if items[i], err = decode[foundryItem](string(raw)); err != nil {
			return Sheet{}, err
		}
		items[i].raw, items[i].Type = string(raw), loose(names.Fold(string(items[i].Type)))
	}
	switch {
	case isObject(actor.body().Characteristics):
		return readFoundryCoC(text, items)
	case actor.Type == "pc" || slices.ContainsFunc(items, foundryItem.isAbility):
		return readFoundryTrail(text, items)
	}
	return Sheet{}, unknownJSON()
}

// foundryItem is anything that an actor has: a skill, a weapon, a Drive.
type foundryItem struct {
	Name loose
	// Type is folded.
	Type loose
	raw  string
}

// leave notes a kind of item that the bot does not keep.
func (s *Sheet) leave(item foundryItem) { s.remark(view.RemarkNotKept, string(item.Type)+"s", "") }
