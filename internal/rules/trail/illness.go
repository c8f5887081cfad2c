package trail

import (
	"cmp"
	"slices"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// The limits on illnesses.
const (
	MaxIllnesses     = 12
	MaxIllnessName   = 60
	MaxIllnessDetail = 500
	// maxOnsets is how many illnesses can await the Keeper's choice; older ones lapse.
	maxOnsets = 3
)

// fallIll makes an illness due, and asks the Keeper to choose it.
func (inv *Investigator) fallIll(o Onset, at Table) view.View {
	inv.Onsets = append(inv.Onsets[max(len(inv.Onsets)-maxOnsets+1, 0):], o)
	return inv.Due(o, at)
}

// Due returns the Keeper's choice of illness for an onset.
func (inv *Investigator) Due(o Onset, at Table) view.TrailIllnessDue {
	return view.TrailIllnessDue{Who: inv.Who, Token: o.Token, Mythos: o.Mythos, Options: IllnessOptions(at.Boundaries)}
}

// AwaitsIllness refuses unless the illness with this token is still to be chosen.
func (inv *Investigator) AwaitsIllness(token view.Token) error {
	if !slices.ContainsFunc(inv.Onsets, func(o Onset) bool { return o.Token == token }) {
		return view.Refuse("That choice has been made already. `/illness list` shows how **%s** stands, and `/illness add` gives another.", inv.Who.Name)
	}
	return nil
}

// SettleOnset marks an illness that was due as chosen.
func (inv *Investigator) SettleOnset(token view.Token) {
	inv.Onsets = slices.DeleteFunc(inv.Onsets, func(o Onset) bool { return o.Token == token })
}

// Waive lets the investigator off an illness that was due.
func (inv *Investigator) Waive(token view.Token) []view.View {
	inv.SettleOnset(token)
	return []view.View{view.TrailIllnessRecord{Who: inv.Who, Event: view.TrailIllnessWaived}}
}

// Tidings is the news of an illness.
type Tidings struct {
	// Views is for the investigator's own player and the Keeper.
	Views []view.View
	// Parts is for every other player, and never for the investigator's own.
	Parts []view.TrailIllnessPart
}

// tell adds an event: an open illness goes to its player, and a staged one to the others.
func (t *Tidings) tell(who view.Who, ill Illness, event view.TrailIllnessEvent) {
	t.Views = append(t.Views, view.TrailIllnessRecord{Who: who, Event: event, Illness: ill.line()})
	if ill.Staged {
		t.Parts = append(t.Parts, ill.part(who, event == view.TrailIllnessEnded))
	} else {
		t.Views = append(t.Views, view.TrailIllnessNews{Who: who, Event: event, Illness: ill.line()})
	}
}

func (ill Illness) part(who view.Who, over bool) view.TrailIllnessPart {
	return view.TrailIllnessPart{Who: who, Illness: ill.Name, Detail: ill.Detail, Over: over}
}

func (inv *Investigator) illness(name string) *Illness {
	if i := slices.IndexFunc(inv.Illnesses, func(ill Illness) bool { return names.Same(ill.Name, name) }); i >= 0 {
		return &inv.Illnesses[i]
	}
	return nil
}

// Suffering returns the illness of this name, if it is there and not cured.
func (inv *Investigator) Suffering(name string) (Illness, bool) {
	if ill := inv.illness(name); ill != nil && !ill.Cured {
		return *ill, true
	}
	return Illness{}, false
}

// Afflict gives an illness, which outlasts the pool's recovery. Giving one that
// is already there only restates it. A new illness revives every cured one. Our
// ruling: what a staged illness revives is staged too, or it would give the game away.
func (inv *Investigator) Afflict(given Illness) (Tidings, error) {
	var news Tidings
	have := inv.illness(given.Name)
	isNew := have == nil || have.Cured
	switch {
	case have == nil && len(inv.Illnesses) >= MaxIllnesses:
		return news, view.Refuse("**%s** has %d illnesses on record, which is the limit. Make room with `/illness remove`.", inv.Who.Name, MaxIllnesses)
	case have == nil:
		inv.Illnesses = append(inv.Illnesses, given)
	case have.Cured:
		*have = given
	default:
		if have.Staged && !given.Staged {
			news.Parts = append(news.Parts, have.part(inv.Who, true))
		}
		have.Staged, have.Detail = given.Staged, cmp.Or(given.Detail, have.Detail)
		given = *have
	}
	news.tell(inv.Who, given, view.TrailIllnessBegan)
	for i, old := range inv.Illnesses {
		if isNew && old.Cured {
			inv.Illnesses[i] = Illness{Name: old.Name, Detail: old.Detail, Staged: old.Staged || given.Staged}
			news.tell(inv.Who, inv.Illnesses[i], view.TrailIllnessRelapsed)
		}
	}
	return news, nil
}
