package store

import (
	"encoding/json"
)

// Investigator is a row of investigators. As JSON it is a before-image.
type Investigator struct {
	Number   int             `json:"investigator"`
	Name     string          `json:"name"`
	Player   string          `json:"player,omitempty"`
	Chosen   int64           `json:"chosen"`
	Retired  bool            `json:"retired,omitempty"`
	Document json.RawMessage `json:"document,omitempty"`
}

const selectInvestigator = `SELECT number, name, player_id, chosen, retired, document FROM investigators `

func (i *Investigator) columns() []any {
	return []any{&i.Number, &i.Name, &i.Player, &i.Chosen, &i.Retired, (*[]byte)(&i.Document)}
}

// Roster returns a campaign's investigators, oldest first, without their documents.
func (s *Snapshot) Roster(campaign int64) ([]Investigator, error) {
	return all(s, (*Investigator).columns,
		`SELECT number, name, player_id, chosen, retired, NULL FROM investigators WHERE campaign_id = +? ORDER BY number`, campaign)
}

// Investigator returns an investigator, or nil.
func (s *Snapshot) Investigator(campaign int64, number int) (*Investigator, error) {
	return one(s, (*Investigator).columns, selectInvestigator+`WHERE campaign_id = ? AND number = ?`, campaign, number)
}

// SetLastNumber records the last investigator number that a campaign gave out.
func (tx *Tx) SetLastNumber(campaign int64, number int) error {
	return tx.exec(`UPDATE campaigns SET last_number = ? WHERE id = ?`, number, campaign)
}

// PutInvestigator creates or replaces an investigator.
func (tx *Tx) PutInvestigator(campaign int64, i Investigator) error {
	return tx.exec(`INSERT INTO investigators (campaign_id, number, name, player_id, chosen, retired, document) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET name = excluded.name, player_id = excluded.player_id, chosen = excluded.chosen,
			retired = excluded.retired, document = excluded.document`,
		campaign, i.Number, i.Name, i.Player, i.Chosen, i.Retired, []byte(i.Document))
}

// DeleteInvestigator deletes an investigator's row.
func (tx *Tx) DeleteInvestigator(campaign int64, number int) error {
	return tx.exec(`DELETE FROM investigators WHERE campaign_id = ? AND number = ?`, campaign, number)
}
