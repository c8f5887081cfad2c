package view

// SanityCheck is a percentile roll that passes or fails against one number.
type SanityCheck struct {
	Roll   Percentile   `json:"roll"`
	Target int          `json:"target"`
	Level  SuccessLevel `json:"level"`
}

// Passed reports whether the roll succeeded.
func (c SanityCheck) Passed() bool { return c.Level >= LevelRegular }

// Verdict names the result in a word. Degrees of success mean nothing to Sanity.
func (c SanityCheck) Verdict() string {
	switch {
	case c.Level == LevelFumble:
		return "fumbled"
	case c.Passed():
		return "passed"
	}
	return "failed"
}

// LossWorking is how a loss was arrived at.
type LossWorking struct {
	// Asked is the whole loss, such as "1/1D6".
	Asked string `json:"asked"`
	// Amount is the side that applied. After a fumble its dice are not rolled.
	Amount RolledAmount `json:"amount"`
	// Steeled says that the Hardened talent ignored it.
	Steeled bool `json:"steeled,omitempty"`
	// Halved says that the investigator is Mythos hardened.
	Halved bool `json:"halved,omitempty"`
	// Spared is what being used to the creature took off.
	Spared int `json:"spared,omitempty"`
	// Belief is what a sceptic lost besides, on coming to believe.
	Belief int `json:"belief,omitempty"`
}

// Adjusted reports whether the loss differs from what the dice said.
func (w LossWorking) Adjusted() bool { return w.Steeled || w.Halved || w.Spared > 0 || w.Belief > 0 }

// SanityFate is what a loss led to.
type SanityFate string

// The fates. The zero value is a loss that was borne.
const (
	// FateRepressed is a failed INT roll: the memory is buried.
	FateRepressed SanityFate = "repressed"
	// FateNoINT is an INT roll that is owed by a sheet with no INT.
	FateNoINT      SanityFate = "no-int"
	FateTemporary  SanityFate = "temporary"
	FateIndefinite SanityFate = "indefinite"
	FatePermanent  SanityFate = "permanent"
	// FateRelapse is a new bout for someone who was already insane.
	FateRelapse SanityFate = "relapse"
)

// Label names a fate that is madness of some kind, and is "" for any other.
func (f SanityFate) Label() string {
	switch f {
	case FateTemporary, FateIndefinite, FatePermanent:
		return string(f) + " insanity"
	case FateRelapse:
		return "another bout"
	}
	return ""
}

// SanityToll is a loss of SAN and all that followed from it.
type SanityToll struct {
	Lost   int `json:"lost"`
	Before int `json:"before"`
	// After allows for a maximum that new Cthulhu Mythos has lowered.
	After     int          `json:"after"`
	LostToday int          `json:"lost_today"`
	Threshold int          `json:"threshold"`
	Fate      SanityFate   `json:"fate,omitempty"`
	INT       *SanityCheck `json:"int,omitempty"`
	// Hours is the length of a new temporary insanity.
	Hours  int         `json:"hours,omitempty"`
	Mythos *MythosGain `json:"mythos,omitempty"`
	// Hardened says that this loss made the investigator Mythos hardened.
	Hardened bool `json:"hardened,omitempty"`
}

func (t SanityToll) marks(who Who) []Mark {
	marks := sanMarks(who, t.Before, t.After)
	if label := t.Fate.Label(); label != "" && t.Fate != FateRelapse {
		marks = append(marks, Mark{Kind: MarkTurn, Who: who, Label: label})
	}
	return marks
}

func sanMarks(who Who, before, after int) []Mark {
	if before == after {
		return nil
	}
	return []Mark{{Kind: MarkSAN, Who: who, Before: before, After: after}}
}

// MythosGain is a change in Cthulhu Mythos, and the maximum SAN that it leaves.
type MythosGain struct {
	Before int `json:"before"`
	After  int `json:"after"`
	SANMax int `json:"san_max"`
}

