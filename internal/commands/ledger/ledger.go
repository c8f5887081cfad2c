// Package ledger reads the journal back: as a history, a chart or a recap.
package ledger

import (
	"whisperer/internal/commands/feature"
)

// Feature returns /history, /chart and /recap.
func Feature() feature.Feature {
	return feature.Feature{
		Topic: feature.Ledger,
		Commands: []feature.Command{
			{Name: "recap", Description: "Tell the table what this session has cost, or the last one did", ReadOnly: true, Run: recap},
		},
	}
}
