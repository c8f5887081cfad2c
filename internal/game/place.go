package game

import "whisperer/internal/store"

// campaignAt returns the campaign that is played in a channel, or nil. A thread
// follows its parent unless it has one of its own.
func (t *Turn) campaignAt(p store.Place) (*store.Campaign, error) {
	row, err := t.tx.CampaignIn(p.Channel)
	if err == nil && row == nil && p.Parent != "" {
		return t.tx.CampaignIn(p.Parent)
	}
	return row, err
}

func (c Caller) place() store.Place { return store.Place{Channel: c.Channel, Parent: c.Parent} }

// placeFor returns where a line for the table is played: where the caller is.
// What starts in a DM, or follows an undo, goes where its investigator last
// played, since a campaign may run a scene in each of several threads.
func (t *Turn) placeFor(l line) (store.Place, error) {
	former := l.place
	if former == nil && l.about != 0 && (t.away || t.undoing) {
		var err error
		if former, err = t.tx.LastPlace(t.Campaign.ID, l.about); err != nil {
			return store.Place{}, err
		}
	}
	if former != nil {
		if owner, err := t.campaignAt(*former); err != nil || owner != nil && owner.ID == t.Campaign.ID {
			return *former, err
		}
	}
	if t.away {
		return store.Place{Channel: t.Campaign.Table}, nil
	}
	if t.Campaign.Table == t.Caller.Channel {
		return t.Caller.place(), nil
	}
	t.Campaign.Table = t.Caller.Channel
	return t.Caller.place(), t.tx.SetTable(t.Campaign.ID, t.Campaign.Table)
}
