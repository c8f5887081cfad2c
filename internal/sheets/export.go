package sheets

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// ExportVersion is the layout of an export. Every release reads all earlier ones.
const ExportVersion = 1

// exportHead opens an export of either game.
//
// An export lists what it takes from a document, so nothing new leaves by
// default. What belongs to one table stays behind: the scene, and the offers on
// its cards.
type exportHead struct {
	Version int         `json:"version"`
	System  view.System `json:"system"`
	// KeepersCopy warns that the file may hold what the player does not know.
	KeepersCopy bool   `json:"keepers_copy,omitempty"`
	Name        string `json:"name"`
	Occupation  string `json:"occupation,omitempty"`
}

// Export returns the investigator as a file. Only the Keeper's copy has secrets.
func (d Document) Export(name string, r Rules, keepersCopy bool) ([]byte, error) {
	if !keepersCopy {
		d = d.ForPlayer()
	}
	head := exportHead{Version: ExportVersion, KeepersCopy: keepersCopy, Name: name}
	var (
		data []byte
		err  error
	)
	if d.CoC != nil {
		data, err = json.MarshalIndent(exportCoC(head, d.CoC, r.CoC), "", "  ")
	} else {
		data, err = json.MarshalIndent(exportTrail(head, d.Trail), "", "  ")
	}
	if err != nil {
		return nil, fmt.Errorf("export an investigator: %w", err)
	}
	return append(data, '\n'), nil
}

// portable returns a mind without its part in the current scene.
func portable(m mind.Mind) mind.Mind {
	m.Afflictions = slices.Clone(m.Afflictions)
	for i := range m.Afflictions {
		m.Afflictions[i].Exposure = view.ExposureAbsent
	}
	return m
}

var unsafeInFileName = regexp.MustCompile(`[^a-z0-9]+`)

// FileName names an export so that any system can save it.
func FileName(name string, keepersCopy bool) string {
	const longest = 40
	stem := unsafeInFileName.ReplaceAllString(names.Fold(name), "-")
	stem = strings.Trim(stem[:min(len(stem), longest)], "-")
	if keepersCopy {
		stem += "-keepers-copy"
	}
	return strings.TrimSuffix("investigator-"+strings.TrimPrefix(stem, "-"), "-") + ".json"
}

// ForPlayer returns the sheet without the secrets of a Keeper's copy.
func (s Sheet) ForPlayer() Sheet {
	if s.saved != nil {
		s.saved = new(s.saved.ForPlayer())
	}
	if s.keepersCopy {
		s.Remarks = append(slices.Clip(s.Remarks), view.SheetRemark{Kind: view.RemarkSecrets})
	}
	return s
}

// readExport reads one of our own exports, which anyone may have edited.
func readExport(text string, version loose) (Sheet, error) {
	if n, _ := number(string(version)); n > ExportVersion {
		return Sheet{}, view.Refuse("That export is version %d, from a newer release of this bot, which reads up to version %d. Ask whoever runs the bot to update it.", n, ExportVersion)
	} else if n < 1 {
		return Sheet{}, unknownJSON()
	}
	head, err := decode[exportHead](text)
	switch {
	case err != nil:
		return Sheet{}, err
	case names.Same(string(head.System), string(view.CoC)):
		return restore[cocExport](text, head, view.CoC)
	case names.Same(string(head.System), string(view.Trail)):
		return restore[trailExport](text, head, view.Trail)
	}
	return Sheet{}, unknownJSON()
}

// export is the file of one game, which can rebuild its investigator.
type export interface{ rebuild(a *audit) Document }

func restore[File export](text string, head exportHead, system view.System) (Sheet, error) {
	file, err := decode[File](text)
	if err != nil {
		return Sheet{}, err
	}
	a := audit{sheet: Sheet{Format: view.SheetExport, System: system, Name: head.Name, Occupation: head.Occupation, keepersCopy: head.KeepersCopy}}
	strict := json.NewDecoder(strings.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(File)); err != nil {
		a.sheet.skip(strings.TrimPrefix(err.Error(), "json: unknown "))
	}
	d := file.rebuild(&a)
	if a.err != nil {
		return Sheet{}, a.err
	}
	a.sheet.saved, a.sheet.Notes = &d, d.Sheet(Rules{}).Notes
	return a.sheet, nil
}
