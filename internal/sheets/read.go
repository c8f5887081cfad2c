package sheets

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"whisperer/internal/rules/view"
)

var (
	codeFence = regexp.MustCompile("^```(?:[a-z]*\r?\n)?")
	// jsonStart also finds JSON below a stray line, which must not pass for a stat block.
	jsonStart = regexp.MustCompile(`^(?:\{|\[\s*[{\]])|\{\s*"[^"]+"\s*:`)
)

// Upload is a file or pasted text, read before the campaign's game is known.
type Upload struct {
	sheet Sheet
	err   error
}

// Read reads a file or pasted text, whose format and game it tells by shape.
func Read(data []byte) (u Upload) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return Upload{err: view.Refuse("That file is not UTF-8 text. If it is a PDF or a picture, paste its stats into `/investigator import` instead; if it is text, save it as UTF-8.")}
	}
	if text := unfenced(norm.NFC.String(string(data))); jsonStart.MatchString(text) {
		u.sheet, u.err = readJSON(text)
	} else {
		u.sheet, u.err = readStatBlock(text)
	}
	u.sheet.Name, u.sheet.Occupation = oneLine(u.sheet.Name), u.sheet.fit("the occupation", u.sheet.Occupation, MaxOccupation)
	return u
}

// unfenced returns text without the marks of a code block around it.
func unfenced(text string) string {
	text = strings.TrimSuffix(strings.TrimSpace(text), "```")
	return strings.TrimSpace(text[len(codeFence.FindString(text)):])
}

// For returns the sheet. It refuses one that could not be read, a blank
// template, and a sheet for a game that is not the one being played.
func (u Upload) For(playing view.System) (Sheet, error) {
	if u.err == nil && u.sheet.System != playing {
		return Sheet{}, view.Refuse("That is a %s sheet, and this campaign plays %s. Import it in a campaign of its own game.", u.sheet.System.Title(), playing.Title())
	}
	return u.sheet, u.err
}

// shape holds the keys that tell the JSON formats apart.
type shape struct {
	Investigator json.RawMessage
	Version      loose
	System       json.RawMessage
	Data         json.RawMessage
}

func readJSON(text string) (Sheet, error) {
	if text[0] == '[' {
		all, err := decode[[]json.RawMessage](text)
		if err != nil {
			return Sheet{}, err
		}
		if len(all) != 1 || all[0][0] != '{' {
			return Sheet{}, view.Refuse("That file holds a list of %d things. Export one investigator to a file.", len(all))
		}
		text = string(all[0])
	}
	keys, err := decode[shape](text)
	switch {
	case err != nil:
		return Sheet{}, err
	case isObject(keys.Investigator):
		return readDholesHouse(text)
	case isObject(keys.System), isObject(keys.Data):
		return readFoundry(text)
	case keys.Version != "" && keys.System != nil:
		return readExport(text, keys.Version)
	}
	return Sheet{}, unknownJSON()
}

func isObject(raw json.RawMessage) bool { return len(raw) > 0 && raw[0] == '{' }

func unknownJSON() error {
	return view.Refuse("That JSON is no investigator that I know. I read those from The Dhole's House, Foundry VTT (CoC7 and GUMSHOE) and `/investigator export`. A whole campaign goes to `/campaign import`.")
}

// takeField records a skill that a file holds, and skips one it cannot read.
func (s *Sheet) takeField(t term, value loose) {
	if score, err := readScore(s.System, t, plain(string(value))); err == nil {
		s.addBest(score)
	} else if !value.blank() {
		s.skip(t.name + " " + string(value))
	}
}

// field is a core score's label, and what a file holds for it.
type field struct {
	label string
	value loose
}

// takeCoreFields records a Call of Cthulhu file's characteristics and points.
// Play hangs on them, so one that cannot be read is refused.
func (s *Sheet) takeCoreFields(fields []field) error {
	for _, f := range fields {
		t := identify(view.CoC, f.label)
		if n, ok := number(string(f.value)); f.value.blank() || ok && n == 0 && (isCharacteristic(t.name) || t.part == maxOnly) {
			if isCharacteristic(t.name) || t.name == hp && t.part == whole {
				s.remark(view.RemarkBlank, t.name, "")
			}
			continue
		}
		if _, err := readScore(view.CoC, t, plain(string(f.value))); err != nil && t.name != age {
			return err
		}
		s.takeField(t, f.value)
	}
	for _, score := range s.Scores {
		if isCharacteristic(score.Name) {
			return nil
		}
	}
	return s.blankTemplate("characteristics")
}

func (s *Sheet) blankTemplate(lacks string) error {
	name := brief(s.Name)
	if name == "" {
		name = "That sheet"
	}
	return view.Refuse("**%s** is a blank template: it has no %s. Fill it in, and export it again.", name, lacks)
}

func tooManyItems(count int) error {
	if count > MaxItems {
		return view.Refuse("That sheet lists %d skills and items, and the most is %d. Trim it, and export it again.", count, MaxItems)
	}
	return nil
}
