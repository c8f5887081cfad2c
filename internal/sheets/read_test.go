package sheets_test

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/view"
	"whisperer/internal/sheets"
)

type fixtureCase struct {
	system view.System
	want   imported
}

func fixtures() map[string]fixtureCase {
	return map[string]fixtureCase{
		"dholes-house.json": {view.CoC, imported{
			Name: "Inês O'Hara", Occupation: "Ship's Doctor",
			Scores: "STR 40, CON 55, SIZ 60, DEX 65, APP 50, INT 75, POW 60, EDU 85, SAN 52, HP 9/11, MP 12/12, Luck 45, Age 38, Move 8, Build 0, DB 0, Cthulhu Mythos 4, " +
				"Fighting (Brawl) 30, Knots 20, Language (Latin) 40, Language (Own: Portuguese) 85, Medicine 70, Operate Heavy Machinery 6, Science (Pharmacy) 45, Survival 25",
			Story: "Injuries & Scars: A burn on the left wrist. | Significant People: Her brother Tomás, lost off the Azores. | " +
				"Treasured Possessions: A stopped chronometer. | Traits: Counts the lifeboats twice. | Phobia: Thalassophobia | Mania: kleptomania",
			Remarks: "unread unnamed Fighting 35; unnamed Survival; not-kept possessions",
		}},
		"foundry-coc7-v8.json": {view.CoC, imported{
			Name: "Émile Roux", Occupation: "Antiquaire",
			Scores: "STR 55, CON 60, SIZ 70, DEX 45, APP 40, INT 80, POW 70, EDU 75, SAN 58, HP 13/13, MP 9/14, Luck 35, Age 51, Move 5, Build 1, DB +1D4, Cthulhu Mythos 7, " +
				"Language (Own: French) 75, Spot Hidden 59",
			Story:   "Significant People: Odile & the twins | Significant People: Father Benoît | Phobia: Claustrophobia",
			Remarks: "not-kept weapons; not-kept Recettes; carried-over indefinite insanity; carried-over the day's loss of 3 SAN",
		}},
		"foundry-coc7-2020.json": {view.CoC, imported{
			Name: "Hattie Bloom", Occupation: "Dancer",
			Scores: "STR 50, CON 45, SIZ 55, DEX 75, APP 70, INT 65, POW 55, EDU 60, SAN 55, HP 8/10, MP 11/11, Luck 60, Move 8, Build 0, DB 0, Cthulhu Mythos 0, " +
				"Art/Craft (Dancing) 70, Dodge 47, Dreaming 11, Fighting (Brawl) 25, Language (Own) 60, Throw 23",
			Remarks: "unread Age None of your business; san-from-pow",
		}},
		"foundry-gumshoe.json": {view.Trail, imported{
			Name: "Father Ambrose Quill", Occupation: "Clergy",
			Scores:  "Stability -2/9, Sanity 7/8, Health 7/7, Outdoor Survival 1/3, Languages 2/2, Theology 4/4, Credit Rating 2/2",
			Story:   "Drive: Duty | Pillar: The Church | Pillar: The goodness of children | Source: Agnes, his housekeeper | Source: Bishop Orrell",
			Remarks: "not-kept Languages (Latin); not-kept weapons; not-kept other notes",
		}},
		"stat-block.txt": {view.CoC, imported{
			Name: "Prof. Zoë Tallis", Occupation: "astronomer",
			Scores: "STR 40, CON 55, SIZ 65, DEX 70, APP 45, INT 85, POW 75, EDU 90, SAN 71, HP 12/12, MP 15/15, Age 47, Move 7, Build 0, DB 0, Cthulhu Mythos 0, " +
				"Credit Rating 45, Dodge 35, Fighting (Brawl) 25, Language (Own: English) 90, Language (Welsh) 30, Lens Grinding 50, " +
				"Mechanical Repair 40, Persuade 35, Science (Astronomy) 80, Spot Hidden 60",
			Story:   "Ideology/Beliefs: The sky keeps its appointments. | Phobia: Fear of open water",
			Remarks: "not-kept sanity loss; unread Credit Rating 20-70; unlisted Lens Grinding",
		}},
		"stat-block-trail.txt": {view.Trail, imported{
			Name: "Nora Finch", Occupation: "journalist",
			Scores:  "Health 9/9, Sanity 7/7, Stability 8/8, Assess Honesty 2/2, Cop Talk 1/1, Languages 2/2, Oral History 3/3, Athletics 3/6, Notice 4/4",
			Story:   "Drive: Curiosity | Pillar: A free press | Pillar: Human progress | Source: Ida, her editor | Source: Mr Pike",
			Remarks: "divided A free press, Human progress; not-kept age; not-kept Languages (French, German); unlisted Notice; derived Hit Threshold",
		}},
	}
}

