package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// Arrival is what an imported campaign brings besides its rows.
type Arrival struct {
	// FormerKeepers kept it before. A file cannot make anyone a Keeper.
	FormerKeepers []string
	Boundaries    mind.Boundaries
}

// Import brings the campaign in an archive to this channel, kept by the caller
// alone, and runs then as its first turn. Until that turn is committed the
// campaign is in limbo, where nobody can reach it.
func (t *Turn) Import(file []byte, then func(*Turn, Arrival) error) error {
	if _, err := t.campaignsWithRoom(); err != nil {
		return err
	}
	room, err := t.roomOnServer()
	t.afterCommit = func(ctx context.Context, g *Game, req Request) (out Outcome, err error) {
		archive, err := openArchive(file)
		if err != nil {
			return out, err
		}
		l := &loader{game: g, archive: archive, roomOnServer: room}
		if err = l.load(ctx); err == nil {
			out, err = g.Play(ctx, req, func(t *Turn) error { return t.adopt(l, then) })
		}
		if err != nil && l.campaign != 0 {
			_ = g.erase(context.WithoutCancel(ctx), l.campaign) // What is left, Sweep takes.
		}
		return out, err
	}
	return err
}

func (t *Turn) adopt(l *loader, then func(*Turn, Arrival) error) error {
	others, err := t.campaignsWithRoom()
	if err != nil {
		return err
	}
	if room, err := t.roomOnServer(); err != nil || l.size > room {
		return cmp.Or(err, serverFull())
	}
	row, err := t.read.Campaign(l.campaign)
	if err != nil || row == nil {
		return cmp.Or(err, errors.New("the campaign was swept away while it was imported"))
	}
	h := l.archive.header
	row.Guild, row.Name, row.Paused, row.Size = t.Caller.Guild, h.Name, h.Paused, l.size
	for copy := 2; t.keepsOneCalled(row.Name, others); copy++ {
		row.Name = fmt.Sprintf("%.*s (%d)", MaxCampaignName-len(" (500)"), h.Name, copy)
	}
	t.write(func(tx *store.Tx) error { return tx.Adopt(*row, h.LastNumber) })
	if err := t.Link(campaignFrom(row), true); err != nil {
		return err
	}
	if err := t.AddKeeper(t.Caller.User); err != nil {
		return err
	}
	former := slices.DeleteFunc(slices.Clone(h.Keepers), func(user string) bool { return user == t.Caller.User })
	return then(t, Arrival{FormerKeepers: former, Boundaries: h.Boundaries})
}

// fileForStranger puts an undo's notice in its reader's inbox if they have not acted
// since the import. Undoing a forged journal would otherwise DM everyone it names.
func (t *Turn) fileForStranger(l line, d store.Delivery) (filed bool, err error) {
	if _, notice := l.view.(view.UndoneForPlayer); !notice {
		return false, nil
	}
	user := strings.TrimPrefix(l.audience, store.UserAddress(""))
	if stranger, err := t.read.IsStranger(t.Campaign.ID, user); err != nil || !stranger {
		return false, err
	}
	t.write(func(tx *store.Tx) error {
		d.Campaign, d.Entry = t.Campaign.ID, t.entry
		return tx.FileNote(user, d, true)
	})
	return true, nil
}
