package render

import (
	"fmt"
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func (r *Renderer) journalLayouts() []layout {
	return []layout{
		cardOf(r.undoOffer), cardOf(r.undoneForKeeper), cardOf(r.undoneAtTable), cardOf(r.undoneForPlayer),
		cardOf(r.inboxNote), cardOf(inboxMore), cardOf(r.closedDM), cardOf(cannotPost), cardOf(uninvited),
	}
}

func (r *Renderer) undoOffer(v view.UndoOffer) card {
	return card{
		Title: "Later entries depend on that one", Color: colorKeeper,
		Body:   paragraphs("To take back the first of these, the rest must go too.", bullets(r.changeLines(v.Changes))),
		Footer: "Nothing has changed yet.",
		Rows: []chat.Row{buttons(button(fmt.Sprintf("Undo all %d", len(v.Changes)), chat.Danger, view.UndoAll,
			view.Ref{Investigator: v.Investigator, Token: v.Newest, N: len(v.Changes)}))},
	}
}

func (r *Renderer) undoneForKeeper(v view.UndoneForKeeper) card {
	c := takenBack("Undone", r.changeLines(v.Changes), v.Redone)
	if v.Token != 0 {
		c.Rows = []chat.Row{buttons(button("Redo", chat.Plain, view.ActionRedo, view.Ref{Token: v.Token}))}
	}
	c.Color, c.Footer = colorKeeper, "Only those who saw the original are told."
	return c
}

func (r *Renderer) undoneAtTable(v view.UndoneAtTable) card {
	return takenBack("The Keeper takes that back", r.eventLines(v.Events), v.Redone)
}

func (r *Renderer) undoneForPlayer(v view.UndoneForPlayer) card {
	return takenBack("The Keeper takes back something you were told", r.eventLines(v.Events), v.Redone)
}

func takenBack(title string, items []string, redone bool) card {
	verb := "Undone: "
	if redone {
		title, verb = "That stands after all", "Redone: "
	}
	c := card{Title: title, Color: colorQuiet, Body: bullets(items)}
	if len(items) > 0 {
		c.Summary = verb + items[0] + when(len(items) > 1, fmt.Sprintf(" (and %d more)", len(items)-1))
	}
	return c
}

func (r *Renderer) eventLines(events []view.Event) []string {
	var all []string
	for _, e := range events {
		all = append(all, r.line(e))
	}
	return all
}

// changeLines has a line for each change: its first event, which is the cause
// of the others, or else its command.
func (r *Renderer) changeLines(changes []view.Change) []string {
	var all []string
	for _, c := range changes {
		switch {
		case len(c.Events) == 0:
			all = append(all, actionName(c.Action))
		case c.Investigators > 1:
			all = append(all, r.line(c.Events[0])+", with all that the same move did to "+count(c.Investigators, "investigator"))
		default:
			all = append(all, r.line(c.Events[0])+when(len(c.Events) > 1, ", with all that it caused"))
		}
	}
	return all
}

// actionName words a journal entry's action: a command's name, or a control's.
func actionName(action string) string {
	if strings.HasPrefix(action, "/") {
		return escape(action)
	}
	if action == string(view.CallClose) {
		return "A call was closed"
	}
	return "A button: " + escape(strings.ReplaceAll(action, "-", " "))
}

// bullets lists the first of many items, and counts the rest.
func bullets(items []string) string {
	const most = 30
	if len(items) == 0 {
		return ""
	}
	return "- " + strings.Join(items[:min(len(items), most)], "\n- ") + when(len(items) > most, fmt.Sprintf("\n…and %d more.", len(items)-most))
}

func (r *Renderer) inboxNote(v view.InboxNote) card {
	c := r.recall(v.Event)
	c.Text, c.Ping, c.origin = lines("-# "+moment(v.At), c.Text), nil, &Origin{Campaign: v.Campaign, Name: v.CampaignName}
	return c
}

func inboxMore(v view.InboxMore) card {
	return card{Text: "There are older notes.", Rows: []chat.Row{buttons(button("Older", chat.Plain, view.InboxOlder, view.Ref{N: v.Shown}))}}
}
