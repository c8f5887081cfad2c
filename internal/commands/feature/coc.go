package feature

import (
	"whisperer/internal/game"
	"whisperer/internal/rules/coc"
)

// CoCSettings holds a Call of Cthulhu campaign's optional rules.
const CoCSettings game.Key[coc.Settings] = "coc/settings"
