package coc

import (
	"slices"
	"strings"

	"whisperer/internal/rules/view"
)

// PlayersDossier returns the sheet with all that its player may know.
func (inv *Investigator) PlayersDossier(rules Settings) view.PlayersDossier {
	known := inv.PlayersCopy()
	known.Mind = inv.Mind.ForPlayer()
	d := known.dossier(rules)
	d.Afflictions = known.Mind.AfflictionLines()
	return view.PlayersDossier{Dossier: d}
}

// KeepersDossier returns the sheet with every secret.
func (inv *Investigator) KeepersDossier(rules Settings) view.KeepersDossier {
	d := inv.dossier(rules)
	d.Afflictions = inv.Mind.KeeperAfflictionLines()
	return view.KeepersDossier{Dossier: d}
}

func (inv *Investigator) dossier(rules Settings) view.Dossier {
	s := &inv.Sheet
	d := view.Dossier{
		Who: inv.Who, Age: s.Age, Occupation: s.Occupation, Luck: s.Luck, Vitals: s.Vitals(rules.Pulp), Move: s.Move(),
		Sanity: inv.SanityStatus(rules), Skills: s.skillLines(), Backstory: inv.Mind.BackstoryLines(),
	}
	d.MP, d.MaxMP = s.MagicPoints()
	d.Build, d.DamageBonus, _ = s.Build()
	for _, c := range Characteristics() {
		if s.knows(c) {
			d.Characteristics = append(d.Characteristics, view.DossierScore{Name: string(c), Value: s.Characteristics[c]})
		}
	}
	for _, c := range inv.Creatures {
		d.Creatures = append(d.Creatures, view.DossierScore{Name: c.Name, Value: c.Lost})
	}
	return d
}

// skillLines lists the skills that are ticked, or differ from their base.
func (s *Sheet) skillLines() []view.DossierScore {
	var lines []view.DossierScore
	for name, value := range s.Skills {
		skill, _ := identifySkill(name)
		if base, known := s.baseOf(skill); (!known || base != value) && !slices.Contains(s.Ticks, name) {
			lines = append(lines, view.DossierScore{Name: name, Value: value})
		}
	}
	for _, name := range s.Ticks {
		value, _ := s.Skill(name)
		lines = append(lines, view.DossierScore{Name: name, Value: value, Ticked: true})
	}
	slices.SortFunc(lines, func(a, b view.DossierScore) int { return strings.Compare(a.Name, b.Name) })
	return lines
}
