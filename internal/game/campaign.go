package game

import (
	"cmp"
	"slices"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// The limits on campaigns.
const (
	MaxCampaignName = 80
	// MaxCampaigns is for one server.
	MaxCampaigns = 500
)

// Campaign is a game in progress. Only the Turn's methods change one.
type Campaign struct {
	ID      int64
	Guild   string
	Name    string
	System  view.System
	Keepers []string
	Paused  bool
	// Table is the main channel, which gets what is for everyone. It may be empty.
	Table string
}

func campaignFrom(row *store.Campaign) *Campaign {
	if row == nil {
		return nil
	}
	return &Campaign{
		ID: row.ID, Guild: row.Guild, Name: row.Name, System: view.System(row.System),
		Keepers: row.Keepers(), Paused: row.Paused, Table: row.Table,
	}
}

// Campaigns returns the campaigns of the caller's server.
func (t *Turn) Campaigns() ([]*Campaign, error) {
	rows, err := t.tx.CampaignsOf(t.Caller.Guild)
	campaigns := make([]*Campaign, len(rows))
	for i := range rows {
		campaigns[i] = campaignFrom(&rows[i])
	}
	return campaigns, err
}

// RequireFreeChannel refuses unless the caller may give this channel to a
// campaign. A thread under a campaign's channel is free only to its Keeper.
func (t *Turn) RequireFreeChannel() error {
	if t.Caller.Guild == "" {
		return view.Refuse("A campaign lives in a server's channel. Run this there.")
	}
	taken, err := t.tx.CampaignIn(t.Caller.Channel)
	switch {
	case err != nil:
		return err
	case taken != nil:
		return view.Refuse("This channel already belongs to **%s**. Use another channel, or have its Keeper run `/campaign unlink`.", taken.Name)
	case t.Campaign != nil && !t.IsKeeper():
		return view.Refuse("This thread is part of **%s**, so only its Keeper can give it to another campaign.", t.Campaign.Name)
	}
	return nil
}

// CreateCampaign starts a campaign in this channel, kept by the caller, and
// makes it the turn's.
func (t *Turn) CreateCampaign(system view.System, name string) error {
	others, err := t.campaignsWithRoom()
	switch {
	case err != nil:
		return err
	case names.Fold(name) == "":
		return view.Refuse("A campaign needs a name with a letter or digit in it.")
	case t.keepsOneCalled(name, others):
		return view.Refuse("You already keep **%s** on this server. Pick another name, or bring it here with `/campaign link`.", name)
	}
	id, err := t.tx.AddCampaign(store.Campaign{Guild: t.Caller.Guild, Name: name, System: string(system), Table: t.Caller.Channel})
	if err != nil {
		return err
	}
	if err := t.Link(&Campaign{ID: id, Guild: t.Caller.Guild, Name: name, System: system, Table: t.Caller.Channel}, true); err != nil {
		return err
	}
	return t.AddKeeper(t.Caller.User)
}

// campaignsWithRoom returns the server's campaigns, if another can start in this channel.
func (t *Turn) campaignsWithRoom() ([]*Campaign, error) {
	if err := t.RequireFreeChannel(); err != nil {
		return nil, err
	}
	others, err := t.Campaigns()
	if len(others) >= MaxCampaigns {
		return nil, view.Refuse("This server has %d campaigns, which is the limit. `/campaign delete` makes room.", MaxCampaigns)
	}
	return others, err
}

func (t *Turn) keepsOneCalled(name string, among []*Campaign) bool {
	return slices.ContainsFunc(among, func(c *Campaign) bool {
		return slices.Contains(c.Keepers, t.Caller.User) && names.Same(c.Name, name)
	})
}

// Link gives this channel to a campaign, as part of its main table or as a room of
// its own, and makes that the turn's. The handler has checked that the caller keeps it.
func (t *Turn) Link(c *Campaign, main bool) error {
	taken, err := t.tx.CampaignIn(t.Caller.Channel)
	if err == nil && (taken == nil || taken.ID != c.ID) {
		err = t.RequireFreeChannel()
	}
	if err != nil {
		return err
	}
	t.Campaign, t.roster, t.here.Room = c, nil, t.Caller.Channel
	if main {
		t.here.Room = MainRoom
	}
	if err := t.tx.Link(c.ID, t.Caller.Channel, main); err != nil {
		return err
	}
	return t.keepMainChannel()
}

// IsLinked reports whether this very channel belongs to a campaign.
func (t *Turn) IsLinked(c *Campaign) (bool, error) {
	taken, err := t.tx.CampaignIn(t.Caller.Channel)
	return taken != nil && taken.ID == c.ID, err
}

// ShareRoom gives the main table all that was played in this channel while it was a room of its own.
func (t *Turn) ShareRoom() error {
	everyone, err := t.Everyone()
	for _, inv := range everyone {
		err = cmp.Or(err, inv.joinMain(t.Caller.Channel))
	}
	return cmp.Or(err, t.tx.MoveToMainRoom(t.Campaign.ID, t.Caller.Channel))
}

// keepMainChannel finds another main channel if the campaign's is one no longer.
func (t *Turn) keepMainChannel() error {
	c := t.Campaign
	main, err := t.tx.IsMain(c.Table)
	if err != nil || main {
		return err
	}
	if c.Table, err = t.tx.MainChannel(c.ID); err != nil {
		return err
	}
	return t.tx.SetTable(c.ID, c.Table)
}

// Unlink frees this channel. The campaign lives on, in its other channels or none.
func (t *Turn) Unlink() error {
	freed, err := t.tx.Unlink(t.Caller.Channel)
	if err != nil {
		return err
	}
	if !freed {
		return view.Refuse("This thread follows its parent channel. Run `/campaign unlink` there.")
	}
	t.away, t.here = true, store.Place{}
	return t.keepMainChannel()
}

// SetPaused pauses or resumes play. Undo does not touch it.
func (t *Turn) SetPaused(paused bool) error {
	t.Campaign.Paused = paused
	return t.tx.SetPaused(t.Campaign.ID, paused)
}
