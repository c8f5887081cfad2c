// Package render turns views into messages. It holds the wording of every card,
// escapes users' text and keeps within Discord's limits. It cannot import game
// state, so a public card cannot be built from a secret.
package render

import (
	"encoding/json"
	"fmt"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

// Renderer draws views. It is safe for concurrent use.
type Renderer struct{ layouts map[view.Kind]layout }

// New returns a Renderer for every view. A new family of views adds a line.
func New() *Renderer {
	r := &Renderer{layouts: map[view.Kind]layout{}}
	for _, l := range slices.Concat(
		campaignLayouts(),
		investigatorLayouts(),
		helpLayouts(),

		// Call of Cthulhu.
		sanityLayouts(),
		checkLayouts(),

		// Trail of Cthulhu.
		trailLayouts(),

		// Both games.
		mindLayouts(),
		rollLayouts(),
		callLayouts(),
		r.untoldLayouts(),
		[]layout{cardOf(question), cardOf(offerRenewed), cardOf(glimpse)},
		r.journalLayouts(),
		r.ledgerLayouts(),
		archiveLayouts(),
	) {
		if _, taken := r.layouts[l.kind]; taken {
			panic("two layouts for " + l.kind)
		}
		r.layouts[l.kind] = l
	}
	return r
}

// layout ties a kind of view to its card or its form.
type layout struct {
	kind   view.Kind
	decode func(body []byte) (view.View, error)
	card   func(view.View) card
	form   func(view.View) chat.Form
}

// cardOf lays a view out as a card.
func cardOf[V view.View](draw func(V) card) layout {
	var zero V
	return layout{
		kind: zero.Kind(),
		card: func(v view.View) card { return draw(v.(V)) },
		decode: func(body []byte) (view.View, error) {
			var v V
			err := json.Unmarshal(body, &v)
			return v, err
		},
	}
}

// formOf lays a view out as a form, which only a handler's first reply can be.
func formOf[V view.View](draw func(V) chat.Form) layout {
	var zero V
	return layout{kind: zero.Kind(), form: func(v view.View) chat.Form { return draw(v.(V)) }}
}

// Origin is the campaign that a view comes from.
type Origin struct {
	// Campaign goes into every control.
	Campaign int64
	// Name, if set, heads the card, for a reader who is not in the channel.
	Name string
}

// Messages returns a view's message, and more if it is too long for one.
// The last has the controls.
func (r *Renderer) Messages(v view.View, origin Origin) ([]chat.Message, error) {
	c := r.draw(v)
	if c.Err != nil {
		return nil, c.Err
	}
	if c.origin != nil {
		origin = *c.origin
	}
	messages := c.messages(origin)
	if _, live := v.(view.Live); live {
		messages[len(messages)-1].Tracked = len(messages[len(messages)-1].Rows) > 0
	}
	return messages, nil
}

// Form returns the view's form, if it is one.
func (r *Renderer) Form(v view.View, origin Origin) (chat.Form, bool) {
	l := r.layouts[v.Kind()]
	if l.form == nil {
		return chat.Form{}, false
	}
	return fitForm(l.form(v), origin), true
}

// Decode returns the view that an event holds.
func (r *Renderer) Decode(e view.Event) (view.View, error) {
	l := r.layouts[e.Of]
	if l.decode == nil {
		return nil, fmt.Errorf("no card for %s", e.Of)
	}
	v, err := l.decode(e.Body)
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", e.Of, err)
	}
	return v, nil
}

func (r *Renderer) draw(v view.View) card {
	l := r.layouts[v.Kind()]
	if l.card == nil {
		return card{Err: fmt.Errorf("no card for %s", v.Kind())}
	}
	return l.card(v)
}

// recall draws a stored view. One that an imported file has mangled, so that its
// layout fails or panics, costs its own place and not the card that quotes it.
func (r *Renderer) recall(e view.Event) (c card) {
	defer func() {
		if recover() != nil || c.Err != nil {
			c = card{Text: "*(an entry that cannot be shown)*"}
		}
	}()
	v, err := r.Decode(e)
	if err != nil {
		return card{Err: err}
	}
	return r.draw(v)
}

// line returns a stored view as one line of Markdown.
func (r *Renderer) line(e view.Event) string { return r.recall(e).summary() }
