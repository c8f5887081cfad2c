package trail

import (
	"slices"
	"strings"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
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
	for _, b := range k.crosses(bs, detail) {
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

// Crosses returns the lines and veils that playing the illness crosses.
func (ill Illness) Crosses(bs mind.Boundaries) mind.Boundaries {
	kind := illnessKind{name: ill.Name}
	if at := slices.IndexFunc(illnessKinds, func(k illnessKind) bool { return k.name == ill.Name }); at >= 0 {
		kind = illnessKinds[at]
	}
	return kind.crosses(bs, ill.Detail)
}

func (k illnessKind) crosses(bs mind.Boundaries, detail string) mind.Boundaries {
	return bs.Crossed(k.name, k.topics, "mental illness", detail)
}
