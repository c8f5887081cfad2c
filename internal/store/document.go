package store

import "strings"

// Document returns one of a campaign's documents, or nil.
func (s *Snapshot) Document(campaign int64, key string) ([]byte, error) {
	return value[[]byte](s, `SELECT document FROM documents WHERE campaign_id = ? AND key = ?`, campaign, key)
}

// DocumentKeys returns, in order, the keys that start with prefix.
func (s *Snapshot) DocumentKeys(campaign int64, prefix string) ([]string, error) {
	return all(s, column[string], `SELECT key FROM documents WHERE campaign_id = +? AND key >= ? AND key < ? ORDER BY key`,
		campaign, prefix, prefix+"\U0010FFFF")
}

// AllDocumentKeys returns the keys of all a campaign's documents, in order, if it has at most so many.
func (s *Snapshot) AllDocumentKeys(campaign int64, most int) (keys []string, complete bool, err error) {
	list, err := value[string](s, `SELECT coalesce(group_concat(key, char(0)), '') FROM
		(SELECT key FROM documents WHERE campaign_id = +? ORDER BY key LIMIT +?)`, campaign, most+1)
	keys = strings.FieldsFunc(list, func(r rune) bool { return r == 0 })
	return keys, err == nil && len(keys) <= most, err
}

// PutDocument creates or replaces a document, or deletes it if document is nil.
func (tx *Tx) PutDocument(campaign int64, key string, document []byte) error {
	if document == nil {
		return tx.exec(`DELETE FROM documents WHERE campaign_id = ? AND key = ?`, campaign, key)
	}
	return tx.exec(`INSERT INTO documents (campaign_id, key, document) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET document = excluded.document`, campaign, key, document)
}
