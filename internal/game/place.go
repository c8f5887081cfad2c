package game

import (
	"slices"

	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// locate finds the turn's campaign: the channel's, a thread's parent's, or the
// one that a control names, which from elsewhere only its members may reach.
func (t *Turn) locate(named int64) error {
	row, err := t.campaignAt(t.Caller.place())
	t.Campaign = campaignFrom(row)
	if err != nil || named == 0 || row != nil && row.ID == named {
		return err
	}

	if row, err = t.tx.Campaign(named); err != nil {
		return err
	}
	t.Campaign, t.away = campaignFrom(row), true
	if t.Campaign != nil {
		if member, err := t.isMember(); err != nil || member {
			return err
		}
	}
	return view.Refuse("That belongs to a campaign that has ended, or one that you are not in.")
}

func (t *Turn) isMember() (bool, error) {
	seats, err := t.Roster()
	return t.IsKeeper() || slices.ContainsFunc(seats, func(s Seat) bool { return s.Player == t.Caller.User }), err
}

func (t *Turn) noCampaign() error {
	if t.Caller.Guild == "" {
		return view.Refuse("That works in your campaign's channel, not in a DM.")
	}
	return view.Refusal{
		Sentence: view.Sentence{Format: "No campaign is played in this channel yet. If you are the Keeper, pick your game to start one."},
		Offer:    view.OfferCampaign,
	}
}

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
