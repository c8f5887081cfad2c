package coc

import (
	"slices"
	"strings"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// The limits on creatures.
const (
	// MaxCreatures is how many kinds one investigator keeps an account of.
	MaxCreatures    = 200
	MaxCreatureName = 80
)

// Creature is the account of what one kind of creature has cost.
type Creature struct {
	Name string `json:"name"`
	Lost int    `json:"lost,omitempty"`
	// Known says that the player has named it, so it is no secret from them.
	Known bool `json:"known,omitempty"`
}

// CreatureKind returns the form in which two names for one kind of creature are
// equal: "the Deep Ones" and "a deep one". A part of a name never matches, since
// a Deep One hybrid is no Deep One.
func CreatureKind(name string) string {
	kind := names.Fold(name)
	for _, article := range []string{"the ", "an ", "a "} {
		kind = strings.TrimPrefix(kind, article)
	}
	words := strings.Fields(kind)
	for i, word := range words {
		word = strings.TrimSuffix(strings.TrimSuffix(word, "s"), "e")
		if root, ok := strings.CutSuffix(word, "y"); ok {
			word = root + "i"
		}
		words[i] = word
	}
	return strings.Join(words, " ")
}

func (inv *Investigator) creature(name string) *Creature {
	kind := CreatureKind(name)
	if i := slices.IndexFunc(inv.Creatures, func(c Creature) bool { return CreatureKind(c.Name) == kind }); i >= 0 {
		return &inv.Creatures[i]
	}
	return nil
}

// meet returns the account of a creature, opening one if need be, or nil if
// none is named. One named in the open takes the spelling used there, so that
// not even the Keeper's spelling of a secret is given away.
func (inv *Investigator) meet(name string, open bool) (*Creature, error) {
	if names.Fold(name) == "" {
		return nil, nil
	}
	c := inv.creature(name)
	if c == nil {
		if len(inv.Creatures) >= MaxCreatures {
			inv.Creatures = slices.DeleteFunc(inv.Creatures, func(c Creature) bool { return c.Lost == 0 })
		}
		if len(inv.Creatures) >= MaxCreatures {
			return nil, view.Refuse("An investigator can be getting used to %d kinds of creature at most. Roll again with no `creature`.", MaxCreatures)
		}
		inv.Creatures = append(inv.Creatures, Creature{Name: name})
		c = &inv.Creatures[len(inv.Creatures)-1]
	}
	if open && !c.Known {
		c.Name, c.Known = name, true
	}
	return c, nil
}

// take adds a loss to the account and returns the part that counts. In all, a
// creature can cost no more than the most that one sight of it can.
func (c *Creature) take(points, most int) int {
	points = max(0, min(points, most-c.Lost))
	c.Lost += points
	return points
}

// forgetHorrors takes 1 off every creature's account, as time does.
func (inv *Investigator) forgetHorrors() {
	for i, c := range inv.Creatures {
		inv.Creatures[i].Lost = max(0, c.Lost-1)
	}
}
