package sheets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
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
	text := strings.TrimSuffix(strings.TrimSpace(norm.NFC.String(view.Printable(string(data)))), "```")
	if text = strings.TrimSpace(text[len(codeFence.FindString(text)):]); jsonStart.MatchString(text) {
		u.sheet, u.err = readJSON(text)
	} else {
		u.sheet, u.err = readStatBlock(text)
	}
	u.sheet.Name, u.sheet.Occupation = names.OneLine(u.sheet.Name), u.sheet.fit("the occupation", u.sheet.Occupation, MaxOccupation)
	return u
}

// For returns the sheet. It refuses one that could not be read, a blank
// template, and a sheet for a game that is not the one being played.
func (u Upload) For(playing view.System) (Sheet, error) {
	if u.err == nil && u.sheet.System != playing {
		return Sheet{}, view.Refuse("That is a %s sheet, and this campaign plays %s. Import it in a campaign of its own game.", u.sheet.System.Title(), playing.Title())
	}
	return u.sheet, u.err
}

func readJSON(text string) (Sheet, error) {
	if text[0] == '[' {
		all, err := decode[[]json.RawMessage](text)
		if err != nil || len(all) != 1 || all[0][0] != '{' {
			return Sheet{}, cmp.Or(err, view.Refuse("That file holds a list of %d things. Export one investigator to a file.", len(all)))
		}
		text = string(all[0])
	}
	keys, err := decode[struct{ Investigator, Version, System, Data loose }](text)
	switch {
	case err != nil:
		return Sheet{}, err
	case keys.Investigator.isObject():
		return readDholesHouse(text)
	case keys.System.isObject(), keys.Data.isObject():
		return readFoundry(text)
	case keys.Version != "" && keys.System != "":
		return readExport(text, keys.Version)
	}
	return Sheet{}, unknownJSON()
}

func (l loose) isObject() bool { return strings.HasPrefix(string(l), "{") }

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
// Play hangs on them, so one that cannot be read is refused, unless it is minor.
func (s *Sheet) takeCoreFields(fields []field, characteristic func(key string) loose) error {
	for _, c := range coc.Characteristics() {
		fields = append(fields, field{string(c), characteristic(strings.ToLower(string(c)))})
	}
	for _, f := range fields {
		t := identify(view.CoC, f.label)
		if t.name == bonus && strings.EqualFold(string(f.value), "none") {
			f.value = "0"
		}
		if n, ok := number(string(f.value)); f.value.blank() || ok && n == 0 && (isCharacteristic(t.name) || t.part == maxOnly) {
			if isCharacteristic(t.name) || t.name == hp && t.part == whole {
				s.remark(view.RemarkBlank, t.name, "")
			}
			continue
		}
		if _, err := readScore(view.CoC, t, plain(string(f.value))); err != nil && !minor(t.name) {
			return err
		}
		s.takeField(t, f.value)
	}
	if slices.ContainsFunc(s.Scores, func(score Score) bool { return isCharacteristic(score.Name) }) {
		return nil
	}
	return s.blankTemplate("characteristics")
}

func (s *Sheet) blankTemplate(lacks string) error {
	return view.Refuse("**%s** is a blank template: it has no %s. Fill it in, and export it again.", cmp.Or(brief(s.Name), "That sheet"), lacks)
}

func tooManyItems(count int) error {
	if count > MaxItems {
		return view.Refuse("That sheet lists %d skills and items, and the most is %d. Trim it, and export it again.", count, MaxItems)
	}
	return nil
}

// loose is a field that other programs write as a string, a number or null.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	*l = loose(strings.TrimSpace(text))
	return nil
}

// list is a field that holds several items, one bare item, or null.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte("{")) {
		*l = make(list[T], 1)
		return json.Unmarshal(data, &(*l)[0])
	}
	return json.Unmarshal(data, (*[]T)(l))
}

// decode reads JSON, and words what is wrong with it.
func decode[T any](text string) (value T, err error) {
	err = json.Unmarshal([]byte(text), &value)
	syntax, broken := errors.AsType[*json.SyntaxError](err)
	switch shape, misplaced := errors.AsType[*json.UnmarshalTypeError](err); {
	case broken:
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		return value, view.Refuse("That JSON is broken or cut short at line %d (%s). Export the sheet again, and attach the whole file.", line, syntax.Error())
	case misplaced && shape.Type.Kind() == reflect.Int:
		return value, view.Refuse("In that file, **%s** must be a whole number, with no quotes or decimal point. Mend it, or export the sheet again.", brief(shape.Field))
	case misplaced:
		return value, view.Refuse("In that file, **%s** holds a value (%s) that does not belong there. Export the sheet again.", brief(shape.Field), brief(shape.Value))
	case err != nil:
		return value, view.Refuse("That file holds something that I cannot read (%s). Export the sheet again.", brief(err.Error()))
	}
	return value, nil
}

var blockTag = headed(`p|br|li|div|tr|h[1-6]`)

// htmlText returns the words of rich text, with a line for each block.
func htmlText(source loose) string {
	var text strings.Builder
	for tokens := html.NewTokenizer(strings.NewReader(string(source))); ; {
		kind, token := tokens.Next(), tokens.Token()
		switch {
		case kind == html.ErrorToken:
			return text.String()
		case kind == html.TextToken:
			text.WriteString(token.Data)
		case blockTag.MatchString(token.Data):
			text.WriteByte('\n')
		}
	}
}

// blank reports whether the field was left unfilled.
func (l loose) blank() bool { return l == "auto" || nothing.MatchString(string(l)) }

// folded returns an object's fields by their keys in lower case.
func folded[T any](fields map[string]T) map[string]T {
	lower := make(map[string]T, len(fields))
	for key, value := range fields {
		lower[strings.ToLower(key)] = value
	}
	return lower
}
