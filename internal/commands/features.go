package commands

import (
	"whisperer/internal/commands/ability"
	"whisperer/internal/commands/affliction"
	"whisperer/internal/commands/anchor"
	"whisperer/internal/commands/archive"
	"whisperer/internal/commands/backstory"
	"whisperer/internal/commands/body"
	"whisperer/internal/commands/call"
	"whisperer/internal/commands/campaign"
	"whisperer/internal/commands/check"
	"whisperer/internal/commands/dossier"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/help"
	"whisperer/internal/commands/illness"
	"whisperer/internal/commands/inbox"
	"whisperer/internal/commands/investigator"
	"whisperer/internal/commands/ledger"
	"whisperer/internal/commands/recovery"
	"whisperer/internal/commands/refresh"
	"whisperer/internal/commands/roll"
	"whisperer/internal/commands/roster"
	"whisperer/internal/commands/safety"
	"whisperer/internal/commands/sanity"
	"whisperer/internal/commands/scene"
	"whisperer/internal/commands/stability"
	"whisperer/internal/commands/trailgame"
	"whisperer/internal/commands/undo"
	"whisperer/internal/commands/whisper"
)

// Features returns everything that the bot does. A new feature adds a line.
func Features() []feature.Feature {
	features := []feature.Feature{
		campaign.Feature(),
		investigator.Feature(),
		roster.Feature(),

		// Call of Cthulhu.
		sanity.Feature(),
		recovery.Feature(),
		check.Feature(),
		body.Feature(),
		dossier.Feature(),

		// Trail of Cthulhu.
		stability.Feature(),
		ability.Feature(),
		illness.Feature(),
		refresh.Feature(),
		trailgame.Feature(),

		// Both games.
		roll.Feature(),
		whisper.Feature(),
		affliction.Feature(),
		backstory.Feature(),
		anchor.Feature(),
		scene.Feature(),
		safety.Feature(),
		call.Feature(),
		inbox.Feature(),
		ledger.Feature(),
		archive.Feature(),
		undo.Feature(call.AfterUndo, sanity.AfterUndo, check.AfterUndo),
	}
	return append(features, help.Feature(features))
}
