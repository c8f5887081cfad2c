package sheets_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
	"whisperer/internal/sheets"
)

func exported(doc sheets.Document, keepersCopy bool) string {
	return string(must(doc.Export("Ada Lane", sheets.Rules{}, keepersCopy)))
}

// firstExport returns a file of version 1, which every release must read.
func firstExport(system view.System) string { return fixture("export-" + string(system) + "-v1.json") }

func restored(system view.System, file string) sheets.Document {
	doc, _, err := bring(system, file)
	return must(doc, err)
}

func TestAnExportIsReadBackWhole(t *testing.T) {
	for _, system := range []view.System{view.CoC, view.Trail} {
		doc, got, err := bring(system, firstExport(system))
		var want, have map[string]any
		if err := json.Unmarshal([]byte(firstExport(system)), &want); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal([]byte(exported(must(doc, err), true)), &have); err != nil {
			t.Fatal(err)
		}
		same(t, want, have)
		same(t, "", got.Remarks)
		players := exported(doc, false)
		same(t, players, exported(restored(system, players), false))
	}
}

// A field that a document gains must be exported, and set in the first export,
// or be listed here: Printed has a test of its own, and the rest belong to one table.
func TestAnExportLeavesNothingBehindByOversight(t *testing.T) {
	var unset []string
	for _, part := range []any{
		*restored(view.CoC, firstExport(view.CoC)).CoC,
		restored(view.CoC, firstExport(view.CoC)).CoC.Sanity,
		restored(view.CoC, firstExport(view.CoC)).CoC.Sheet,
		*restored(view.Trail, firstExport(view.Trail)).Trail,
	} {
		for field, value := range reflect.ValueOf(part).Fields() {
			if value.IsZero() {
				unset = append(unset, field.Name)
			}
		}
	}
	same(t, []string{
		"Who", "Bargain", "DevelopedIn", "LuckRecoveredIn", "KeyTold", "actual", "Onset", "BeliefVeiled", "Unseen", "Printed", "Setbacks", "LoneSetback", "Challenge",
		"Who", "Scene", "Faint", "DenialOffer", "Shattering",
	}, unset)
}

func TestAPlayersCopyIsTheSameWhateverTheSecrets(t *testing.T) {
	for _, system := range []view.System{view.CoC, view.Trail} {
		secret, innocent := restored(system, firstExport(system)), restored(system, firstExport(system))
		if inv := innocent.CoC; inv != nil {
			inv.Creatures, inv.Mind.Afflictions = inv.Creatures[:1], inv.Mind.Afflictions[:1]
			inv.Mind.Whispers[0].Real, inv.Mind.Afflictions[0].Exposure = false, view.ExposurePresent
			inv.Bout.Token, inv.Onset = 99, coc.Onset{Token: 99, Mythos: true}
		} else {
			inv := innocent.Trail
			inv.Mind.Afflictions, inv.Onsets, inv.Shattering.Token = nil, nil, 99
			inv.Illnesses = slices.DeleteFunc(inv.Illnesses, func(ill trail.Illness) bool { return ill.Staged })
		}
		whole := exported(secret, true)
		same(t, exported(innocent, false), exported(secret, false))
		same(t, whole, exported(secret, true))
	}
}

func TestAPlayersCopyLeavesOutABoutThatOnlyTheKeeperSaw(t *testing.T) {
	doc := restored(view.CoC, firstExport(view.CoC))
	doc.CoC.Bout = coc.Bout{Entry: 2, Round: 1, Rounds: 1, Hours: 6, Visibility: view.ToKeeper}
	if strings.Contains(exported(doc, false), `"entry"`) || !strings.Contains(exported(doc, true), `"entry": 2`) {
		t.Errorf("the entry should be in the Keeper's copy alone:\n%s", exported(doc, false))
	}
}

func TestAPlayerBringsInNoSecret(t *testing.T) {
	sheet := must(sheets.Read([]byte(firstExport(view.CoC))).For(view.CoC))
	doc, report, err := sheets.New(sheet.ForPlayer(), sheets.Rules{}, 1)
	if file := exported(must(doc, err), true); strings.Contains(file, "stairs") || strings.Contains(file, "wallpaper") || strings.Contains(file, "lodger") {
		t.Errorf("a secret came in:\n%s", file)
	}
	same(t, "secrets", remarks(report))
}

