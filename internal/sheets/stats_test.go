package sheets_test

import (
	"slices"
	"strings"
	"testing"

	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/view"
	"whisperer/internal/sheets"
)

type statsCase struct {
	system      view.System
	typed, want string
}

func statsAsTyped() []statsCase {
	const ada = "POW 60, INT 70, Spot Hidden 55"
	const nora = "Stability 8/8, Sanity 7/7, Athletics 3/6"
	return []statsCase{
		{view.CoC, "POW 60 INT 70 Spot Hidden 55", ada},
		{view.CoC, "pow:60, int=70; spot hidden: 55%.", ada},
		{view.CoC, "POW60INT70SpotHidden55", ada},
		{view.CoC, "Power 60\r\nIntelligence 070\r\nSpot\nHidden 55 (27/11)", ada},
		{view.CoC, "**POW** 60 | **INT** 70 | *Spot Hidden* 55", ada},
		{view.CoC, "ＰＯＷ：６０，ＩＮＴ：７０，Spot\u00a0Hidden ５５％", ada},
		{view.CoC, "- POW - 60\n- INT – 70\n- Spot-Hidden-55", ada},
		{view.CoC, "POW 60/30/12 / INT 70/35 and Spot Hidden (25%) 55", ada},
		{view.CoC, "60 POW, 70 INT, 55% Spot Hidden", ada},
		{view.CoC, "POW (60) INT (70) Skills: Spot 55", ada},
		{view.CoC, "POW INT\n60 70\nSpot Hidden 55.0", ada},
		{view.CoC, "POW 60 INT 70 DB +1D4 Build 1 Move 8 Spot Hidden 55 pow 60", "POW 60, INT 70, DB +1D4, Build 1, Move 8, Spot Hidden 55"},
		{view.CoC, "DB none Build -1", "DB 0, Build -1"},
		{view.CoC, "Sanity 45/99 hit points 9 of 11 max MP 12 luck 0 mythos 3", "SAN 45/99, HP 9/11, MP ?/12, Luck 0, Cthulhu Mythos 3"},
		{view.CoC, "brawl 40, Elec. Repair 30, Sleight 20", "Fighting (Brawl) 40, Electrical Repair 30, Sleight of Hand 20"},
		{view.CoC, "Science 60% (Geology), Science: Botany 20, Welsh (Own) 80", "Science (Geology) 60, Science (Botany) 20, Language (Own: Welsh) 80"},
		{view.CoC, "Firearms (.45 Auto) 50 Bark Orders 45 Art History 30", "Firearms (.45 Auto) 50, Bark Orders 45, Art/Craft (History) 30"},
		{view.CoC, "Sanity score 45, Hit Pts 9, Luck left 30", "SAN 45, HP 9, Luck 30"},
		{view.CoC, "Firearms (Colt 45) 50", "Firearms (Colt 45) 50"},
		{view.CoC, `"Charms" 20`, "Charms 20"},
		{view.Trail, "Stability 8, Sanity 7, Athletics 3/6", nora},
		{view.Trail, "stab:8 SAN 7 athletics 3 / 6", nora},
		{view.Trail, "8 Stability\n7 Sanity\n3/6 Athletics", nora},
		{view.Trail, "Stability - 8, Sanity 7, Athletics pool 3, Athletics rating 6", nora},
		{view.Trail, "Magic 4", "Magic 4/4"},
		{view.Trail, "Stability −2/8, Health -6", "Stability -2/8, Health -6/?"},
		{view.Trail, "Credit Rating 3, Art History 1, Notice 4, Evidence 2", "Credit Rating 3/3, Art History 1/1, Notice 4/4, Evidence Collection 2/2"},
	}
}