func TestEachFormatHoweverItIsSaved(t *testing.T) {
	savings := map[string]func(string) string{
		"clean":           strings.Clone,
		"byte-order mark": func(s string) string { return "\ufeff" + s },
		"Windows lines":   func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"UTF-16": func(s string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s))
		},
		"decomposed accents": norm.NFD.String,
		"code block":         func(s string) string { return "\n```text\n" + s + "```\n" },
		"keys in capitals":   func(s string) string { return regexp.MustCompile(`"\w+":`).ReplaceAllStringFunc(s, strings.ToUpper) },
		"numbers as strings": func(s string) string { return regexp.MustCompile(`": (-?\d+)`).ReplaceAllString(s, `": "$1.0"`) },
	}
	for name, f := range fixtures() {
		for how, save := range savings {
			t.Run(name+"/"+how, func(t *testing.T) {
				_, got, err := bring(f.system, save(fixture(name)))
				if err != nil {
					t.Fatal(err)
				}
				same(t, f.want, got)
			})
		}
	}
}

func TestTheOtherGamesSheetIsRefused(t *testing.T) {
	for name, f := range fixtures() {
		other := map[view.System]view.System{view.CoC: view.Trail, view.Trail: view.CoC}[f.system]
		_, _, err := bring(other, fixture(name))
		refused(t, err, "That is a "+f.system.Title()+" sheet")
	}
}

func TestAnOlderNPCsSkillIsItsStoredValue(t *testing.T) {
	_, got, err := bring(view.CoC, `{"name": "Guard", "type": "npc", "data": {"characteristics": {"pow": {"value": 40}}},
		"items": [{"name": "Listen", "type": "skill", "data": {"base": "20", "value": "65", "adjustments": {"personal": null}}}]}`)
	same(t, "POW 40, SAN 40, MP 8/8, Cthulhu Mythos 0, Listen 65", must(got, err).Scores)
}

func TestAPlayedFoundryCharacterKeepsTheirHarm(t *testing.T) {
	played := func(conditions string) *coc.Investigator {
		doc, _, err := bring(view.CoC, strings.Replace(fixture("foundry-coc7-v8.json"), `"indefInsane": {"value": true}`, conditions, 1))
		return must(doc, err).CoC
	}
	same(t, view.IndefiniteInsanity, played(`"indefInsane": {"value": true}`).Insanity)
	same(t, view.NoInsanity, played(`"tempoInsane": {"value": false, "duration": 4}`).Insanity)
	inv := played(`"tempoInsane": {"value": true, "realTime": true, "duration": 4}, "criticalWounds": {"value": true}`)
	same(t, view.TemporaryInsanity, inv.Insanity)
	same(t, 10, inv.HoursLeft)
	same(t, coc.Wounds{Major: true}, inv.Sheet.Wounds)
	same(t, coc.Day{Start: 61, Lost: 3}, inv.Day)
}

