package view

// Dossier is a Call of Cthulhu investigator's sheet, filled in with what one
// reader may know. What is unknown is zero or left out.
type Dossier struct {
	Who             Who
	Age             int
	Occupation      string
	Characteristics []DossierScore
	Luck            *int
	Vitals          Vitals
	MP, MaxMP       int
	Move            int
	// Build means nothing if DamageBonus is empty.
	Build       int
	DamageBonus string
	Sanity      SanityStatus
	Skills      []DossierScore
	// Creatures gives the SAN that each kind has cost.
	Creatures   []DossierScore
	Afflictions []AfflictionLine
	Backstory   []BackstoryLine
}

// DossierScore is a named number on a sheet.
type DossierScore struct {
	Name   string
	Value  int
	Ticked bool
}

// PlayersDossier is the sheet as its player sees it.
type PlayersDossier struct{ Dossier Dossier }

// KeepersDossier is the sheet with every secret.
type KeepersDossier struct{ Dossier Dossier }

func (PlayersDossier) Kind() Kind { return "coc.sheet" }
func (PlayersDossier) private()   {}
func (KeepersDossier) Kind() Kind { return "coc.sheet-keeper" }
func (KeepersDossier) keeper()    {}