func TestTheLeastExportIsFilledIn(t *testing.T) {
	doc, got, err := bring(view.CoC, `{"version": 1, "system": "coc", "name": "Ada", "characteristics": {"pow": 60, "INT": 70}, "colour": "red",
		"san": 54, "lost_today": 6, "insanity": "temporary", "bout": {"round": 1, "rounds": 3}}`)
	same(t, coc.Sanity{
		SAN: 54, Day: coc.Day{Start: 60, Lost: 6}, Insanity: view.TemporaryInsanity, HoursLeft: 10,
		Bout: coc.Bout{Token: 1, Entry: 1, Round: 1, Rounds: 3},
	}, must(doc, err).CoC.Sanity)
	same(t, `unread field "colour"; filled-in the hours of insanity left 10; filled-in the kind of bout amnesia`, got.Remarks)
}

func TestAnImpossibleExportIsRefused(t *testing.T) {
	for _, c := range []struct {
		system           view.System
		from, to, saying string
	}{
		{view.CoC, `"version": 1`, `"version": 2`, "version 2, from a newer release"},
		{view.CoC, `"system": "coc"`, `"system": "dnd"`, "no investigator that I know"},
		{view.CoC, `"san": 54`, `"san": 95`, "**san** is above the 94"},
		{view.CoC, `"san": 54`, `"san": -1`, "**SAN** cannot be -1"},
		{view.CoC, `"san": 54`, `"san": null`, "**san** is missing"},
		{view.CoC, `"san": 54`, `"san": "54"`, "**san** must be a whole number"},
		{view.CoC, `"san": 54`, `"san": 0`, "**insanity** is permanent at SAN 0"},
		{view.CoC, `"temporary"`, `"permanent"`, "**insanity** is permanent at SAN 0"},
		{view.CoC, `"temporary"`, `"mild"`, "mild"},
		{view.CoC, `"lost_today": 6`, `"lost_today": -6`, "**lost_today**"},
		{view.CoC, `"hours_left": 7`, `"hours_left": 700`, "**hours_left**"},
		{view.CoC, `"round": 2`, `"round": 4`, "**bout.round**"},
		{view.CoC, `"entry": 4`, `"entry": 11`, "**bout.entry**"},
		{view.CoC, `"hp": 4`, `"hp": 40`, "more than its own maximum"},
		{view.CoC, `"CON": 50`, `"WIS": 50`, "**characteristics** cannot hold"},
		{view.CoC, `"Spot Hidden": 55`, `"Spot Hidden": 5500`, "**Spot Hidden** cannot be 5500"},
		{view.CoC, `"Spot Hidden": 55`, `"Cthulhu Mythos": 55`, "given twice"},
		{view.CoC, `["Listen"`, `["Credit Rating"`, "**ticks**"},
		{view.CoC, `"major": true`, `"stabilised": true`, "**wounds**"},
		{view.CoC, `"believer"`, `"agnostic"`, "**belief**"},
		{view.CoC, `"The lodger"`, `"the ghouls"`, "**creatures** lists the same thing twice"},
		{view.CoC, `"lost": 6}`, `"lost": 6, "witnessed": -7}`, "**creatures.witnessed**"},
		{view.CoC, `"1D4"`, `"9999999D10"`, "**tomes.loss**"},
		{view.CoC, `"kind": "phobia"`, `"kind": "whim"`, "**afflictions.kind**"},
		{view.CoC, `"Wells"`, `"` + strings.Repeat("w", 81) + `"`, "**afflictions.name**"},
		{view.CoC, `"people"`, `"pets"`, "**backstory.category**"},
		{view.CoC, `"token": 7`, `"token": 0`, "**whispers.token**"},
		{view.Trail, `"pool": 3,`, `"pool": -3,`, "**Athletics** cannot be -3"},
		{view.Trail, `"rating": 7, `, ``, "has no rating"},
		{view.Trail, `"Sanity"`, `"Serenity"`, "needs **Sanity**"},
		{view.Trail, `"kind": "pillar"`, `"kind": "drive"`, "more than one Drive"},
		{view.Trail, `"crumbled"`, `"mislaid"`, "**anchors.fate**"},
		{view.Trail, `"shock": 2`, `"shock": -9`, "**adventure.shock**"},
		{view.Trail, `"gained": {"rating": 1`, `"gained": {"rating": -50`, "**denials.gained.rating**"},
		{view.Trail, `"Shell shock"`, `"paranoia"`, "**illnesses** lists the same thing twice"},
	} {
		t.Run(c.saying, func(t *testing.T) {
			_, _, err := bring(c.system, strings.Replace(firstExport(c.system), c.from, c.to, 1))
			refused(t, err, c.saying)
		})
	}
}

func TestPrintedFiguresAreExported(t *testing.T) {
	doc := typed(view.CoC, "STR 50 SIZ 50 DEX 50 POW 50 Move 11 Build 3 DB +2D6")
	same(t, coc.Printed{Move: new(11), Build: new(3), DamageBonus: "+2D6"}, restored(view.CoC, exported(doc, false)).CoC.Sheet.Printed)
}
