// Package migrations embeds the database's schema, one step a file.
// A released step never changes: add another.
package migrations

import "embed"

// FS holds the steps, in goose's format.
//
//go:embed *.sql
var FS embed.FS
