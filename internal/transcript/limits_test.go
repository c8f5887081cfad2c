package transcript_test

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"whisperer/internal/chat"
	"whisperer/internal/play"
)

// limits collects breaches of Discord's limits, whose figures it states afresh.
type limits []error

func (l *limits) count(what string, n, least, most int) int {
	if n < least || n > most {
		*l = append(*l, fmt.Errorf("%s: %d is outside Discord's %d to %d", what, n, least, most))
	}
	return n
}

func (l *limits) text(what, text string, least, most int) int {
	return l.count(what, utf8.RuneCountInString(text), least, most)
}

func withinLimits(s play.Shown) error {
	var l limits
	switch {
	case s.Message != nil:
		l.message(*s.Message)
	case s.Suggestions != nil:
		l.choices(*s.Suggestions, 0)
	case s.Form != nil:
		l.text("form title", s.Form.Title, 1, 45)
		l.text("form id", s.Form.Control.ID(), 1, 100)
		l.count("inputs", len(s.Form.Inputs), 1, 5)
		for _, in := range s.Form.Inputs {
			l.text("input label", in.Label, 1, 45)
		}
	}
	return errors.Join(l...)
}

func (l *limits) message(m chat.Message) {
	size := l.text("content", m.Text, 0, 2000)
	if c := m.Card; c != nil {
		total := l.text("author", c.Heading, 0, 256) + l.text("title", c.Title, 0, 256) +
			l.text("description", c.Body, 0, 4096) + l.text("footer", c.Footer, 0, 2048)
		l.count("fields", len(c.Fields), 0, 25)
		for _, f := range c.Fields {
			total += l.text("field name", f.Name, 1, 256) + l.text("field value", f.Value, 1, 1024)
		}
		size += l.count("embed", total, 0, 6000)
	}
	l.count("whole message", size+len(m.Files), 1, 8010)
	l.count("rows", len(m.Rows), 0, 5)
	ids := map[string]int{}
	for _, row := range m.Rows {
		if row.Menu != nil {
			ids[row.Menu.Control.ID()]++
			l.choices(row.Menu.Choices, 1)
			continue
		}
		l.count("buttons", len(row.Buttons), 1, 5)
		for _, b := range row.Buttons {
			ids[b.Control.ID()]++
			l.text("button label", b.Label, 1, 80)
		}
	}
	for id, uses := range ids {
		l.text("id", id, 1, 100)
		l.count("uses of "+id, uses, 1, 1)
	}
}

func (l *limits) choices(choices []chat.Choice, least int) {
	l.count("choices", len(choices), least, 25)
	values := map[string]int{}
	for _, c := range choices {
		l.text("choice label", c.Label, 1, 100)
		l.text("choice value", c.Value, 1, 100)
		if values[c.Value]++; least > 0 {
			l.count("uses of the value "+c.Value, values[c.Value], 1, 1)
		}
	}
}
