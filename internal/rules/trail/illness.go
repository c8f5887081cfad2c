package trail

import (
	"cmp"
	"slices"
	"strings"

	"whisperer/internal/rules/mind"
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

type illnessKind struct {
	name   string
	staged bool
	// topics is what playing it involves, to hold against lines and veils.
	topics string
}

// illnessKinds holds the eight that the Mythos brings, then shell shock. Old
// messages carry places in this list.
var illnessKinds = []illnessKind{
	{view.TrailDelusion, true, "gaslighting, deception, psychosis"},
	{view.TrailHomicidal, true, "gaslighting, murder, killing, violence, betrayal, pvp"},
	{view.TrailMegalomania, true, "gaslighting, deception, grandeur, humiliation"},
	{view.TrailMultiple, true, "dissociation, identity, possession, control, agency"},
	{view.TrailParanoia, true, "gaslighting, conspiracy, persecution, stalking, exclusion"},
	{view.TrailAmnesia, true, "gaslighting, memory, forgetting, dementia"},
	{view.TrailObsession, false, "compulsion, fixation, ocd"},
	{view.TrailPhobia, false, "panic, anxiety"},
	{view.TrailShellShock, false, "war, trauma, flashbacks, panic, ptsd"},
}

func (k illnessKind) option(bs mind.Boundaries, detail string) view.TrailIllnessOption {
	option := view.TrailIllnessOption{Name: k.name, Staged: k.staged}
	for _, b := range bs.Crossed(k.name, k.topics, "mental illness", detail) {
		option.Crosses = append(option.Crosses, b.Topic)
	}
	return option
}

// IllnessOptions returns the game's illnesses, each with the lines and veils that it crosses.
func IllnessOptions(bs mind.Boundaries) []view.TrailIllnessOption {
	options := make([]view.TrailIllnessOption, len(illnessKinds))
	for i, kind := range illnessKinds {
		options[i] = kind.option(bs, "")
	}
	return options
}

// NamedIllness returns the illness that the Keeper typed: one of the game's, or
// an open one of their own.
func NamedIllness(typed, detail string, bs mind.Boundaries) (view.TrailIllnessOption, error) {
	kind, found, err := names.One(typed, illnessKinds, func(k illnessKind) string { return k.name })
	if !found {
		kind = illnessKind{name: strings.Join(strings.Fields(typed), " ")}
	}
	return kind.option(bs, detail), err
}

// RollIllness draws one of the eight Mythos illnesses. It strikes out those the
// Keeper names, those the investigator has and those that cross a line or veil.
func (inv *Investigator) RollIllness(struck []string, at Table) (view.TrailIllnessOption, error) {
	options := IllnessOptions(at.Boundaries)
	for _, typed := range struck {
		gone, found, err := names.One(typed, IllnessOptions(nil), func(o view.TrailIllnessOption) string { return o.Name })
		if err != nil {
			return gone, err
		}
		if !found {
			return gone, view.Refuse("**%s** is not one of the illnesses that are rolled among. The `kind` option lists them.", typed)
		}
		options = slices.DeleteFunc(options, func(o view.TrailIllnessOption) bool { return o.Name == gone.Name })
	}
	options = slices.DeleteFunc(options, func(o view.TrailIllnessOption) bool {
		_, has := inv.Suffering(o.Name)
		return o.Name == view.TrailShellShock || len(o.Crosses) > 0 || has
	})
	if len(options) == 0 {
		return view.TrailIllnessOption{}, view.Refuse("No illness is left to roll: each is struck out, already there, or crosses a line or veil. Pick one, or waive it.")
	}
	return options[at.Dice.Pick(len(options))], nil
}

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
