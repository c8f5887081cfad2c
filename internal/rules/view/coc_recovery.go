package view

// ActionBelieve is the button by which a sceptic chooses to believe. It takes
// a Ref to the investigator.
const ActionBelieve Action = "tome-believe"

// TomeRead is the reading or study of a Mythos tome.
type TomeRead struct {
	Who   Who    `json:"who"`
	Title string `json:"title"`
	// Study counts full studies, and is 0 for the initial reading.
	Study int `json:"study,omitempty"`
	// Weeks is how long the study took, if that is known.
	Weeks int        `json:"weeks,omitempty"`
	Gain  MythosGain `json:"gain"`
	// Outgrown says that the reader knew too much for the full gain.
	Outgrown bool `json:"outgrown,omitempty"`
	// Working is nil for a sceptic, who loses nothing.
	Working *LossWorking `json:"working,omitempty"`
	Toll    SanityToll   `json:"toll"`
}

// BeliefChosen is a sceptic's choice to believe what they have read.
type BeliefChosen struct {
	Who  Who        `json:"who"`
	Toll SanityToll `json:"toll"`
}

// SanityGain is SAN regained by a roll of dice.
type SanityGain struct {
	Amount RolledAmount `json:"amount"`
	Before int          `json:"before"`
	// After is at most the investigator's maximum.
	After int `json:"after"`
}

// SanityAwarded is the Keeper's reward to one investigator.
type SanityAwarded struct {
	Who    Who        `json:"who"`
	Reason string     `json:"reason,omitempty"`
	Gain   SanityGain `json:"gain"`
}

// SanityRemedy is a way of mending Sanity in downtime.
type SanityRemedy string

// The remedies.
const (
	RemedyTherapy SanityRemedy = "therapy"
	// RemedyUnlearning is therapy that works on one phobia or mania.
	RemedyUnlearning  SanityRemedy = "unlearning"
	RemedyPrivateCare SanityRemedy = "private-care"
	RemedyInstitution SanityRemedy = "institution"
	RemedySelfHelp    SanityRemedy = "self-help"
)

// RemedyTried is one attempt at a remedy. At most one of Gain and Toll is set.
type RemedyTried struct {
	Who    Who          `json:"who"`
	Remedy SanityRemedy `json:"remedy"`
	// With is the analyst, or the entry of the backstory as the table may know it.
	With string `json:"with,omitempty"`
	// Check is the remedy's own roll. It is nil for a month that a setback wasted.
	Check *SanityCheck `json:"check,omitempty"`
	// Patient is the Sanity roll that follows it, if one is called for.
	Patient *SanityCheck `json:"patient,omitempty"`
	Gain    *SanityGain  `json:"gain,omitempty"`
	Working *LossWorking `json:"working,omitempty"`
	Toll    *SanityToll  `json:"toll,omitempty"`
	// Cured says that it ended an indefinite insanity, or the phobia or mania treated.
	Cured bool `json:"cured,omitempty"`
	// Key says that self-help leant on the key connection.
	Key bool `json:"key,omitempty"`
}

// AfflictionUnlearnt names to a player the phobia or mania that therapy removed.
type AfflictionUnlearnt struct {
	Who        Who            `json:"who"`
	Affliction AfflictionLine `json:"affliction"`
}

// BackstorySoured asks the Keeper to rewrite an entry that has failed its investigator.
type BackstorySoured struct {
	Who   Who           `json:"who"`
	Entry BackstoryLine `json:"entry"`
}

// KeyConnectionOpen tells a player that they may name a new key connection.
type KeyConnectionOpen struct {
	Who Who `json:"who"`
}

// Developed is one investigator's development phase.
type Developed struct {
	Who    Who         `json:"who"`
	Skills []ScoreGain `json:"skills,omitempty"`
	// Mastery holds the SAN won by each skill that reached 90.
	Mastery []SanityGain `json:"mastery,omitempty"`
	Luck    *ScoreGain   `json:"luck,omitempty"`
	Cured   bool         `json:"cured,omitempty"`
}

