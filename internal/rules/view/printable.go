package view

import (
	"regexp"
	"strings"
	"unicode"
)

// unprintable matches a terminal's escape sequence, a control character that is no tab or
// line end, or a mark that reverses text: as it is, or as JSON spells it. Its group is an
// escaped backslash, which starts none of them.
var unprintable = regexp.MustCompile(`(\\\\)|(?:\x1b|\\u001[bB])(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\\\n]*|\\{1,2}|\(B)|\x{9b}[0-?]*[@-~]|` +
	`[^\P{Cc}\t\r\n]|[\x{202a}-\x{202e}\x{2066}-\x{2069}]|\\u(?i:000[0-8bef]|001[0-9a-f]|007f|00[89][0-9a-f]|202[a-e]|206[6-9])`)

// Printable returns text without colour codes, invalid bytes and control characters,
// apart from tabs and line ends.
func Printable(text string) string {
	suspect := func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Bidi_Control) && !strings.ContainsRune("\t\r\n", r)
	}
	text = strings.ToValidUTF8(text, "")
	if !strings.ContainsFunc(text, suspect) && !strings.Contains(text, `\u`) { // The pattern is slow on a large file.
		return text
	}
	return unprintable.ReplaceAllString(text, "$1")
}
