package view

import "time"

// The controls that lead a new table through setting up.
const (
	// NewCoCCampaign and NewTrailCampaign open a form, and create on its submission.
	NewCoCCampaign   Action = "new-coc-campaign"
	NewTrailCampaign Action = "new-trail-campaign"
	// NewInvestigator opens the form for an investigator of the channel's campaign.
	NewInvestigator Action = "new-investigator"
)

// CampaignForm asks for a new campaign's name.
type CampaignForm struct {
	System  System
	MaxName int
}

// CampaignCreated announces a campaign.
type CampaignCreated struct {
	Name   string `json:"name"`
	System System `json:"system"`
	Keeper string `json:"player"`
}

// ChannelLinked announces that a channel has joined a campaign.
type ChannelLinked struct {
	Name   string `json:"name"`
	System System `json:"system"`
	// Apart says that it is a room of its own, and no part of the main table.
	Apart bool `json:"apart,omitempty"`
	// Forum says that it is a forum, with all its posts.
	Forum bool `json:"forum,omitempty"`
}

// KeeperChanged announces that someone has become a Keeper, or stopped being one.
type KeeperChanged struct {
	User    string `json:"player"`
	Removed bool   `json:"removed,omitempty"`
	// ByManager says that it was done through Manage Server, not by a Keeper.
	ByManager bool `json:"by_manager,omitempty"`
}

// KeepersOverruled tells a Keeper of a change made through Manage Server.
type KeepersOverruled struct {
	Manager Who           `json:"manager"`
	Change  KeeperChanged `json:"change"`
}

// KeeperNotice tells a Keeper of a change that a Keeper made or agreed to.
type KeeperNotice struct {
	By     Who           `json:"by"`
	Change KeeperChanged `json:"change"`
}

// ActionKeeperVerdict answers a KeeperRequest. Its Ref holds the request's token,
// and N = 1 to agree.
const ActionKeeperVerdict Action = "keeper-verdict"

// KeeperRequest asks a Keeper to agree to a change that someone with Manage Server wants.
type KeeperRequest struct {
	Token   Token         `json:"token"`
	Manager Who           `json:"manager"`
	Change  KeeperChanged `json:"change"`
	// Due is when it no longer needs an answer.
	Due time.Time `json:"due"`
}

// KeeperRequested tells the table of the same, in case the Keepers' DMs are closed.
type KeeperRequested struct {
	Request KeeperRequest `json:"request"`
}

// KeeperRefused tells the table that a Keeper has said no.
type KeeperRefused struct {
	Change KeeperChanged `json:"change"`
}

// Roster lists the investigators that the caller may know of.
type Roster struct {
	Campaign string
	Keepers  []string
	Seats    []RosterSeat
}

// RosterSeat is one line of a Roster.
type RosterSeat struct {
	Who    Who
	Active bool
	State  State
}

// Retirement announces that an investigator has left play, or come back.
type Retirement struct {
	Who      Who  `json:"who"`
	Returned bool `json:"returned,omitempty"`
}

// Help says what the caller can do next, and on one topic lists the commands.
type Help struct {
	// System is empty where there is no campaign.
	System          System
	Campaign        string
	InDM            bool
	Keeper          bool
	HasInvestigator bool
	Topics          []string
	Topic           string
	Commands        []HelpLine
}

// HelpLine describes one command.
type HelpLine struct {
	Name, Description string
	Keeper            bool
	// System is set where it is not the campaign's game that says which is meant.
	System System
}

// HelpTopic turns to a page of help.
const HelpTopic Action = "help"

func (CampaignForm) Kind() Kind     { return "campaign.form" }
func (CampaignForm) private()       {}
func (CampaignCreated) Kind() Kind  { return "campaign.created" }
func (CampaignCreated) public()     {}
func (ChannelLinked) Kind() Kind    { return "campaign.linked" }
func (ChannelLinked) public()       {}
func (KeeperChanged) Kind() Kind    { return "campaign.keeper" }
func (KeeperChanged) public()       {}
func (KeepersOverruled) Kind() Kind { return "campaign.overruled" }
func (KeepersOverruled) private()   {}
func (KeepersOverruled) note()      {}
func (Roster) Kind() Kind           { return "roster" }
func (Roster) private()             {}
func (Retirement) Kind() Kind       { return "roster.retirement" }
func (Retirement) public()          {}
func (Help) Kind() Kind             { return "help" }
func (Help) private()               {}

func (KeeperNotice) Kind() Kind    { return "campaign.keeper-notice" }
func (KeeperNotice) private()      {}
func (KeeperNotice) note()         {}
func (KeeperRequest) Kind() Kind   { return "campaign.keeper-request" }
func (KeeperRequest) keeper()      {}
func (KeeperRequested) Kind() Kind { return "campaign.keeper-requested" }
func (KeeperRequested) public()    {}
func (KeeperRefused) Kind() Kind   { return "campaign.keeper-refused" }
func (KeeperRefused) public()      {}

// Marks implements Marked.
func (v Retirement) Marks() []Mark {
	if v.Returned {
		return []Mark{{Kind: MarkTurn, Who: v.Who, Label: "came back"}}
	}
	return StateRetired.marks(v.Who)
}
