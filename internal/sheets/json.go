package sheets

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"golang.org/x/net/html"

	"whisperer/internal/rules/view"
)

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
func decode[T any](text string) (T, error) {
	var (
		value  T
		syntax *json.SyntaxError
		shape  *json.UnmarshalTypeError
	)
	err := json.Unmarshal([]byte(text), &value)
	switch {
	case errors.As(err, &syntax):
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		return value, view.Refuse("That JSON is broken or cut short at line %d (%s). Export the sheet again, and attach the whole file.", line, syntax.Error())
	case errors.As(err, &shape) && shape.Type.Kind() == reflect.Int:
		return value, view.Refuse("In that file, **%s** must be a whole number, with no quotes or decimal point. Mend it, or export the sheet again.", brief(shape.Field))
	case errors.As(err, &shape):
		return value, view.Refuse("In that file, **%s** holds a value (%s) that does not belong there. Export the sheet again.", brief(shape.Field), brief(shape.Value))
	case err != nil:
		return value, view.Refuse("That file holds something that I cannot read (%s). Export the sheet again.", brief(err.Error()))
	}
	return value, nil
}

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
		case endsLine(token.Data):
			text.WriteByte('\n')
		}
	}
}

func endsLine(tag string) bool {
	switch tag {
	case "p", "br", "li", "div", "tr", "h1", "h2", "h3", "h4", "h5", "h6":
		return true
	}
	return false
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
