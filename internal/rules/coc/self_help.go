package coc

import (
	"cmp"

	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

// Consoling reports whether self-help can lean on an entry: anything but a
// phobia, a wound or the Mythos.
func Consoling(e mind.Entry) bool {
	switch e.Category {
	case view.BackstoryInjuries, view.BackstoryPhobias, view.BackstoryTomes, view.BackstoryEncounters:
		return false
	}
	return true
}

// SelfHelp leans on an entry of the backstory with a Sanity roll. A pass gains
// 1D6 SAN, or 1D10 in Pulp; a failure loses 1 and the Keeper rewrites the entry.
// The key connection gives a bonus die, and then a pass also cures indefinite
// insanity and a failure loses the connection.
func (inv *Investigator) SelfHelp(p Play, e *mind.Entry, d Downtime) ([]view.View, error) {
	if err := inv.mayWithSAN(view.Reflect); err != nil {
		return nil, err
	}
	if !Consoling(*e) {
		return nil, view.Refuse("There is no comfort in an entry under %s. Pick a person, place, belief, possession or trait.", e.Category.Title())
	}
	tried := view.RemedyTried{Who: inv.Who, Remedy: view.RemedySelfHelp, Key: e.Key}
	if e.Open() {
		tried.With = cmp.Or(e.Original, e.Text)
	}
	bonus, sides := 0, 6
	if e.Key {
		bonus = 1
	}
	if p.Rules.Pulp {
		sides = 10
	}
	tried.Check = new(rollAgainst(p.Dice, inv.SAN, bonus))
	if tried.Check.Passed() {
		tried.Gain = inv.regain(p.Rules, RollAmount(p.Dice, dice.Of(1, sides)))
		tried.Cured = e.Key && inv.cure()
		return concatViews(tried, inv.reopenKey(true)), nil
	}
	soured := inv.sour(e)
	aftermath := inv.backfire(p, &tried, view.RolledAmount{Dice: "1", Total: 1}, d)
	return concatViews(tried, soured, aftermath), nil
}

// LoseKeyConnection takes the key connection away, which costs 1/1D6.
func (inv *Investigator) LoseKeyConnection(p Play, s Staging) ([]view.View, error) {
	key := inv.Mind.KeyConnection()
	if key == nil {
		return nil, view.Refuse("**%s** has no key connection to lose. `/backstory add` with `key` names one.", inv.Who.Name)
	}
	if err := inv.mayWithSAN(view.Reflect); err != nil {
		return nil, err
	}
	loss, err := dice.ParseLoss("1/1D6")
	if err != nil {
		return nil, err
	}
	soured := inv.sour(key)
	views, err := inv.RollSanity(p, Shock{Loss: &loss, Reason: "Losing what mattered most", Staging: s})
	return append(views, soured...), err
}

// sour hands an entry to the Keeper to rewrite. If it was the key connection, that is lost.
func (inv *Investigator) sour(e *mind.Entry) []view.View {
	soured := view.BackstorySoured{Who: inv.Who, Entry: e.Line()}
	inv.KeyLost, e.Key = inv.KeyLost || e.Key, false
	return []view.View{soured}
}

// reopenKey lets someone who has lost their key connection name another, if they
// have earned it: by passing at self-help, or with 01 on any Sanity roll.
func (inv *Investigator) reopenKey(earned bool) []view.View {
	if !earned || !inv.KeyLost {
		return nil
	}
	inv.KeyLost = false
	if inv.Mind.KeyConnection() != nil {
		return nil
	}
	return []view.View{view.KeyConnectionOpen{Who: inv.Who}}
}
