package sheets

import (
	"maps"
	"slices"
	"strings"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// trailExport is the file of a Trail of Cthulhu investigator.
type trailExport struct {
	exportHead
	Condition view.TrailCondition        `json:"condition"`
	Abilities map[string]exportedAbility `json:"abilities"`
	Anchors   []trail.Anchor             `json:"anchors,omitempty"`

	Erosion      int             `json:"erosion,omitempty"`
	Experience   int             `json:"experience,omitempty"`
	Illnesses    []trail.Illness `json:"illnesses,omitempty"`
	Onsets       []trail.Onset   `json:"onsets,omitempty"`
	RattledHours int             `json:"rattled_hours,omitempty"`
	Denials      []trail.Denial  `json:"denials,omitempty"`
	BeyondTriage bool            `json:"beyond_triage,omitempty"`
	Wounds       trail.Wounds    `json:"wounds,omitzero"`
	Session      trail.Session   `json:"session,omitzero"`
	Adventure    trail.Adventure `json:"adventure,omitzero"`
	LastRefresh  trail.Refresh   `json:"last_refresh,omitzero"`
	mind.Mind
}

type exportedAbility struct {
	Rating      *int `json:"rating"`
	Pool        *int `json:"pool"`
	RestedHours int  `json:"rested_hours,omitempty"`
}

func exportTrail(head exportHead, inv *trail.Investigator) trailExport {
	head.System, head.Occupation = view.Trail, inv.Occupation
	f := trailExport{
		exportHead: head, Condition: inv.Condition(), Abilities: map[string]exportedAbility{}, Anchors: inv.Anchors,
		Erosion: inv.Erosion, Experience: inv.Experience, Illnesses: inv.Illnesses, Onsets: inv.Onsets,
		RattledHours: inv.RattledHours, Denials: inv.Denials, BeyondTriage: inv.BeyondTriage, Wounds: lastingInjury(inv.Wounds),
		Session: inv.Session, Adventure: inv.Adventure, LastRefresh: inv.LastRefresh, Mind: portable(inv.Mind),
	}
	for _, a := range inv.Abilities {
		f.Abilities[a.Name] = exportedAbility{Rating: &a.Rating, Pool: &a.Pool, RestedHours: a.RestedHours}
	}
	return f
}

// lastingInjury returns wounds without the roll that a card at the table is waiting for.
func lastingInjury(w trail.Wounds) trail.Wounds {
	return trail.Wounds{Before: w.Before, WardHours: w.WardHours, Discharged: w.Discharged}
}

func (f trailExport) rebuild(a *audit) Document {
	inv := new(trail.Investigator)
	f.restoreAbilities(a, inv)
	f.auditAnchors(a)
	f.auditIllnesses(a)
	f.auditTallies(a)
	inv.Anchors, inv.Erosion, inv.Experience = f.Anchors, f.Erosion, f.Experience
	inv.Illnesses, inv.Onsets, inv.RattledHours, inv.Denials = f.Illnesses, f.Onsets, f.RattledHours, f.Denials
	inv.BeyondTriage, inv.Wounds, inv.Mind = f.BeyondTriage, lastingInjury(f.Wounds), a.mind(f.Mind)
	inv.Session, inv.Adventure, inv.LastRefresh = f.Session, f.Adventure, f.LastRefresh
	among(a, "condition", f.Condition, "", view.TrailSteady, view.TrailShaken, view.TrailBlasted, view.TrailInsane)
	if f.Condition != "" && f.Condition != inv.Condition() {
		a.sheet.remark(view.RemarkDerived, "condition", "")
	}
	return Document{Trail: inv}
}

func (f trailExport) restoreAbilities(a *audit, inv *trail.Investigator) {
	if f.Abilities == nil {
		a.fail(unknownJSON())
	}
	if !a.fits("abilities", len(f.Abilities), trail.MaxAbilities) {
		return
	}
	rested := map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(f.Abilities)) {
		t, ability := identify(view.Trail, name), f.Abilities[name]
		if t.rank > core || len(strings.Fields(name)) > len(strings.Fields(t.name)) {
			t = term{name: names.OneLine(name)}
		}
		a.name("abilities", t.name, trail.MaxAbilityName)
		a.that(ability.Rating != nil, "abilities."+brief(name), "has no rating")
		a.within("abilities.rested_hours", ability.RestedHours, 0, mostCounted)
		a.score(t, ability.Pool, ability.Rating)
		rested[t.name] = ability.RestedHours
	}
	if a.err == nil {
		a.fail(Document{Trail: inv}.write(&a.sheet, Rules{}))
	}
	for i, ability := range inv.Abilities {
		inv.Abilities[i].RestedHours = rested[ability.Name]
	}
}

