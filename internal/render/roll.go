package render

import (
	"cmp"
	"fmt"
	"strconv"

	"whisperer/internal/rules/view"
)

func rollLayouts() []layout { return []layout{cardOf(diceRolled)} }

// rollerName names an investigator, or else the user who rolled without one.
func rollerName(who view.Who) string {
	return cmp.Or(bold(who.Name), when(who.Player != "", mention(who.Player)), "Someone")
}

// workedAmount shows dice and their faces: "`2D6+1` → `[3, 4]+1` = **8**".
func workedAmount(a view.RolledAmount) string {
	total := strconv.Itoa(a.Total)
	switch {
	case a.Dice == total:
		return "**" + total + "**"
	case a.Working == "" || a.Working == "["+total+"]":
		return "`" + a.Dice + "` → **" + total + "**"
	}
	return "`" + a.Dice + "` → `" + a.Working + "` = **" + total + "**"
}

func diceRolled(v view.DiceRolled) card {
	return card{
		Title: "🎲 " + strconv.Itoa(v.Amount.Total), Color: colorQuiet,
		Body:    lines(quote(v.Amount.Label), rollerName(v.Who)+" rolls "+workedAmount(v.Amount)),
		Summary: join(" · ", fmt.Sprintf("%s rolled `%s`: **%d**", rollerName(v.Who), v.Amount.Dice, v.Amount.Total), italic(v.Amount.Label)),
	}
}
