package render

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

// lull is how long a gap in play must be for a page of history to give the time again.
const lull = time.Hour

func (r *Renderer) history(v view.History) card {
	c := card{Title: "The ledger" + when(v.Who.ID != 0, ": "+escape(v.Who.Name)), Color: colorQuiet, Body: "*The pages are blank. For now.*"}
	if len(v.Lines) == 0 {
		return c
	}
	var body []string
	var choices []chat.Choice
	for i, l := range v.Lines {
		if i == 0 || l.At.Sub(v.Lines[i-1].At) > lull {
			body = append(body, "-# "+moment(l.At))
		}
		summary := r.line(l.Event)
		choices = append(choices, chat.Choice{Label: fmt.Sprintf("%d. %s", i+1, unmarked(summary)), Value: fmt.Sprintf("%d.%d", l.Bookmark.Entry, l.Bookmark.N)})
		if l.Undone {
			summary = "~~" + summary + "~~ (undone)"
		}
		body = append(body, join(" ", fmt.Sprintf("`%2d`", i+1), when(l.Secret, secretSign), summary, when(l.Player != "", "· to "+mention(l.Player))))
	}
	c.Body = lines(body...)
	c.Footer = when(slices.ContainsFunc(v.Lines, func(l view.HistoryLine) bool { return l.Secret }), secretSign+" The table was not told.")
	c.Rows = []chat.Row{menu("Read a card again", view.HistoryOpen, view.Ref{Investigator: v.Who.ID}, choices...), historyButtons(v)}
	return c
}

func historyButtons(v view.History) (row chat.Row) {
	add := func(label string, action view.Action, from view.Bookmark) {
		row.Buttons = append(row.Buttons, button(label, chat.Plain, action, view.Ref{Investigator: v.Who.ID, Token: from.Entry, N: from.N}))
	}
	if v.Older {
		add("First", view.HistoryNewer, view.Bookmark{})
		add("Older", view.HistoryOlder, v.Lines[0].Bookmark)
	}
	if v.Newer {
		add("Newer", view.HistoryNewer, v.Lines[len(v.Lines)-1].Bookmark)
		add("Latest", view.HistoryOlder, view.Bookmark{})
	}
	return row
}

func (r *Renderer) historyCard(v view.HistoryCard) card {
	c := r.recall(v.Line.Event)
	c.Text, c.Ping, c.Rows = lines("-# "+moment(v.Line.At)+when(v.Line.Undone, " · undone"), c.Text), nil, nil
	return c
}

// markdownPart finds an escaped character, a mention or a mark of stress.
var markdownPart = regexp.MustCompile("\\\\.|<[@#][^>]*>|[*~`]")

// unmarked turns a line of our own Markdown into plain text, for a menu.
func unmarked(markdown string) string {
	return markdownPart.ReplaceAllStringFunc(markdown, func(part string) string {
		if literal, escaped := strings.CutPrefix(part, `\`); escaped {
			return literal
		}
		return when(part[0] == '<', "…")
	})
}
