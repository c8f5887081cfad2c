package trail

import "whisperer/internal/rules/view"

// NewScene ends all that lasts for a scene: a faint, a lucid spell, an incident
// and any promise of help. The table is told of anyone who comes round.
func (inv *Investigator) NewScene() []view.View {
	out := inv.Scene.Out
	inv.Scene = Scene{}
	if out == "" || inv.Gone() {
		return nil
	}
	return []view.View{view.TrailWoke{Who: inv.Who, From: out}}
}

// fall puts the investigator out of the scene. The table sees that much, even of a hidden roll.
func (inv *Investigator) fall(how view.TrailAbsence, at Table) []view.View {
	inv.Scene.Out = how
	if !at.Visibility.Hidden() {
		return nil
	}
	return []view.View{view.TrailSwoon{Who: inv.Who, Out: how}}
}
