package sheets_test

import (
	"testing"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
	"whisperer/internal/sheets"
)

func scoresOf(doc sheets.Document) string {
	sheet := doc.Sheet(sheets.Rules{})
	return spelt(sheet.System, sheet.Scores)
}

func TestANewInvestigator(t *testing.T) {
	for _, c := range []struct {
		system                view.System
		typed, want, remarked string
	}{
		{view.CoC, "POW 60 INT 70", "INT 70, POW 60, SAN 60, MP 12/12, Cthulhu Mythos 0", ""},
		{view.CoC, "SAN 40", "SAN 40, Cthulhu Mythos 0", "no-int"},
		{view.CoC, "POW 95 INT 70 Mythos 10", "INT 70, POW 95, SAN 89, MP 19/19, Cthulhu Mythos 10", "capped SAN 95 89"},
		{view.CoC, "POW 600 INT 70", "INT 70, POW 600, SAN 99, MP 120/120, Cthulhu Mythos 0", "unusual POW 600; capped SAN 600 99"},
		{view.CoC, "POW 13 INT 14", "INT 14, POW 13, SAN 13, MP 2/2, Cthulhu Mythos 0", "looks-sixth"},
		{view.CoC, "SAN 50 INT 50 CON 50 SIZ 50 HP 7", "CON 50, SIZ 50, INT 50, SAN 50, HP 7/10, Cthulhu Mythos 0", ""},
		{view.CoC, "SAN 50 INT 50 CON 50 SIZ 50 HP 12", "CON 50, SIZ 50, INT 50, SAN 50, HP 12/12, Cthulhu Mythos 0", "as-printed HP 12 10"},
		{view.Trail, "Stability 8 Sanity 7", "Stability 8/8, Sanity 7/7", ""},
		{view.Trail, "Stability 8 Sanity 9 Mythos 2", "Stability 8/8, Sanity 8/8, Cthulhu Mythos 2/2", "capped Sanity 9 8"},
	} {
		t.Run(c.typed, func(t *testing.T) {
			doc, report, err := sheets.New(must(sheets.ParseStats(c.system, c.typed)), sheets.Rules{}, 1)
			same(t, c.want, scoresOf(must(doc, err)))
			same(t, c.remarked, remarks(report))
		})
	}
}

func TestANewInvestigatorNeedsWhatPlayNeeds(t *testing.T) {
	for _, c := range []statsCase{
		{view.CoC, "INT 70", "**POW or SAN**"},
		{view.Trail, "Health 9", "**Stability and Sanity**"},
		{view.Trail, "Stability -2, Sanity 7", "**Stability** needs a rating"},
	} {
		_, _, err := sheets.New(must(sheets.ParseStats(c.system, c.typed)), sheets.Rules{}, 1)
		refused(t, err, c.want)
	}
}

func TestACorrectionStartsNoInsanity(t *testing.T) {
	doc := typed(view.CoC, "POW 60 INT 70")
	report := must(doc.Correct(must(sheets.ParseStats(view.CoC, "SAN 20 POW 80")), sheets.Rules{}))
	if doc.CoC.SAN != 20 || doc.CoC.Insane() || doc.CoC.Day.Lost != 0 {
		t.Errorf("got %+v, want SAN 20, sane, with nothing lost today", doc.CoC.Sanity)
	}
	same(t, []view.Mark{{Kind: view.MarkSAN, Before: 60, After: 20, Label: "correction"}}, report.Marks())
}

func TestOneNumberNeverLowersARatingOrRefillsAPool(t *testing.T) {
	for _, stats := range []string{"Stability 3", "Stability 9", "Sanity 0"} {
		_, err := typed(view.Trail, "Stability 6/8, Sanity 7").Correct(must(sheets.ParseStats(view.Trail, stats)), sheets.Rules{})
		refused(t, err, "the pool or the rating?")
	}
}

