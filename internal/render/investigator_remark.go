package render

import (
	"strings"

	"whisperer/internal/rules/view"
)

// sheetRemarkWords words one kind of remark. In Words, $all stands for the list
// of all such remarks, each spelt as Item with its $what and $as.
type sheetRemarkWords struct {
	Kind        view.SheetRemarkKind
	Words, Item string
}

var (
	sheetSkips = []sheetRemarkWords{
		{view.RemarkUnread, "Not understood: $all.", "“$what”"},
		{view.RemarkBlank, "Left blank in the file: $all.", "$what"},
		{view.RemarkNoRoom, "No room on the sheet for $all.", "“$what”"},
		{view.RemarkLeftBehind, "Not carried over from Foundry, so tell the Keeper: $all.", "$what"},
		{view.RemarkNotKept, "Not kept by this bot: $all.", "$what"},
		{view.RemarkTalents, "Pulp talents are not read from a sheet. `/talent` takes those that the bot plays, such as Resilient.", ""},
		{view.RemarkDerived, "Not stored, since other scores decide it: $all.", "$what"},
		{view.RemarkSecrets, "This is a Keeper's copy. Only a Keeper can bring in its secrets.", ""},
		{view.RemarkPlayKept, "The file's insanity, wounds and tallies: those of this campaign stand.", ""},
	}
	sheetAssumptions = []sheetRemarkWords{
		{view.RemarkSixthEdition, "This is a **6th edition** block, so it is converted: characteristics × 5 (EDU to 99 at most), and hit points from those.", ""},
		{view.RemarkLooksSixth, "The characteristics are taken as typed. If they are 6th edition, multiply them by 5 with `/investigator set`.", ""},
		{view.RemarkSANFromPOW, "The sheet gives no SAN, so it starts at POW.", ""},
		{view.RemarkNoINT, "There is no INT, which decides whether a loss of 5 or more brings insanity. Add it with `/investigator set`.", ""},
		{view.RemarkCapped, "Capped by the rules: $all.", "$what is **$as**"},
		{view.RemarkDivided, "Read as a list of Pillars: $all. If it is one, `/undo`, end it with a semicolon and import again.", "“$what”"},
		{view.RemarkRolled, "Rolled $all.", "$what: **$as**"},
		{view.RemarkAsPrinted, "Taken as unhurt, at the maximum that is printed: $all.", "**$what**, where the characteristics give $as"},
		{view.RemarkAboveRating, "Read as pool/rating, so with points above the rating: $all.", "**$what**"},
		{view.RemarkCarriedOver, "Carried over from Foundry: $all.", "**$what**"},
		{view.RemarkReadAs, "Read $all.", "“$what” as **$as**"},
		{view.RemarkTwice, "Listed twice, so the higher stands: $all.", "$what **$as**"},
		{view.RemarkUnlisted, "Not in the rulebook's list, so kept as written: $all.", "**$what**"},
		{view.RemarkUnnamed, "Points in a speciality with no name go under $all.", "**$what**"},
		{view.RemarkUnusual, "Unusually high, but kept: $all.", "**$what**"},
		{view.RemarkShortened, "Shortened to fit: $all.", "$what"},
		{view.RemarkFilledIn, "The file does not give $all.", "$what, taken as **$as**"},
	}
)

// sheetRemarks returns what was skipped and what was assumed, a line to each kind.
func sheetRemarks(all []view.SheetRemark) (skipped, assumed string) {
	return wordSheetRemarks(sheetSkips, all), wordSheetRemarks(sheetAssumptions, all)
}

func wordSheetRemarks(kinds []sheetRemarkWords, all []view.SheetRemark) string {
	var told []string
	for _, k := range kinds {
		var items []string
		for _, r := range all {
			if r.Kind == k.Kind && r.What == "…" {
				items = append(items, "and more")
			} else if r.Kind == k.Kind {
				items = append(items, strings.NewReplacer("$what", escape(r.What), "$as", escape(r.As)).Replace(k.Item))
			}
		}
		if len(items) > 0 {
			told = append(told, strings.Replace(k.Words, "$all", join("; ", items...), 1))
		}
	}
	return lines(told...)
}
