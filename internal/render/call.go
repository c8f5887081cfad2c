package render

import (
	"cmp"
	"fmt"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func callLayouts() []layout { return []layout{cardOf(groupCall), cardOf(callReminder)} }

// groupCall always fits one message, so that it can be redrawn in place.
func groupCall(v view.Call) card {
	c := card{
		Heading: "The Keeper calls", Title: escape(v.Title), Body: quote(v.Reason), Color: colorWhisper,
		Summary: join(": ", "The Keeper called: "+escape(v.Title), italic(v.Reason)),
	}
	var waiting []chat.Choice
	unable := 0
	for _, l := range v.Lines {
		status := "*waiting…*"
		switch {
		case l.Rolled:
			status = escape(clip(cmp.Or(l.Outcome, "rolled"), 60))
		case l.Unable != view.Able:
			status, unable = "*"+stateName(l.Unable)+"*", unable+1
		case v.Closed:
			status = "*did not roll*"
		default:
			waiting = append(waiting, chat.Choice{Label: l.Who.Name, Value: strconv.Itoa(l.Who.ID)})
			c.Ping = append(c.Ping, when(v.Opening, l.Who.Player))
		}
		c.Fields = append(c.Fields, inline(escape(clip(l.Who.Name, 40)), status))
	}
	if len(waiting) == 0 {
		c.Color, c.Footer = colorQuiet, cmp.Or(when(v.Closed, "Closed."), when(unable > 0, "Everyone who can has rolled."), "Everyone has rolled.")
		return c
	}
	ref := view.Ref{Token: v.ID}
	c.Footer = fmt.Sprintf("%d of %d rolled. Only Roll is for players.", len(v.Lines)-len(waiting)-unable, len(v.Lines)-unable)
	c.Rows = []chat.Row{
		buttons(button("Roll", chat.Primary, v.Roll, ref), button("Nudge", chat.Plain, view.CallNudge, ref),
			button("Roll for the rest", chat.Plain, v.RollFor, ref), button("Close", chat.Plain, view.CallClose, ref)),
		menu("Keeper: roll for someone absent", v.RollFor, view.Ref{Token: v.ID, N: 1}, waiting...),
	}
	return c
}

func callReminder(v view.CallReminder) card {
	c := card{
		Text: "The Keeper is waiting for you: " + bold(v.Title) + ".", Summary: "The Keeper sent a reminder: " + escape(v.Title),
		Rows: []chat.Row{buttons(button("Roll", chat.Primary, v.Roll, view.Ref{Token: v.ID}))},
	}
	for _, who := range v.Waiting {
		c.Ping = append(c.Ping, who.Player)
	}
	return c
}
