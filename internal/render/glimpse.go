package render

import (
	"cmp"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

// stateName words a state for a list, and is "" for one who is able.
func stateName(s view.State) string {
	return cmp.Or(map[view.State]string{
		view.StateBout: "in a bout", view.StateReeling: "reeling from a blow", view.StateInsane: "lost to madness",
	}[s], escape(string(s)))
}

func companion(c view.Companion) string {
	return escape(c.Who.Name) + when(c.State != view.Able, " ("+stateName(c.State)+")")
}

func glimpse(v view.Glimpse) card {
	words := map[view.Deed][2]string{
		view.DeedTest:  {"fails", "succeeds"},
		view.DeedShock: {"is shaken by it", "holds steady"},
		view.DeedHit:   {"is hit", "is not harmed"},
		view.DeedMend:  {"is no better", "looks the better for it"},
		view.DeedSpend: {"holds back", "makes an effort"},
		view.DeedRead:  {"reads", "reads"},
		view.DeedFall:  {"goes down", "holds on"},
	}[v.Deed]
	c := card{Heading: v.Skill, Title: escape(cmp.Or(v.Who.Name, "Someone")) + " " + words[0], Body: quote(v.Reason), Color: colorUneasy}
	if v.Good {
		c.Title, c.Color = escape(cmp.Or(v.Who.Name, "Someone"))+" "+words[1], colorSafe
	}
	if v.Level != nil && *v.Level != view.LevelFailure {
		c.Body = lines(c.Body, "**"+view.GradedRoll{Level: *v.Level, Needed: view.LevelRegular}.Outcome()+"**")
	}
	if v.State != view.Able {
		c.Body = lines(c.Body, "Now **"+stateName(v.State)+"**.")
	}
	c.Fields = []chat.Field{field("Help", joinEach(v.Help, "\n", trailHelp))}
	if v.State.Final() {
		c.Color = colorVoid
	}
	c.Summary = join(": ", join(", ", c.Title, stateName(v.State)), escape(v.Skill), italic(v.Reason))
	return c
}
