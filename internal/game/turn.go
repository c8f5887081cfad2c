package game

import (
	"slices"
	"strconv"
	"time"

	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// Turn is one request's transaction. What a handler loads through it and then
// changes is saved, with a before-image, when the handler returns nil.
type Turn struct {
	// Campaign is nil only where the handler's access is Anyone.
	Campaign *Campaign
	Caller   Caller
	Token    view.Token
	Now      time.Time
	Dice     dice.Roller

	tx      *store.Tx
	request Request
	rolled  diceLog
	// away says that the caller is not in one of the campaign's channels.
	away      bool
	undoing   bool
	discreet  bool
	anonymous bool

	roster        []store.Investigator
	investigators []*Investigator
	documents     []*document
	lines         []line
	sequel        sequel
}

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

// Discreet keeps the caller's answer private and posts what is for the table
// separately, since anyone who sees a public answer can read the options typed.
func (t *Turn) Discreet() { t.discreet = true }

// Anonymous is Discreet, and also leaves the caller out of the journal.
func (t *Turn) Anonymous() { t.discreet, t.anonymous = true, true }

// diceLog notes each die for the journal.
type diceLog struct {
	dice.Roller
	log []byte
}

func (d *diceLog) Roll(sides int) int { return d.note("d"+strconv.Itoa(sides), d.Roller.Roll(sides)) }
func (d *diceLog) Tens() int          { return d.note("tens", d.Roller.Tens()) }

func (d *diceLog) note(die string, face int) int {
	if len(d.log) > 0 {
		d.log = append(d.log, ' ')
	}
	d.log = strconv.AppendInt(append(append(d.log, die...), '='), int64(face), 10)
	return face
}