// DevelopedUnseen is the part of a development phase that hidden rolls earned.
type DevelopedUnseen struct {
	Who     Who          `json:"who"`
	Skills  []ScoreGain  `json:"skills"`
	Mastery []SanityGain `json:"mastery,omitempty"`
}

// ActionRecoverLuck makes the Luck roll that follows a session. Its Ref's N is the session.
const ActionRecoverLuck Action = "luck-recover"

// LuckRecoveryOffered invites everyone to that roll.
type LuckRecoveryOffered struct {
	Session int `json:"session"`
}

// LuckRecovered is the roll.
type LuckRecovered struct {
	Who  Who       `json:"who"`
	Gain ScoreGain `json:"gain"`
}

// TalentChanged is a Pulp talent taken or given up.
type TalentChanged struct {
	Who     Who    `json:"who"`
	Talent  string `json:"talent"`
	Removed bool   `json:"removed,omitempty"`
}

func (TomeRead) Kind() Kind            { return "coc.tome" }
func (TomeRead) public()               {}
func (BeliefChosen) Kind() Kind        { return "coc.belief" }
func (BeliefChosen) public()           {}
func (v BeliefChosen) Marks() []Mark   { return v.Toll.marks(v.Who) }
func (SanityAwarded) Kind() Kind       { return "coc.award" }
func (SanityAwarded) public()          {}
func (v SanityAwarded) Marks() []Mark  { return sanMarks(v.Who, v.Gain.Before, v.Gain.After) }
func (RemedyTried) Kind() Kind         { return "coc.remedy" }
func (RemedyTried) public()            {}
func (AfflictionUnlearnt) Kind() Kind  { return "coc.affliction-unlearnt" }
func (AfflictionUnlearnt) private()    {}
func (BackstorySoured) Kind() Kind     { return "coc.backstory-soured" }
func (BackstorySoured) keeper()        {}
func (KeyConnectionOpen) Kind() Kind   { return "coc.key-connection-open" }
func (KeyConnectionOpen) private()     {}
func (KeyConnectionOpen) note()        {}
func (Developed) Kind() Kind           { return "coc.develop" }
func (Developed) public()              {}
func (DevelopedUnseen) Kind() Kind     { return "coc.develop-unseen" }
func (DevelopedUnseen) private()       {}
func (DevelopedUnseen) note()          {}
func (LuckRecoveryOffered) Kind() Kind { return "coc.luck-offer" }
func (LuckRecoveryOffered) public()    {}
func (LuckRecovered) Kind() Kind       { return "coc.luck-recovered" }
func (LuckRecovered) public()          {}
func (TalentChanged) Kind() Kind       { return "coc.talent" }
func (TalentChanged) public()          {}

// Marks implements Marked.
func (v TomeRead) Marks() []Mark {
	return append([]Mark{{Kind: MarkTurn, Who: v.Who, Label: "read " + v.Title}}, v.Toll.marks(v.Who)...)
}

// Marks implements Marked.
func (v RemedyTried) Marks() []Mark {
	var marks []Mark
	if v.Gain != nil {
		marks = sanMarks(v.Who, v.Gain.Before, v.Gain.After)
	} else if v.Toll != nil {
		marks = v.Toll.marks(v.Who)
	}
	return append(marks, cureMarks(v.Who, v.Cured && v.Remedy != RemedyUnlearning)...)
}

// Marks implements Marked.
func (v AfflictionUnlearnt) Marks() []Mark {
	return []Mark{{Kind: MarkTurn, Who: v.Who, Label: "free of " + v.Affliction.Name}}
}

// Marks implements Marked.
func (v Developed) Marks() []Mark {
	var marks []Mark
	for _, gain := range v.Mastery {
		marks = append(marks, sanMarks(v.Who, gain.Before, gain.After)...)
	}
	return append(marks, cureMarks(v.Who, v.Cured)...)
}

// Marks implements Marked.
func (v DevelopedUnseen) Marks() []Mark { return Developed{Who: v.Who, Mastery: v.Mastery}.Marks() }

func cureMarks(who Who, cured bool) []Mark {
	if !cured {
		return nil
	}
	return []Mark{{Kind: MarkTurn, Who: who, Label: "recovered from indefinite insanity"}}
}
