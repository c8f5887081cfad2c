package render

import (
	"cmp"
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

var opposedVerdicts = map[view.OpposedVerdict]string{
	view.WonOnLevel:    "The better level of success wins.",
	view.WonOnValue:    "The levels are equal, so the higher skill wins.",
	view.WonByDodging:  "The levels are equal, and a tie goes to the one who dodges.",
	view.WonByStriking: "The levels are equal, and a tie goes to the attacker.",
	view.Stalemate:     "Equal in level and in skill. Call it a deadlock, or roll again.",
	view.BothFailed:    "Both fail, and neither gets what they wanted.",
}

func opposedRoll(v view.OpposedRoll) card {
	c := card{
		Heading: "Opposed roll", Title: cmp.Or(when(v.Verdict == view.Stalemate, "Stalemate"), "Nobody wins"),
		Body: lines(quote(v.Reason), opposedVerdicts[v.Verdict]), Color: colorQuiet,
	}
	var sides [2]string
	for i, side := range v.Sides {
		name := escape(cmp.Or(side.Who.Name, []string{"The challenger", "The opponent"}[i]))
		if side.Won {
			c.Title, c.Color = name+" wins", []int{colorSafe, colorUneasy}[i]
		}
		g := side.Roll
		c.Fields = append(c.Fields, inline(name, lines(
			join(": ", escape(g.Skill), "**"+g.Outcome()+"**"), when(!side.Masked, gradedLine(g)),
			when(side.Paid > 0, "Luck "+shift(side.Luck+side.Paid, side.Luck)), opposedLuckLine(side), when(side.Ticked, "✓ Ticked for improvement"))))
		sides[i] = name + " (" + rolledSkill(g) + when(!side.Masked, fmt.Sprintf(", %d against %d", g.Dice.Result, g.Target)) + ")"
		c.Rows = append(c.Rows, opposedLuckButtons(v, side))
	}
	c.Summary = fmt.Sprintf("%s opposed %s: **%s**", sides[0], sides[1], c.Title)
	return c
}

func opposedLuckLine(side view.OpposedSide) string {
	if len(side.Prices) == 0 {
		return ""
	}
	return fmt.Sprintf("**Spend Luck:** %d for %s%s", side.Prices[0].Cost, side.Prices[0].Level, when(!side.Won, ", to win"))
}

// opposedLuckButtons says whose each button is, if both sides have some.
func opposedLuckButtons(v view.OpposedRoll, side view.OpposedSide) (row chat.Row) {
	whose := when(len(v.Sides[0].Prices) > 0 && len(v.Sides[1].Prices) > 0, clip(side.Who.Name, 30)+": ")
	for n, price := range side.Prices {
		label := cmp.Or(when(n == 0, "Spend Luck"), fmt.Sprintf("%d for %s", price.Cost, price.Level))
		ref := view.Ref{Investigator: side.Who.ID, Token: v.Token, N: int(price.Level)}
		row.Buttons = append(row.Buttons, button(whose+label, chat.Plain, view.ActionSpendLuck, ref))
	}
	return row
}

func opposedChallenge(v view.OpposedChallenge) card {
	terms := func(skill string, extra int) string {
		return join(" · ", escape(cmp.Or(skill, "D100")), extraDice(extra))
	}
	ref := view.Ref{Investigator: v.Who.ID, Token: v.Token, N: v.Opponent.ID}
	return card{
		Ping: []string{v.Opponent.Player}, Heading: "Opposed roll", Color: colorWhisper,
		Title: escape(v.Who.Name) + " challenges " + escape(v.Opponent.Name), Body: quote(v.Reason),
		Fields: []chat.Field{
			inline(escape(v.Who.Name), terms(v.Skill, v.Extra)),
			inline(escape(v.Opponent.Name), terms(v.Against, v.OpponentExtra)),
		},
		Footer: "Both roll when " + v.Opponent.Name + "'s player, or the Keeper, presses Oppose.",
		Rows:   []chat.Row{buttons(button("Oppose", chat.Primary, view.ActionOppose, ref))},
	}
}