func statsRefused() []statsCase {
	return []statsCase{
		{view.CoC, ", ,", "no stats"},
		{view.CoC, "POW 60 INT", "**INT** has no value"},
		{view.CoC, "POW INT 70", "**POW**"},
		{view.CoC, "POW sixty INT 70", "**POW sixty**"},
		{view.CoC, "Listen Spot Hidden 55", "**Listen Spot Hidden**"},
		{view.CoC, "POW 60, 70", "**70** has no name"},
		{view.CoC, "POW 60 70", "**POW 60 70**"},
		{view.CoC, "POW 60 \x01 \x01 \x01 70", "**POW 60 70**"},
		{view.CoC, "POW 6O Listen 40", "**POW** cannot be 6O"},
		{view.CoC, "POW 60.5", "**POW** cannot be 60.5"},
		{view.CoC, "POW 3d6x5", "**POW** cannot be 3d6x5"},
		{view.CoC, "Credit Rating 20-70", "**Credit Rating** cannot be 20-70"},
		{view.CoC, "POW 60 Power 65", "**POW** is given twice, as 60 and as 65"},
		{view.CoC, "POW 0", "**POW** cannot be 0"},
		{view.CoC, "POW 1000", "**POW** cannot be 1000"},
		{view.CoC, "POW 99999999999999999999", "**POW** cannot be"},
		{view.CoC, "SAN 100", "**SAN** cannot be 100"},
		{view.CoC, "SAN -5", "**SAN** cannot be -5"},
		{view.CoC, "SAN +5", "**SAN** cannot be +5"},
		{view.CoC, "Luck 100", "**Luck** cannot be 100"},
		{view.CoC, "HP 12/11", "more than its own maximum"},
		{view.CoC, "Listen 40/60", "which number **Listen**"},
		{view.CoC, "Listen 40 (was 25)", "**Listen 40 (was 25)**"},
		{view.CoC, "Spot Hiden 55", "Did you mean **Spot Hidden**"},
		{view.CoC, "PWO 60", "**PWO**"},
		{view.CoC, "Psych 50", "fits more than one"},
		{view.CoC, "SAN loss 5", "**SAN loss**"},
		{view.CoC, "Occupation: Journalist POW 60", "**Occupation Journalist**"},
		{view.CoC, "Occupation: Journalist pow 60", "**Occupation Journalist**"},
		{view.CoC, "POW 60, very brave", "**very brave**"},
		{view.CoC, "Stability 8", "**Stability** belongs to Trail of Cthulhu"},
		{view.CoC, strings.Repeat("POW 60 ", sheets.MaxStats), "the most is 4000"},
		{view.Trail, "POW 60", "**POW** belongs to Call of Cthulhu"},
		{view.Trail, "Stability-2", "minus sign"},
		{view.Trail, "Athletics -1/6", "**Athletics** cannot be -1"},
		{view.Trail, "Stability 3/-8", "**Stability** cannot be -8"},
		{view.Trail, "Stability 100", "**Stability** cannot be 100"},
		{view.Trail, "Athletics 1/2/3", "which number **Athletics**"},
		{view.Trail, "Athletics 3 (6)", "**Athletics 3 (6)**"},
		{view.CoC, "lost today 3", "**lost today** is no skill"},
		{view.CoC, "Spending Level 10", "**Spending Level** is no skill"},
		{view.Trail, "Cash 20", "**Cash** is no skill"},
		{view.CoC, "SAN 60/41", "as in **SAN 41/60**"},
		{view.CoC, "I found 3 clues", "**I found**"},
		{view.Trail, "Sanity 9/7", "as in **Sanity 7/9**"},
		{view.Trail, "Stabilty 8", "Did you mean **Stability**"},
		{view.Trail, "Stability Sanity 7", "**Stability**"},
	}
}

func TestStatsAsPeopleTypeThem(t *testing.T) {
	for _, c := range statsAsTyped() {
		t.Run(c.typed, func(t *testing.T) {
			sheet, err := sheets.ParseStats(c.system, c.typed)
			if err != nil {
				t.Fatal(err)
			}
			same(t, c.want, spelt(c.system, sheet.Scores))
		})
	}
}

func TestStatsAreRefusedByName(t *testing.T) {
	for _, c := range statsRefused() {
		t.Run(c.want, func(t *testing.T) {
			_, err := sheets.ParseStats(c.system, c.typed)
			refused(t, err, c.want)
		})
	}
}

func TestANameOnTheSheetIsNeverASlip(t *testing.T) {
	sheet := must(typed(view.Trail, `Stability 8, Sanity 7, "Diving" 1, Beekeeping 1`).Sheet(sheets.Rules{}).ParseCorrection("diving 3, Bee 2"))
	same(t, "Diving 3/3, Beekeeping 2/2", spelt(view.Trail, sheet.Scores))
}