func (f trailExport) auditAnchors(a *audit) {
	if !a.fits("anchors", len(f.Anchors), 1+2*trail.MaxAnchors) {
		return
	}
	count := map[view.TrailAnchorKind]int{}
	for _, anchor := range f.Anchors {
		among(a, "anchors.kind", anchor.Kind, view.TrailDrive, view.TrailPillar, view.TrailSource)
		among(a, "anchors.fate", anchor.Fate, "", view.TrailCrumbled, view.TrailShattered, view.TrailVoided, view.TrailLost)
		a.name("anchors.text", anchor.Text, trail.MaxAnchorText)
		count[anchor.Kind]++
		a.fits("anchors", count[anchor.Kind], trail.MaxAnchors)
	}
	a.that(count[view.TrailDrive] <= 1, "anchors", "has more than one Drive")
	distinct(a, "anchors", f.Anchors, func(x trail.Anchor) string { return string(x.Kind) + names.Fold(x.Text) })
}

func (f trailExport) auditIllnesses(a *audit) {
	if !a.fits("illnesses", len(f.Illnesses), 2*trail.MaxIllnesses) || !a.fits("onsets", len(f.Onsets), trail.MaxIllnesses) {
		return
	}
	for _, ill := range f.Illnesses {
		a.name("illnesses.name", ill.Name, trail.MaxIllnessName)
		a.text("illnesses.detail", ill.Detail, trail.MaxIllnessDetail)
		a.within("illnesses.passes", ill.Passes, 0, mostCounted)
		a.within("illnesses.calm", ill.Calm, 0, mostCounted)
	}
	distinct(a, "illnesses", f.Illnesses, func(ill trail.Illness) string { return names.Fold(ill.Name) })
	distinct(a, "onsets", f.Onsets, func(o trail.Onset) view.Token { return o.Token })
}

func (f trailExport) auditTallies(a *audit) {
	const worstShock, day, mostDenials = 2, 24, 100
	points := func(field string, s view.TrailScore, most int) {
		a.within(field+".rating", s.Rating, 0, most)
		a.within(field+".pool", s.Pool, 0, most)
	}
	a.within("erosion", f.Erosion, 0, mostCounted)
	a.within("experience", f.Experience, 0, mostCounted)
	a.within("rattled_hours", f.RattledHours, 0, day)
	a.within("wounds.ward_hours", f.Wounds.WardHours, 0, mostCounted)
	if f.Wounds.Before != nil {
		a.within("wounds.before", *f.Wounds.Before, -trail.MaxPoints, trail.MaxPoints)
	}
	a.within("adventure.sessions", f.Adventure.Sessions, 0, mostCounted)
	a.within("adventure.shock", f.Adventure.Shock, 0, worstShock)
	points("adventure.deniable", f.Adventure.Deniable, mostCounted)
	a.within("last_refresh.sessions_ago", f.LastRefresh.SessionsAgo, 0, mostCounted)
	among(a, "last_refresh.occasion", f.LastRefresh.Occasion, "", view.TrailSessionEnd, view.TrailAdventureEnd, view.TrailRest, view.TrailHaven)
	a.fits("denials", len(f.Denials), mostDenials)
	for _, denial := range f.Denials {
		points("denials.gained", denial.Gained, 1)
		a.text("denials.memory", denial.Memory, trail.MaxMemory)
	}
}
