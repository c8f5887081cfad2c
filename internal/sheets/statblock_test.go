package sheets_test

import (
	"strings"
	"testing"

	"whisperer/internal/rules/view"
)

func blockLayouts() map[string]string {
	return map[string]string{
		"plain":             "Ann Voss, age 30, pilot\nSTR 45 INT 70 POW 60 SAN 55\nSkills: Listen 45%, Library Use 70%",
		"one line":          "Ann Voss, age 30, pilot STR 45 INT 70 POW 60 SAN 55 Listen 45% Library Use 70%",
		"markdown":          "## **Ann Voss**, *age 30, pilot*\n**STR** 45 **INT** 70 **POW:** 60 **SAN**: 55\n**Skills**\n- Listen 45%\n- _Library Use_ 70%",
		"quoted":            "> Ann Voss, age 30, pilot\n> STR 45 INT 70 POW 60 SAN 55\n> Skills: Listen 45%, Library\n> Use 70%",
		"table":             "Ann Voss, 30, pilot\n\n| STR | INT | POW | SAN |\n|---|---|---|---|\n| 45 | 70 | 60 | 55 |\n\nListen 45, Library Use 70",
		"fields":            "Name: Ann Voss\nAge: 30\nOccupation: pilot\nStrength: 45\nIntelligence: 70\nPower: 60\nSanity: 55\nListen: 45\nLibrary Use: 70",
		"glossed":           "Ann Voss - pilot, age 30\nStrength (STR) 45\nIntelligence (INT): 70\nPower (POW) 60\nSanity (SAN) 55\nListen 45%\nLibrary Use 70%",
		"name above":        "Investigator file\nAnn Voss\nAge 30, pilot\nstr 45 int 70 pow 60 san 55\nlisten 45% library use 70%",
		"blanks":            "Ann Voss (30), pilot\nSTR 45 APP — INT 70 EDU n/a POW 60 SIZ 0\nSAN 55 DB: none Listen 45% Library Use 70%",
		"prose":             "Ann Voss, 30 years old, pilot\nShe flew 12 missions.\nSTR 45 INT 70 POW 60\nSAN 55\nShe lost 3 fingers\nListen 45% Library Use 70%",
		"loss":              "Ann Voss, aged 30, pilot\nSAN loss: 1/2\nSTR 45 INT 70 POW 60 SAN 55 SAN loss: 1d4/1d8\nSkills: Listen 45%, Library Use 70%, Armor 2",
		"value below":       "Ann Voss, age 30, pilot\nSTR\n45\nINT\n70\nPOW\n60\nSAN\n55\nListen\n45%\nLibrary Use\n70%",
		"wide table":        "Ann Voss, 30, pilot\n| STR | INT | POW | Sanity Points | Listen | Library Use |\n|--|--|--|--|--|--|\n| 45 | 70 | 60 | 55 | 45 | 70 |",
		"numbers first":     "Ann Voss, 30, pilot\nSTR 45 INT 70 POW 60 SAN 55\n45% Listen\n70% Library Use",
		"all numbers first": "Ann Voss, 30, pilot\n45 STR 70 INT 60 POW 55 SAN\nSkills: 45% Listen (22/9),\n70 library use",
		"number wrapped":    "Ann Voss, 30, pilot\nSTR 45 INT 70 POW 60 SAN 55 Listen\n45% Library Use\n70%",
		"printed sheet":     "Ann Voss, 30, pilot\nSTR 45 22 9\nIntelligence (Idea) 70 35 14\nPOW 60 (12)\nSanity score: 55 (max 99)\nListen (20%).....45%\nLibrary Use … 70%",
		"struck out":        "Ann Voss, 30, pilot\nSTR 45 INT 70 POW 60 SAN ~~60~~ 55\nListen 45, Library Use 70, Swim 20 → 40, Jump 20% + 10%",
		"under a note":      "Ann Voss, age 30, pilot\nNotes: none\nSTR 45 INT 70 POW 60 SAN 55\nSpells: none\nListen 45%, Library Use 70%",
	}
}