// corrected applies a typed correction, with every die at its highest and each
// question answered with its first reading.
func corrected(system view.System, text string) (doc sheets.Document, asked string, err error) {
	doc = typed(system, map[view.System]string{
		view.CoC: "SAN 60 HP 10/12 Luck 40 POW 50 Listen 45", view.Trail: "Stability 6/8, Sanity 7, Athletics 3/6",
	}[system])
	sheet, err := doc.Sheet(sheets.Rules{}).ParseCorrection(text)
	if err == nil {
		asked, err = settle(&sheet)
	}
	if err == nil {
		sheet.RollChanges(highest{})
		_, err = doc.Correct(sheet, sheets.Rules{})
	}
	return doc, asked, err
}

type changeCase struct {
	system             view.System
	typed, want, asked string
}

func changes() []changeCase {
	return []changeCase{
		{view.CoC, "SAN-7", "SAN 53", ""},
		{view.CoC, "san − 7", "SAN 53", ""},
		{view.CoC, "-7 SAN", "SAN 53", ""},
		{view.CoC, "SAN -70", "SAN 0", ""},
		{view.CoC, "Luck+15", "Luck 55", ""},
		{view.CoC, "Luck-30", "Luck 10", ""},
		{view.CoC, "hp-1d4", "HP 6/12", ""},
		{view.CoC, "HP +5", "HP 12/12", ""},
		{view.CoC, "max HP +2", "HP 12/14", ""},
		{view.CoC, "Listen +1d10", "Listen 55", ""},
		{view.CoC, "Swim +5", "Swim 25", ""},
		{view.CoC, "Build -1", "Build -1", ""},
		{view.CoC, "Listen-30", "Listen 15", "sign [Listen −30, Listen 30]"},
		{view.Trail, "Athletics -2", "Athletics 1/6", ""},
		{view.Trail, "Athletics +9", "Athletics 6/6", ""},
		{view.Trail, "Athletics rating +1", "Athletics 3/7", ""},
		{view.Trail, "Stability +1", "Stability 7/8", ""},
		{view.Trail, "Stability -1d6", "Stability 0/8", ""},
		{view.Trail, "Stability -2/8", "Stability -2/8", ""},
		{view.Trail, "Stability -2", "Stability 4/8", "sign [Stability −2, Stability -2/?]"},
		{view.Trail, "stab-2", "Stability 4/8", "sign [Stability −2, Stability -2/?]"},
	}
}

func TestASignIsAChange(t *testing.T) {
	for _, c := range changes() {
		t.Run(c.typed, func(t *testing.T) {
			doc, asked, err := corrected(c.system, c.typed)
			if got := scoresOf(must(doc, err)); !slices.Contains(strings.Split(got, ", "), c.want) {
				t.Errorf("got %s, want %s", got, c.want)
			}
			same(t, c.asked, asked)
		})
	}
}

func TestAChangeIsRefusedByName(t *testing.T) {
	for typed, want := range map[string]string{
		"Age +1":         "no value of **Age**",
		"SAN -1, SAN 40": "**SAN** is given twice",
		"SAN -1/1d6":     "**SAN** cannot be -1/1d6",
	} {
		_, _, err := corrected(view.CoC, typed)
		refused(t, err, want)
	}
}

func TestWhateverSetsASkillFindsIt(t *testing.T) {
	for _, name := range []string{"Sneak", "Spot", "Welsh (Own)", "French", "brawl", "Elec. Repair", "Science: Botany", "Tea Reading", "tea-reading", "Rifle", "ＬＩＳＴＥＮ", "Luk", "Power"} {
		doc, _, err := corrected(view.CoC, name+" 77")
		score, err := must(doc, err).CoC.Sheet.Find(name)
		if err != nil || score.Value != 77 {
			t.Errorf("%s: got %+v, %v", name, score, err)
		}
	}
}

// highest rolls every die at its highest.
type highest struct{ dice.Roller }

func (highest) Roll(sides int) int { return sides }