func TestFoundrysTicksAndLossesAreApplied(t *testing.T) {
	doc, got, err := bring(view.CoC, `{"name": "Ann", "system": {"characteristics": {"int": {"value": 40}}, "attribs": {"san": {"value": 40, "dailyLoss": 7}},
		"sanityLossEvents": [{"type": "Ghoul", "totalLoss": 4}, {"type": "Rat-thing", "immunity": true}]},
		"items": [{"name": "Listen", "type": "skill", "system": {"base": "20", "flags": {"developement": true}}}]}`)
	inv := must(doc, err).CoC
	same(t, coc.Day{Start: 47, Lost: 7}, inv.Day)
	same(t, []string{"Listen"}, inv.Sheet.Ticks)
	same(t, []coc.Creature{{Name: "Ghoul", Lost: 4, Known: true, Witnessed: 4}}, inv.Creatures)
	if want := "left-behind the immunity or loss to Rat-thing"; !strings.HasSuffix(got.Remarks, want) {
		t.Errorf("got remarks %q, want them to end %q", got.Remarks, want)
	}
}

func TestATranslatedActorIsAskedAbout(t *testing.T) {
	_, got, err := bring(view.CoC, `{"name": "Gerda", "system": {"characteristics": {"pow": {"value": 40}}}, "items": [
		{"name": "Ausweichen", "type": "skill", "system": {"base": "30"}}, {"name": "Horchen", "type": "skill", "system": {"base": "20"}}]}`)
	same(t, "language []", must(got, err).Asked)
}

func TestAStartingSanityAloneIsAskedAbout(t *testing.T) {
	_, got, err := bring(view.CoC, `{"Investigator": {"Characteristics": {"POW": "40", "Sanity": "", "SanityStart": "35"}}}`)
	same(t, "value [SAN 35]", must(got, err).Asked)
}

func TestAnUnreadableMinorFieldIsSkipped(t *testing.T) {
	_, got, err := bring(view.CoC, `{"Investigator": {"PersonalDetails": {"Age": "ageless"}, "Characteristics": {"POW": "40", "Luck": "lots", "Move": "9"}}}`)
	same(t, "POW 40, SAN 40, MP 8/8, Move 9, Cthulhu Mythos 0", must(got, err).Scores)
	if want := "unread Age ageless; unread Luck lots"; !strings.HasPrefix(got.Remarks, want) {
		t.Errorf("got remarks %q, want them to start %q", got.Remarks, want)
	}
}

func TestOnePillarIsNotSplitAtItsCommas(t *testing.T) {
	const block = "Tom\nStability 8, Sanity 9\nPillars of Sanity: "
	for file, want := range map[string]string{
		block + "Come what may, the bread must rise":   "Pillar: Come what may, the bread must rise",
		block + "Hearth, kin, country":                 "Pillar: Hearth, kin, country",
		block + "God, King and Country;":               "Pillar: God, King and Country",
		block + "\n- God, King and Country\n- The sea": "Pillar: God, King and Country | Pillar: The sea",
		block + "The law, The sea":                     "Pillar: The law | Pillar: The sea",
		`{"type": "pc", "system": {"longNotes": ["", "", "<p>Reason, Order, Light.</p>"]}, "items": [
			{"type": "generalAbility", "name": "Stability", "system": {"rating": 7}}, {"type": "generalAbility", "name": "Sanity", "system": {"rating": 7}}]}`: "Pillar: Reason, Order, Light",
	} {
		_, got, err := bring(view.Trail, file)
		same(t, want, must(got, err).Story)
	}
}

func TestATrailCharacterWithNoSanityIsRefusedByName(t *testing.T) {
	for _, file := range []string{
		"Bruiser\nHealth 8, Scuffling 6",
		`{"name": "Bruiser", "type": "npc", "system": {}, "items": [{"type": "generalAbility", "name": "Health", "system": {"rating": 8}}]}`,
	} {
		_, _, err := bring(view.Trail, file)
		refused(t, err, "needs **Stability and Sanity**")
	}
}

