package game

import (
	"bytes"
	"cmp"
	"fmt"

	json "github.com/goccy/go-json"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

// documentVersion is the layout of an investigator's document.
const documentVersion = 1

// A campaign's choice of its game's optional rules.
const (
	CoCSettings   Key[coc.Settings]   = "coc/settings"
	TrailSettings Key[trail.Settings] = "trail/settings"
)

// Investigator is a loaded investigator. Exactly one of CoC and Trail is set,
// by the campaign's game.
type Investigator struct {
	Who     view.Who
	Retired bool
	CoC     *coc.Investigator
	Trail   *trail.Investigator

	chosen int64
	told   told
	// rules is set for a Call of Cthulhu investigator that a turn has loaded.
	rules *coc.Settings
	// stored is the row as it was loaded, or nil for a new investigator.
	stored *store.Investigator
	// upgraded is set if the document, unchanged, would now be stored otherwise.
	upgraded []byte
}

type investigatorDocument struct {
	Version int                 `json:"version"`
	CoC     *coc.Investigator   `json:"coc,omitempty"`
	Trail   *trail.Investigator `json:"trail,omitempty"`
	Told    told                `json:"told,omitzero"`
}

// character is what the rules of either game say of an investigator.
type character interface {
	State() view.State
	May(view.Activity) error
	// Aspects names the separate ways in which they can be unwell, always in one order.
	Aspects() []string
	// Unhide has the table told of whatever follows from a hidden event.
	Unhide()
}

func (inv *Investigator) character() character {
	if inv.CoC != nil {
		return inv.CoC
	}
	return inv.Trail
}

// figures lists the scores that play moves.
func (inv *Investigator) figures() []view.Figure {
	if inv.CoC != nil {
		return inv.CoC.Figures(*cmp.Or(inv.rules, new(coc.Settings)))
	}
	return inv.Trail.Figures()
}

// State returns the state that most limits the investigator.
func (inv *Investigator) State() view.State {
	if inv.Retired {
		return view.StateRetired
	}
	return inv.character().State()
}

// May refuses an activity that the investigator's state does not allow.
func (inv *Investigator) May(a view.Activity) error {
	return cmp.Or(inv.requireInPlay(), inv.character().May(a))
}

// Mind returns the part of the document that both games share.
func (inv *Investigator) Mind() *mind.Mind {
	if inv.CoC != nil {
		return &inv.CoC.Mind
	}
	return &inv.Trail.Mind
}

// introduce tells the rules whom the document belongs to.
func (inv *Investigator) introduce() {
	if inv.CoC != nil {
		inv.CoC.Who = inv.Who
	} else {
		inv.Trail.Who = inv.Who
	}
}

func whoOf(row store.Investigator) view.Who {
	return view.Who{ID: row.Number, Name: row.Name, Player: row.Player}
}

func decodeInvestigator(row *store.Investigator) (*Investigator, error) {
	var doc investigatorDocument
	if err := json.Unmarshal(row.Document, &doc); err != nil {
		return nil, fmt.Errorf("read investigator %d: %w", row.Number, err)
	}
	if doc.Version != documentVersion || (doc.CoC == nil) == (doc.Trail == nil) {
		return nil, fmt.Errorf("read investigator %d: unknown layout, version %d", row.Number, doc.Version)
	}
	inv := &Investigator{Who: whoOf(*row), Retired: row.Retired, CoC: doc.CoC, Trail: doc.Trail, chosen: row.Chosen, told: doc.Told, stored: row}
	inv.introduce()
	return inv, inv.upgrade()
}

// upgrade reads what schema 1 stored in other ways. That alone is no change to save.
func (inv *Investigator) upgrade() (err error) {
	if inv.CoC != nil && !inv.CoC.Upgrade() {
		return nil
	}
	if inv.Trail != nil {
		believed := inv.Trail.Upgrade()
		if believed == nil {
			return nil
		}
		if err := inv.remember(MainRoom, &Investigator{Who: inv.Who, Trail: believed}); err != nil {
			return err
		}
	}
	inv.upgraded, err = inv.encode()
	return err
}

func (inv *Investigator) encode() ([]byte, error) {
	return json.Marshal(investigatorDocument{Version: documentVersion, CoC: inv.CoC, Trail: inv.Trail, Told: inv.told})
}

// row returns the investigator's columns, without the document.
func (inv *Investigator) row() store.Investigator {
	return store.Investigator{Number: inv.Who.ID, Name: inv.Who.Name, Player: inv.Who.Player, Chosen: inv.chosen, Retired: inv.Retired}
}

// saveInvestigator stores an investigator who has changed, and returns their before-image.
// A roll that cost nothing has one too, or a Keeper who meant to take it back would lose
// the one before.
func (t *Turn) saveInvestigator(inv *Investigator) (image *store.Image, err error) {
	row, old := inv.row(), inv.stored
	if row.Document, err = inv.encode(); err != nil {
		return nil, err
	}
	if bytes.Equal(row.Document, inv.upgraded) {
		row.Document = old.Document
	}
	t.grown += int64(len(row.Document))
	if old != nil {
		t.grown -= int64(len(old.Document))
	}
	switch {
	case old == nil || !sameColumns(*old, row) || !bytes.Equal(old.Document, row.Document):
		t.write(func(tx *store.Tx) error { return tx.PutInvestigator(t.Campaign.ID, row) })
	case !t.toldOf(inv):
		return nil, nil
	}
	made, err := investigatorImage(old, row)
	return &made, err
}
