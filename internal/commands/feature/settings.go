package feature

import (
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/trail"
)

// A campaign's choice of its game's optional rules.
const (
	CoCSettings   game.Key[coc.Settings]   = "coc/settings"
	TrailSettings game.Key[trail.Settings] = "trail/settings"
)