func TestColourCodesNeverReachAName(t *testing.T) {
	for _, file := range []string{
		"\x1b[1;33mAnn\x1b[0m \u202eVoss\a\nPOW 60\nSkills: \x1b[32mKnots\x1b[m 30%",
		`{"Investigator": {"PersonalDetails": {"Name": "\u001b[33mAnn\u001B[0m\n\u0007Voss"}, "Characteristics": {"POW": 60},
			"Skills": {"Skill": {"name": "\u001b[32mKnots", "value": 30}}}}`,
	} {
		_, got, err := bring(view.CoC, file)
		same(t, "Ann Voss", must(got, err).Name)
		same(t, "POW 60, SAN 60, MP 12/12, Cthulhu Mythos 0, Knots 30", got.Scores)
	}
}

func TestAListOfOneSkillMayBeBare(t *testing.T) {
	_, got, err := bring(view.CoC, `{"Investigator": {"Characteristics": {"POW": "40"}, "Skills": {"Skill": {"name": "Law", "value": "09"}}}}`)
	same(t, "POW 40, SAN 40, MP 8/8, Cthulhu Mythos 0, Law 9", must(got, err).Scores)
}

func TestABlankCharacteristicIsReported(t *testing.T) {
	_, got, err := bring(view.CoC, strings.Replace(fixture("foundry-coc7-2020.json"), `"app": {"value": "70"}`, `"app": {"value": null}`, 1))
	same(t, "unread Age None of your business; blank APP; san-from-pow", must(got, err).Remarks)
}

func TestFilesThatAreRefused(t *testing.T) {
	dholes := fixture("dholes-house.json")
	for _, c := range []struct{ file, saying string }{
		{"", "no stats"},
		{"Dear Keeper, I lost 3 fingers.", "no stats"},
		{"Zo\xeb, POW 60", "not UTF-8"},
		{"%PDF-1.7\x00", "not UTF-8"},
		{dholes[:len(dholes)/2], "cut short at line"},
		{"// Saved on Tuesday\n" + dholes, "cut short at line 1"},
		{`{"hello": "world"}`, "no investigator that I know"},
		{`{"name": "Orc", "system": {"abilities": {}}}`, "no investigator that I know"},
		{"[" + dholes + "," + dholes + "]", "a list of 2"},
		{strings.Replace(dholes, `"POW": "60"`, `"POW": "6O"`, 1), "**POW** cannot be 6O"},
		{strings.Replace(dholes, `"Sanity": "52"`, `"Sanity": "520"`, 1), "**SAN** cannot be 520"},
		{`{"Investigator": {"Characteristics": [1]}}`, "**Investigator.Characteristics**"},
		{`{"Investigator": {"PersonalDetails": {"Name": "Nobody"}, "Characteristics": {"STR": "0", "POW": null}}}`, "**Nobody** is a blank template"},
		{`{"name": "New", "data": {"characteristics": {"pow": {"value": null}}}}`, "**New** is a blank template"},
		{`{"name": "New", "type": "pc", "system": {}, "items": [{"name": "Sanity", "type": "generalAbility", "system": {"rating": 4}}]}`, "**New** is a blank template"},
		{`{"system": {}, "items": [` + strings.Repeat("{},", sheets.MaxItems) + `{}]}`, "the most is 2000"},
		{strings.Repeat("POW 60 ", sheets.MaxStatBlock), "can have 2000 and 30000"},
		{strings.Repeat("1\n", sheets.MaxStatBlockLines) + "POW 60", "has 2001 lines"},
		{"Ann\nPOW 60\nBob\nPOW 45", "**POW** is given twice"},
		{"Ann\nSTR CON POW\n45 60", "which number belongs to **STR**"},
		{"Ann\nPOW 60 SAN 600", "**SAN** cannot be 600"},
	} {
		t.Run(c.saying, func(t *testing.T) {
			_, _, err := bring(view.CoC, c.file)
			refused(t, err, c.saying)
		})
	}
}