func TestAStatBlockInAnyLayout(t *testing.T) {
	want := imported{
		Name: "Ann Voss", Occupation: "pilot",
		Scores: "STR 45, INT 70, POW 60, SAN 55, MP 12/12, Age 30, Cthulhu Mythos 0, Library Use 70, Listen 45",
	}
	for name, block := range blockLayouts() {
		t.Run(name, func(t *testing.T) {
			_, got, err := bring(view.CoC, block)
			if err != nil {
				t.Fatal(err)
			}
			got.Remarks = ""
			same(t, want, got)
		})
	}
}

func TestASixthEditionBlockIsConverted(t *testing.T) {
	_, got, err := bring(view.CoC, "Old Wick\nStr: 9 Con: 12 Siz: 13 Int: 15 Pow: 11 Edu: 21\nSAN 48 HP 13\nWeapons: Fist/Punch 50%, damage 1D3\nSkills: Sneak 25%, Language (Other: Erse) 10%")
	same(t, imported{
		Name: "Old Wick", Remarks: "sixth-edition",
		Scores: "STR 45, CON 60, SIZ 65, INT 75, POW 55, EDU 99, SAN 48, HP 12/12, MP 11/11, Cthulhu Mythos 0, Fighting (Brawl) 50, Language (Erse) 10, Stealth 25",
	}, must(got, err))
}

func TestWeaponsAndSharedBrackets(t *testing.T) {
	_, got, err := bring(view.CoC, "Ann\nINT 70 SAN 60\n.45 automatic 50% (25/10), damage 1D10+2\n12-gauge shotgun 55%, damage 4D6/2D6/1D6\n"+
		"Skills: Dodge (half DEX) 35%, Science (Biology 40%,\nChemistry 30%), Languages (French 40%, Old Norse 20%)")
	same(t, imported{Name: "Ann", Scores: "INT 70, SAN 60, Cthulhu Mythos 0, Dodge 35, Firearms (Handgun) 50, Firearms (Rifle/Shotgun) 55, " +
		"Language (French) 40, Language (Old Norse) 20, Science (Biology) 40, Science (Chemistry) 30"}, must(got, err))
}

func TestOneHighCharacteristicMeansSeventhEdition(t *testing.T) {
	_, got, err := bring(view.CoC, "Tiny Tim\nSTR 15 SIZ 20 INT 30 POW 25")
	same(t, "STR 15, SIZ 20, INT 30, POW 25, SAN 25, MP 5/5, Cthulhu Mythos 0", must(got, err).Scores)
}

func TestWhatABlockLeavesUnreadIsReported(t *testing.T) {
	_, got, err := bring(view.CoC, "Ann\nINT 70 POW 60 SAN varies\nListen 4O%, Swim 30%, Swim 35%\nShe lost 3 fingers")
	same(t, "unread SAN varies; unread Listen 4O%; twice Swim 35; unread She lost 3; unread fingers; san-from-pow", must(got, err).Remarks)
}

func TestAListEndsWhereTheStatsResume(t *testing.T) {
	_, got, err := bring(view.Trail, "Tom\nStability 8, Sanity 7\nPillars of Sanity\nThe law\nLove of his\nhome town\nAlertness Modifier: +1")
	same(t, "Pillar: The law | Pillar: Love of his home town", must(got, err).Story)
	same(t, "unread Alertness Modifier +1", got.Remarks)
}

func TestALongStoryIsShortenedAndSaysSo(t *testing.T) {
	_, got, err := bring(view.CoC, "Ann\nINT 70 SAN 60\nTraits: "+strings.Repeat("very ", 300)+"\nPhobias: "+strings.Repeat("fear ", 30))
	same(t, "shortened Traits", must(got, err).Remarks)
	if !strings.Contains(got.Story, "Phobias & Manias: fear fear") {
		t.Errorf("a phobia too long to be a name is not in the backstory: %s", got.Story)
	}
}
