package sheets_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whisperer/internal/rules/view"
	"whisperer/internal/sheets"
)

// spelt writes scores as "POW 60, Athletics 3/6", with "?" for half of a pair.
func spelt(system view.System, scores []sheets.Score) string {
	var all []string
	for _, s := range scores {
		switch {
		case s.Dice != "", s.Change != nil:
			all = append(all, s.Name+" "+s.Figure())
		case s.Now == nil:
			all = append(all, fmt.Sprintf("%s ?/%d", s.Name, *s.Max))
		case s.Max != nil:
			all = append(all, fmt.Sprintf("%s %d/%d", s.Name, *s.Now, *s.Max))
		case system == view.Trail:
			all = append(all, fmt.Sprintf("%s %d/?", s.Name, *s.Now))
		default:
			all = append(all, fmt.Sprintf("%s %d", s.Name, *s.Now))
		}
	}
	return strings.Join(all, ", ")
}

func remarks(report view.SheetRead) string {
	var all []string
	for _, r := range report.Remarks {
		all = append(all, strings.TrimSpace(string(r.Kind)+" "+r.What+" "+r.As))
	}
	return strings.Join(all, "; ")
}

func story(lines []view.SheetLine) string {
	var all []string
	for _, l := range lines {
		all = append(all, l.Heading+": "+l.Text)
	}
	return strings.Join(all, " | ")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(name string) string { return string(must(os.ReadFile(filepath.Join("testdata", name)))) }

// imported is everything that a file makes of a new investigator, when each
// question is answered with its first reading.
type imported struct{ Name, Occupation, Scores, Story, Remarks, Asked, Unlisted string }

// settle answers each of a sheet's questions with its first reading, and returns them.
func settle(sheet *sheets.Sheet) (asked string, err error) {
	for len(sheet.Doubts) > 0 && err == nil {
		asked += fmt.Sprintf("%s [%s] ", sheet.Doubts[0].Kind, spelt(sheet.System, sheet.Doubts[0].Readings))
		err = sheet.Answer(0)
	}
	return strings.TrimSpace(asked), err
}

func bring(system view.System, text string) (sheets.Document, imported, error) {
	sheet, err := sheets.Read([]byte(text)).For(system)
	if err != nil {
		return sheets.Document{}, imported{}, err
	}
	asked, err := settle(&sheet)
	if err != nil {
		return sheets.Document{}, imported{}, err
	}
	doc, report, err := sheets.New(sheet, sheets.Rules{}, 1)
	if err != nil {
		return doc, imported{}, err
	}
	made := doc.Sheet(sheets.Rules{})
	return doc, imported{sheet.Name, made.Occupation, spelt(system, made.Scores), story(report.Lines), remarks(report), asked, spelt(system, sheet.Unlisted)}, nil
}

func typed(system view.System, stats string) sheets.Document {
	doc, _, err := sheets.New(must(sheets.ParseStats(system, stats)), sheets.Rules{}, 1)
	return must(doc, err)
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func refused(t *testing.T, err error, saying string) {
	t.Helper()
	if !errors.As(err, new(view.Refusal)) || !strings.Contains(err.Error(), saying) {
		t.Errorf("got %v, want a refusal that says %q", err, saying)
	}
}