// The controls on a Sanity roll. Each takes a Ref to the investigator.
const (
	// ActionBuyDownLoss also takes the offer's token.
	ActionBuyDownLoss Action = "sanity-luck"
	// ActionMythosCause also takes the insanity's token, and N = 1 for yes.
	ActionMythosCause Action = "sanity-mythos"
)

// SanityRolled is a Sanity roll and its consequences. If the loss is the
// Keeper's secret, it has no Creature, Working or Toll.Mythos.
type SanityRolled struct {
	Who      Who    `json:"who"`
	Reason   string `json:"reason,omitempty"`
	Creature string `json:"creature,omitempty"`
	// Check is nil for a loss that allows no roll.
	Check   *SanityCheck `json:"check,omitempty"`
	Working *LossWorking `json:"working,omitempty"`
	Toll    SanityToll   `json:"toll"`
	// Bare says that no loss was at stake.
	Bare  bool       `json:"bare,omitempty"`
	Offer *LuckOffer `json:"offer,omitempty"`
}

// SanityTried is a Sanity roll against a bare number, which nothing records.
type SanityTried struct {
	Reason  string       `json:"reason,omitempty"`
	Check   *SanityCheck `json:"check,omitempty"`
	Working *LossWorking `json:"working,omitempty"`
	Before  int          `json:"before"`
	After   int          `json:"after"`
}

// SanitySpared says why no roll was made: a bout is running, or no SAN is left.
type SanitySpared struct {
	Who    Who    `json:"who"`
	Reason string `json:"reason,omitempty"`
	// Bout is the running bout's token, or 0 if the insanity is permanent.
	Bout Token `json:"bout,omitempty"`
}

// SanityUnveiled is the working of a roll whose loss the table was not shown.
type SanityUnveiled struct {
	Who      Who         `json:"who"`
	Working  LossWorking `json:"working"`
	Lost     int         `json:"lost"`
	Creature string      `json:"creature,omitempty"`
	// Tally is all that the creature has cost, and Cap the most that it can.
	Tally int `json:"tally,omitempty"`
	Cap   int `json:"cap,omitempty"`
}

// MythosFelt tells a player what the Mythos did to them, when the table's card did not.
type MythosFelt struct {
	Who  Who         `json:"who"`
	Gain *MythosGain `json:"gain,omitempty"`
	// Belief is the part of the loss that came of ceasing to doubt.
	Belief int `json:"belief,omitempty"`
	// Hardened says that the loss made them Mythos hardened.
	Hardened bool `json:"hardened,omitempty"`
	// Before and After are SAN, if a change of cause moved it.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
}

// InsanityCause is the latest insanity and what the Keeper has said caused it.
type InsanityCause struct {
	Token    Token    `json:"token"`
	Insanity Insanity `json:"insanity"`
	Mythos   bool     `json:"mythos,omitempty"`
	// Gain is the Cthulhu Mythos that it brought.
	Gain int `json:"gain,omitempty"`
}

// CauseNote shows the Keeper an insanity's cause, with the means to change it.
type CauseNote struct {
	Who    Who           `json:"who"`
	Cause  InsanityCause `json:"cause"`
	Status SanityStatus  `json:"status"`
}

func (SanityRolled) Kind() Kind      { return "coc.sanity" }
func (SanityRolled) public()         {}
func (v SanityRolled) Marks() []Mark { return v.Toll.marks(v.Who) }
func (SanityTried) Kind() Kind       { return "coc.sanity-tried" }
func (SanityTried) public()          {}
func (SanitySpared) Kind() Kind      { return "coc.sanity-spared" }
func (SanitySpared) public()         {}
func (SanityUnveiled) Kind() Kind    { return "coc.sanity-unveiled" }
func (SanityUnveiled) keeper()       {}
func (MythosFelt) Kind() Kind        { return "coc.mythos-felt" }
func (MythosFelt) private()          {}
func (MythosFelt) note()             {}
func (v MythosFelt) Marks() []Mark   { return sanMarks(v.Who, v.Before, v.After) }
func (CauseNote) Kind() Kind         { return "coc.cause-note" }
func (CauseNote) keeper()            {}
