package sheets

import (
	"cmp"
	"strconv"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
)

// foundryState is the lasting harm that a played Foundry character brings along.
type foundryState struct {
	insanity view.Insanity
	wounds   coc.Wounds
}

// takeConditions reads an actor's conditions. The duration that Foundry keeps
// with a temporary insanity is that of its bout.
//
// Our ruling: a bout and the day's loss stay behind. Foundry keeps that tally
// until someone clears it, and a stale one would bring insanity here.
func (s *Sheet) takeConditions(body foundryCoC) {
	conditions, status := folded(body.Conditions), folded(body.Status)
	has := func(key string) bool { return cmp.Or(conditions[key], status[key]).Value == "true" }
	s.state.wounds = coc.Wounds{
		Major: has("criticalwounds") || has("dying"), Unconscious: has("unconscious"), Dying: has("dying") && !has("dead"), Dead: has("dead"),
	}
	if has("indefinsane") {
		s.state.insanity = view.IndefiniteInsanity
	} else if has("tempoinsane") {
		s.state.insanity = view.TemporaryInsanity
	}
	if length, _ := number(string(conditions["tempoinsane"].Duration)); length > 0 && has("tempoinsane") {
		s.remark(view.RemarkLeftBehind, "a bout of madness", "")
	}
	if len(body.SanityLossEvents)+len(body.EncounteredCreatures) > 0 {
		s.remark(view.RemarkLeftBehind, "the SAN already lost to each creature", "")
	}
	if lost, _ := number(string(body.Attribs.SAN.DailyLoss)); lost > 0 {
		s.remark(view.RemarkLeftBehind, "the day's loss of "+strconv.Itoa(lost)+" SAN", "")
	}
}

// carryOver gives a new investigator the insanity and wounds of their file.
func (s *Sheet) carryOver(inv *coc.Investigator) {
	if inv.SAN > 0 {
		inv.Insanity = s.state.insanity
	}
	if inv.Insanity == view.TemporaryInsanity {
		inv.HoursLeft = s.assumeHoursLeft()
	}
	inv.Sheet.Wounds = s.state.wounds
	for _, c := range []struct {
		name string
		has  bool
	}{
		{"temporary insanity", inv.Insanity == view.TemporaryInsanity}, {"indefinite insanity", inv.Insanity == view.IndefiniteInsanity},
		{"a major wound", s.state.wounds.Major}, {"unconscious", s.state.wounds.Unconscious}, {"dying", s.state.wounds.Dying}, {"dead", s.state.wounds.Dead},
	} {
		if c.has {
			s.remark(view.RemarkCarriedOver, c.name, "")
		}
	}
}
