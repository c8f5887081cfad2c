package store

// Document returns one of a campaign's documents, or nil.
func (s *Snapshot) Document(campaign int64, key string) ([]byte, error) {
	return value[[]byte](s, `SELECT document FROM documents WHERE campaign_id = ? AND key = ?`, campaign, key)
}

// DocumentKeys returns, in order, the keys that start with prefix.
func (s *Snapshot) DocumentKeys(campaign int64, prefix string) ([]string, error) {
	return all(s, column[string], `SELECT key FROM documents WHERE campaign_id = +? AND key >= ? AND key < ? ORDER BY key`,
		campaign, prefix, prefix+"\U0010FFFF")
}

// PutDocument creates or replaces a document, or deletes it if document is nil.
func (tx *Tx) PutDocument(campaign int64, key string, document []byte) error {
	if document == nil {
		return tx.exec(`DELETE FROM documents WHERE campaign_id = ? AND key = ?`, campaign, key)
	}
	return tx.exec(`INSERT INTO documents (campaign_id, key, document) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET document = excluded.document`, campaign, key, document)
}