func TestATrailCorrection(t *testing.T) {
	for stats, want := range map[string]string{
		"Stability 8":         "Stability 8/8, Sanity 7/7",
		"Sanity 9":            "Stability 6/8, Sanity 9/9",
		"Stability 5/5":       "Stability 5/5, Sanity 7/7",
		"Stability pool 1":    "Stability 1/8, Sanity 7/7",
		"Stability -7":        "Stability -7/8, Sanity 7/7",
		"Stability rating 10": "Stability 6/10, Sanity 7/7",
		"Stability rating 4":  "Stability 4/4, Sanity 7/7",
		"Sanity rating 9":     "Stability 6/8, Sanity 9/9",
		"Stability 14/14":     "Stability 12/12, Sanity 7/7",
	} {
		t.Run(stats, func(t *testing.T) {
			doc := typed(view.Trail, "Stability 6/8, Sanity 7")
			must(doc.Correct(must(sheets.ParseStats(view.Trail, stats)), sheets.Rules{Trail: trail.Settings{Mode: trail.Purist}}))
			same(t, want, scoresOf(doc))
		})
	}
}

func update(doc sheets.Document, system view.System, file string) (view.SheetRead, sheets.Dispute) {
	report, dispute, err := doc.Update(must(sheets.Read([]byte(file)).For(system)), sheets.Rules{})
	return must(report, err), dispute
}

func TestAnUpdateHoldsBackWhatPlayMayHaveChanged(t *testing.T) {
	for _, c := range []struct {
		system                   view.System
		here, file, want, heldUp string
	}{
		{view.CoC, "POW 60 SAN 54 Luck 30 Listen 48 Swim 20", "POW 65 SAN 60 Luck 50 Listen 40 Swim 35 Law 10",
			"POW 65, SAN 54, MP 13/13, Luck 30, Cthulhu Mythos 0, Law 10, Listen 48, Swim 35", "SAN 60, Luck 50, Listen 40"},
		{view.CoC, "POW 60 SAN 54 Mythos 5", "POW 60", "POW 60, SAN 54, MP 12/12, Cthulhu Mythos 5", ""},
		{view.CoC, "SAN 54 Mythos 5 HP 7/10", "SAN 54 HP 10 Mythos 0%", "SAN 54, HP 7/10, Cthulhu Mythos 5", "HP 10, Cthulhu Mythos 0"},
		{view.Trail, "Stability 7, Sanity 7, Athletics 3/6, Law 1, Art 2", "Stability 8, Sanity 7, Athletics 8, Law 2, Art 1",
			"Stability 7/7, Sanity 7/7, Athletics 3/8, Law 2/2, Art 2/2", "Stability 8/8, Athletics 8/8, Art 1/1"},
	} {
		t.Run(c.file, func(t *testing.T) {
			doc := typed(c.system, c.here)
			_, dispute := update(doc, c.system, c.file)
			same(t, c.want, scoresOf(doc))
			same(t, c.heldUp, spelt(c.system, dispute.Held.Scores))

			must(doc.Concede(dispute, sheets.Rules{}))
			if _, again := update(doc, c.system, c.file); again.Open() {
				t.Errorf("still disputed once conceded: %s", spelt(c.system, again.Held.Scores))
			}
		})
	}
}

func TestImportingTheSameFileAgainChangesNothing(t *testing.T) {
	for name, f := range fixtures() {
		doc, _, err := bring(f.system, fixture(name))
		report, dispute := update(must(doc, err), f.system, fixture(name))
		if len(report.Changes)+len(report.Lines) > 0 || dispute.Open() {
			t.Errorf("%s: got changes %v, notes %v and dispute %v", name, report.Changes, report.Lines, dispute)
		}
	}
}

func TestAnUpdateKeepsACorruptedBackstory(t *testing.T) {
	const file = "POW 60\nSignificant People: Aunt May"
	doc, _, err := bring(view.CoC, file)
	if err := must(doc, err).CoC.Mind.Backstory[0].Corrupt("What wears Aunt May"); err != nil {
		t.Fatal(err)
	}
	update(doc, view.CoC, file)
	same(t, []mind.Entry{{Category: view.BackstoryPeople, Text: "What wears Aunt May", Original: "Aunt May"}}, doc.CoC.Mind.Backstory)
}
