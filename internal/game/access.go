package game

import (
	"slices"

	"whisperer/internal/rules/view"
)

// MaxKeepers is for one campaign.
const MaxKeepers = 10

// Access says who may run a command or press a control.
type Access int

// The levels of access.
const (
	// AtTable admits anyone in the campaign's channel, and its members elsewhere.
	AtTable Access = iota
	// Anyone needs no campaign.
	Anyone
	// KeeperOnly admits the campaign's Keepers.
	KeeperOnly
	// KeeperOrManager also admits those with Manage Server, who learn no secrets.
	KeeperOrManager
)

// ForKeeper reports whether the access is closed to ordinary players.
func (a Access) ForKeeper() bool { return a == KeeperOnly || a == KeeperOrManager }

// Require refuses a caller who lacks the access.
func (t *Turn) Require(access Access) error {
	switch {
	case access == Anyone:
		return nil
	case t.Campaign == nil:
		return t.noCampaign()
	case access == AtTable, t.IsKeeper():
		return nil
	case access == KeeperOrManager && t.Caller.Manager && t.Caller.Guild == t.Campaign.Guild:
		return nil
	case access == KeeperOrManager:
		return view.Refuse("Only the Keeper of **%s**, or someone with Manage Server, can do that.", t.Campaign.Name)
	}
	return view.Refuse("Only the Keeper of **%s** can do that. `/help` shows what you can do.", t.Campaign.Name)
}

// IsKeeper reports whether the caller keeps the campaign.
func (t *Turn) IsKeeper() bool {
	return t.Campaign != nil && slices.Contains(t.Campaign.Keepers, t.Caller.User)
}

// AddKeeper makes a user one of the campaign's Keepers.
func (t *Turn) AddKeeper(user string) error {
	switch {
	case slices.Contains(t.Campaign.Keepers, user):
		return view.Refuse("They already keep **%s**.", t.Campaign.Name)
	case len(t.Campaign.Keepers) >= MaxKeepers:
		return view.Refuse("A campaign has at most %d Keepers. Remove one first.", MaxKeepers)
	}
	t.Campaign.Keepers = append(t.Campaign.Keepers, user)
	return t.tx.AddKeeper(t.Campaign.ID, user)
}

// RemoveKeeper unmakes a Keeper, unless they are the last.
func (t *Turn) RemoveKeeper(user string) error {
	at := slices.Index(t.Campaign.Keepers, user)
	switch {
	case at < 0:
		return view.Refuse("They are not a Keeper of **%s**.", t.Campaign.Name)
	case len(t.Campaign.Keepers) == 1:
		return view.Refuse("A campaign needs a Keeper. Name the next one first.")
	}
	t.Campaign.Keepers = slices.Delete(t.Campaign.Keepers, at, at+1)
	return t.tx.RemoveKeeper(t.Campaign.ID, user)
}
