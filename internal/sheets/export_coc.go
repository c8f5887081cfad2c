package sheets

import (
	"cmp"
	"maps"
	"slices"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/dice"
	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// cocExport is the file of a Call of Cthulhu investigator. A null number is unknown.
type cocExport struct {
	exportHead
	Age             *int                       `json:"age,omitempty"`
	Characteristics map[coc.Characteristic]int `json:"characteristics"`
	Skills          map[string]int             `json:"skills"`
	Ticks           []string                   `json:"ticks,omitempty"`

	SAN       *int `json:"san"`
	SANMax    *int `json:"san_max"`
	DayStart  *int `json:"san_at_day_start"`
	LostToday int  `json:"lost_today"`
	Mythos    *int `json:"mythos"`
	Luck      *int `json:"luck"`
	HP        *int `json:"hp"`
	HPMax     *int `json:"hp_max"`
	MP        *int `json:"mp"`
	MPMax     *int `json:"mp_max"`

	coc.Printed

	Wounds           coc.Wounds    `json:"wounds,omitzero"`
	Insanity         view.Insanity `json:"insanity"`
	HoursLeft        int           `json:"hours_left,omitempty"`
	Bout             *exportedBout `json:"bout"`
	MythosInsanities int           `json:"mythos_insanities,omitempty"`
	Immune           bool          `json:"immune,omitempty"`
	Hardened         bool          `json:"hardened,omitempty"`
	Belief           coc.Belief    `json:"belief,omitempty"`
	KeyLost          bool          `json:"key_lost,omitempty"`

	Creatures []coc.Creature `json:"creatures,omitempty"`
	Tomes     []coc.Tome     `json:"tomes,omitempty"`
	Treatment coc.Treatment  `json:"treatment,omitzero"`
	Talents   coc.Talents    `json:"talents,omitzero"`
	mind.Mind
}

type exportedBout struct {
	view.BoutProgress
	Entry int `json:"entry,omitempty"`
}

func exportCoC(head exportHead, inv *coc.Investigator, rules coc.Settings) cocExport {
	head.System, head.Occupation = view.CoC, inv.Sheet.Occupation
	of := new(cocSheet(inv, rules)).given
	f := cocExport{
		exportHead: head, Age: of(age).Now, Characteristics: map[coc.Characteristic]int{}, Skills: map[string]int{}, Ticks: inv.Sheet.Ticks,
		SAN: &inv.SAN, SANMax: new(inv.SANMax()), DayStart: &inv.Day.Start, LostToday: inv.Day.Lost, Mythos: &inv.Mythos,
		Luck: inv.Sheet.Luck, HP: of(hp).Now, HPMax: of(hp).Max, MP: of(mp).Now, MPMax: of(mp).Max, Printed: inv.Sheet.Printed,
		Wounds: inv.Sheet.Wounds, Insanity: inv.Insanity, HoursLeft: inv.HoursLeft, MythosInsanities: inv.MythosInsanities,
		Immune: inv.Immune, Hardened: inv.Hardened, Belief: inv.Belief, KeyLost: inv.KeyLost,
		Creatures: inv.Creatures, Tomes: inv.Tomes, Treatment: inv.Treatment, Talents: inv.Talents, Mind: portable(inv.Mind),
	}
	maps.Copy(f.Characteristics, inv.Sheet.Characteristics)
	maps.Copy(f.Skills, inv.Sheet.Skills)
	f.Wounds = lasting(f.Wounds)
	if progress := inv.BoutProgress(); progress != nil {
		f.Bout = &exportedBout{BoutProgress: *progress, Entry: inv.Bout.Entry}
	}
	return f
}

// lasting returns wounds without the roll that a card at the table is waiting for.
func lasting(w coc.Wounds) coc.Wounds {
	return coc.Wounds{Major: w.Major, Unconscious: w.Unconscious, Dying: w.Dying, Stabilised: w.Stabilised, Dead: w.Dead}
}

func (f cocExport) rebuild(a *audit) Document {
	inv := new(coc.Investigator)
	f.auditScores(a)
	if a.err != nil {
		return Document{}
	}
	a.fail(Document{CoC: inv}.write(&a.sheet, Rules{}))
	a.that(inv.SAN == *f.SAN, "san", "is above the %d that its Cthulhu Mythos allows", inv.SANMax())
	f.restoreMadness(a, inv)
	f.restoreBody(a, &inv.Sheet)
	f.auditStudies(a)
	inv.Creatures, inv.Tomes, inv.Treatment, inv.Talents, inv.Mind = f.Creatures, f.Tomes, f.Treatment, f.Talents, a.mind(f.Mind)
	return Document{CoC: inv}
}

func (f cocExport) auditScores(a *audit) {
	if f.SAN == nil && f.Characteristics == nil {
		a.fail(unknownJSON())
	}
	a.that(f.SAN != nil, "san", "is missing")
	if !a.fits("skills", len(f.Skills), coc.MaxSkills) || !a.fits("characteristics", len(f.Characteristics), len(coc.Characteristics())) {
		return
	}
	for _, c := range slices.Sorted(maps.Keys(f.Characteristics)) {
		t := identify(view.CoC, string(c))
		a.that(isCharacteristic(t.name), "characteristics", "cannot hold “%s”", brief(string(c)))
		a.score(t, new(f.Characteristics[c]), nil)
	}
	a.score(identify(view.CoC, san), f.SAN, f.SANMax)
	a.score(identify(view.CoC, hp), f.HP, f.HPMax)
	a.score(identify(view.CoC, mp), f.MP, f.MPMax)
	a.score(identify(view.CoC, luck), f.Luck, nil)
	a.score(identify(view.CoC, age), f.Age, nil)
	a.score(identify(view.CoC, move), f.Move, nil)
	a.score(identify(view.CoC, build), f.Build, nil)
	a.score(identify(view.CoC, coc.SkillMythos), f.Mythos, nil)
	a.sheet.takeField(identify(view.CoC, bonus), loose(f.DamageBonus))
	for _, name := range slices.Sorted(maps.Keys(f.Skills)) {
		skill, _ := coc.CanonicalSkill(names.OneLine(name)) // Earlier releases let in names that typing now refuses.
		a.name("skills", skill, coc.MaxSkillName)
		a.that(!names.Same(identify(view.CoC, name).name, skill) || identify(view.CoC, name).rank != core, "skills", "cannot hold “%s”", brief(name))
		a.score(term{name: skill}, new(f.Skills[name]), nil)
	}
}

// restoreMadness puts back the day, the insanity and the bout. Our ruling:
// where a file leaves them out, a temporary insanity has its longest run ahead,
// and a bout is the table's first.
func (f cocExport) restoreMadness(a *audit, inv *coc.Investigator) {
	a.within("lost_today", f.LostToday, 0, mostCounted)
	inv.Day = coc.Day{Start: *cmp.Or(f.DayStart, new(min(inv.SAN+f.LostToday, coc.MaxSAN))), Lost: f.LostToday}
	a.within("san_at_day_start", inv.Day.Start, 0, coc.MaxSAN)
	a.that((f.Insanity == view.PermanentInsanity) == (inv.SAN == 0), "insanity", "is permanent at SAN 0, and only then")
	a.within("mythos_insanities", f.MythosInsanities, 0, mostCounted)
	among(a, "belief", f.Belief, "", coc.Sceptic, coc.Believer)
	inv.Insanity, inv.MythosInsanities, inv.Belief = f.Insanity, f.MythosInsanities, f.Belief
	inv.Immune, inv.Hardened, inv.KeyLost = f.Immune, f.Hardened, f.KeyLost

	if f.Insanity == view.TemporaryInsanity {
		if inv.HoursLeft = f.HoursLeft; f.HoursLeft == 0 {
			inv.HoursLeft = a.sheet.assumeHoursLeft()
		}
		a.within("hours_left", inv.HoursLeft, 1, longestSpell)
	}
	if b := f.Bout; b != nil {
		inv.Bout = coc.Bout{Entry: cmp.Or(b.Entry, 1), Round: b.Round, Rounds: b.Rounds, Hours: b.Hours}
		a.that(inv.SAN > 0, "bout", "cannot run at SAN 0")
		a.within("bout.entry", inv.Bout.Entry, 1, view.BoutEntries)
		a.within("bout.rounds", b.Rounds, 1, longestSpell)
		a.within("bout.round", b.Round, 1, b.Rounds)
		a.within("bout.hours", b.Hours, 0, longestSpell)
		a.that(b.Hours == 0 || b.Rounds == 1, "bout", "lasts either hours or rounds")
		if b.Entry == 0 {
			a.sheet.remark(view.RemarkFilledIn, "the kind of bout", "amnesia")
		}
	}
}

func (f cocExport) restoreBody(a *audit, sheet *coc.Sheet) {
	w := lasting(f.Wounds)
	a.that(w.Dying || !w.Stabilised, "wounds", "can be stabilised only when dying")
	a.that(w.Major || !w.Dying, "wounds", "can be dying only with a major wound")
	sheet.Wounds = w
	if a.fits("ticks", len(f.Ticks), coc.MaxSkills) {
		for _, tick := range f.Ticks {
			skill, _ := coc.CanonicalSkill(tick)
			_, rollable := sheet.Skill(skill)
			a.that(rollable && sheet.Tick(skill), "ticks", "cannot hold “%s”", brief(tick))
		}
	}
}

// auditStudies checks the accounts of creatures, tomes and treatment.
func (f cocExport) auditStudies(a *audit) {
	if !a.fits("creatures", len(f.Creatures), coc.MaxCreatures) || !a.fits("tomes", len(f.Tomes), coc.MaxTomes) ||
		!a.fits("treatment.spent_analysts", len(f.Treatment.SpentAnalysts), coc.MaxSpentAnalysts) {
		return
	}
	for _, c := range f.Creatures {
		a.name("creatures.name", c.Name, coc.MaxCreatureName)
		a.within("creatures.lost", c.Lost, 0, mostCounted)
		a.within("creatures.witnessed", c.Witnessed, 0, mostCounted)
	}
	distinct(a, "creatures", f.Creatures, func(c coc.Creature) string { return coc.CreatureKind(c.Name) })
	for _, tome := range f.Tomes {
		a.name("tomes.title", tome.Title, coc.MaxTomeTitle)
		_, err := dice.ParseLoss(tome.Loss)
		a.that(err == nil || tome.Loss == "", "tomes.loss", "cannot be “%s”", brief(tome.Loss))
		a.within("tomes.initial", *cmp.Or(tome.Initial, new(0)), 0, coc.MaxSAN)
		a.within("tomes.full", *cmp.Or(tome.Full, new(0)), 0, coc.MaxSAN)
		a.within("tomes.rating", tome.Rating, 0, coc.MaxScore)
		a.within("tomes.weeks", tome.Weeks, 0, coc.MaxTomeWeeks)
		a.within("tomes.studies", tome.Studies, 0, mostCounted)
	}
	distinct(a, "tomes", f.Tomes, func(t coc.Tome) string { return names.Fold(t.Title) })
	for _, analyst := range f.Treatment.SpentAnalysts {
		a.text("treatment.spent_analysts", analyst, coc.MaxAnalystName)
	}
}
