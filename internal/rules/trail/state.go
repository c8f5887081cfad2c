package trail

import "whisperer/internal/rules/view"

const (
	outOfScene = "**%s** is out cold until the Keeper starts the next `/scene`."
	mistake    = " If that was a mistake, the Keeper can `/undo` it; if not, `/investigator create` brings in someone new."
)

// states is the table of what each state allows.
var states = map[view.State]view.StateRule{
	view.Able: {Allows: view.Anything},
	view.StateReeling: {
		Allows:  view.Suffer | view.Recover | view.Answer,
		Refusal: "**%s** must first make their Consciousness roll. Press **Stay conscious**, on the blow's card or on `/sheet`.",
	},
	view.StateFainted: {Allows: view.Suffer | view.Recover, Refusal: outOfScene},
	view.StateOutCold: {Allows: view.Suffer | view.Recover, Refusal: outOfScene},
	view.StateInsane:  {Refusal: "**%s** is incurably insane and has left play." + mistake},
	view.StateDead:    {Refusal: "**%s** is dead." + mistake},
}

// State returns the state that most limits the investigator. Insanity does not limit
// a Keeper's character, who is in the Keeper's hands already.
func (inv *Investigator) State() view.State {
	switch {
	case inv.Injury() == view.TrailDead:
		return view.StateDead
	case inv.Condition() == view.TrailInsane && !inv.Who.KeeperRun():
		return view.StateInsane
	case inv.Scene.Out == view.TrailFainted:
		return view.StateFainted
	case inv.Scene.Out == view.TrailUnconscious:
		return view.StateOutCold
	case inv.Wounds.Reeling.Token != 0:
		return view.StateReeling
	}
	return view.Able
}

// May refuses an activity that the investigator's state does not allow.
func (inv *Investigator) May(a view.Activity) error { return states[inv.State()].Permit(inv.Who, a) }

// Gone reports whether the investigator has left play, insane or dead.
func (inv *Investigator) Gone() bool { return inv.State().Final() }
