package game

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// An import writes at most this much at a time, so that other tables can play on.
const (
	stepRecords = 200
	stepBytes   = 1 << 20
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
	t.sequel = inTurn(func(ctx context.Context, g *Game, req Request) (out Outcome, err error) {
		archive, err := openArchive(file)
		if err != nil {
			return out, err
		}
		l := &loader{members: archive.members}
		if err = l.load(ctx, g, archive); err == nil {
			out, err = g.Play(ctx, req, func(t *Turn) error { return t.adopt(l.campaign, archive.header, then) })
		}
		if err != nil && l.campaign != 0 {
			_ = g.purge(context.WithoutCancel(ctx), l.campaign) // What is left, Sweep takes.
		}
		return out, err
	})
	_, err := t.campaignsWithRoom()
	return err
}

func (t *Turn) adopt(id int64, h archiveHeader, then func(*Turn, Arrival) error) error {
	others, err := t.campaignsWithRoom()
	if err != nil {
		return err
	}
	row := store.Campaign{ID: id, Guild: t.Caller.Guild, Name: h.Name, System: string(h.System), Table: t.Caller.Channel, Paused: h.Paused}
	for copy := 2; t.keepsOneCalled(row.Name, others); copy++ {
		row.Name = fmt.Sprintf("%.*s (%d)", MaxCampaignName-len(" (500)"), h.Name, copy)
	}
	if err := t.tx.Adopt(row, h.LastNumber); err != nil {
		return err
	}
	if err := t.Link(campaignFrom(&row), true); err != nil {
		return err
	}
	if err := t.AddKeeper(t.Caller.User); err != nil {
		return err
	}
	former := slices.DeleteFunc(h.Keepers, func(user string) bool { return user == t.Caller.User })
	return then(t, Arrival{FormerKeepers: former, Boundaries: h.Boundaries})
}

// loader writes an archive's records into a campaign in limbo.
type loader struct {
	campaign int64
	// entries holds the ids of those written so far.
	entries []int64
	members *userSet
}

func (l *loader) load(ctx context.Context, g *Game, archive *archiveReader) error {
	err := g.store.Write(ctx, func(tx *store.Tx) (err error) {
		if l.campaign, err = tx.AddCampaign(store.Campaign{System: string(archive.header.System)}); err != nil {
			return err
		}
		return detach(tx, l.campaign, g.now())
	})
	if err != nil {
		l.campaign = 0
		return err
	}
	for {
		records, err := archive.next(stepRecords)
		if err != nil || len(records) == 0 {
			return err
		}
		if err := g.store.Write(ctx, func(tx *store.Tx) error { return l.write(tx, records) }); err != nil {
			return err
		}
	}
}

func (l *loader) write(tx *store.Tx, records []record) (err error) {
	for _, r := range records {
		switch {
		case r.Investigator != nil:
			err = tx.PutInvestigator(l.campaign, *r.Investigator)
		case r.Document != nil:
			err = tx.PutDocument(l.campaign, r.Document.Key, r.Document.Value)
		case r.Entry != nil:
			err = l.writeEntry(tx, r.Entry)
		case r.Visit != nil:
			err = tx.AddVisit(l.campaign, *r.Visit)
		case r.Image != nil:
			err = tx.AddImage(l.campaign, l.entries[r.Image.Entry-1], store.Image{Subject: r.Image.Subject, Before: r.Image.Before})
		default:
			err = l.writeNote(tx, r.Note)
		}
		if err != nil {
			return err
		}
	}
	for _, user := range l.members.takeNew() {
		err = errors.Join(err, tx.AddMember(l.campaign, user))
	}
	return err
}

func (l *loader) writeEntry(tx *store.Tx, e *entryRecord) error {
	id, err := tx.AddEntry(store.Entry{Campaign: l.campaign, Token: e.Token, At: e.At, Actor: e.Actor, Action: e.Action, Dice: e.Dice, Undone: e.Undone})
	l.entries = append(l.entries, id)
	for _, v := range e.Events {
		if err == nil {
			err = tx.AddEvent(store.Event{
				Entry: id, Position: v.Position, Audience: v.Audience, Investigator: v.Investigator, Kind: v.Kind, Body: v.Body, Marks: v.Marks,
				Place: store.Place{Room: v.Room},
			})
		}
	}
	return err
}

// writeNote files even an unsent DM in the inbox, so that a file cannot make the
// bot write to anyone.
func (l *loader) writeNote(tx *store.Tx, n *noteRecord) error {
	d := store.Delivery{Campaign: l.campaign, Position: n.Position, Kind: n.Kind, Body: n.Body, QueuedAt: n.At}
	if n.Entry > 0 {
		d.Entry = l.entries[n.Entry-1]
	}
	return tx.FileNote(n.User, d, n.Unread)
}

// fileForStranger puts an undo's notice in its reader's inbox if they have not acted
// since the import. Undoing a forged journal would otherwise DM everyone it names.
func (t *Turn) fileForStranger(l line, d store.Delivery) (filed bool, err error) {
	if _, notice := l.view.(view.UndoneForPlayer); !notice {
		return false, nil
	}
	user := strings.TrimPrefix(l.audience, store.UserAddress(""))
	if stranger, err := t.tx.IsStranger(t.Campaign.ID, user); err != nil || !stranger {
		return false, err
	}
	return true, t.tx.FileNote(user, d, true)
}
