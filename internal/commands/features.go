package commands

import (
	"whisperer/internal/commands/affliction"
	"whisperer/internal/commands/archive"
	"whisperer/internal/commands/call"
	"whisperer/internal/commands/campaign"
	"whisperer/internal/commands/coc/backstory"
	"whisperer/internal/commands/coc/body"
	"whisperer/internal/commands/coc/check"
	"whisperer/internal/commands/coc/dossier"
	"whisperer/internal/commands/coc/recovery"
	"whisperer/internal/commands/coc/sanity"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/help"
	"whisperer/internal/commands/inbox"
	"whisperer/internal/commands/investigator"
	"whisperer/internal/commands/ledger"
	"whisperer/internal/commands/offers"
	"whisperer/internal/commands/reveal"
	"whisperer/internal/commands/roll"
	"whisperer/internal/commands/roster"
	"whisperer/internal/commands/safety"
	"whisperer/internal/commands/scene"
	"whisperer/internal/commands/trail/ability"
	"whisperer/internal/commands/trail/anchor"
	"whisperer/internal/commands/trail/illness"
	"whisperer/internal/commands/trail/refresh"
	"whisperer/internal/commands/trail/stability"
	"whisperer/internal/commands/trail/trailgame"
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
		reveal.Feature(),
		undo.Feature(call.AfterUndo, sanity.AfterUndo, offers.AfterUndo),
	}
	return append(features, help.Feature(features))
}
