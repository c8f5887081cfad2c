package render

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"whisperer/internal/rules/view"
)

var (
	markup = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "|", `\|`, "*", `\*`, "_", `\_`, "~", `\~`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`)
	// lineMarkup finds what would start a heading or a list.
	lineMarkup = regexp.MustCompile(`(?m)^([ \t]*)(?:(#|-)|(\d+)(\.))`)
)

// escape makes users' text show as it was typed. It does not work inside a code span.
func escape(text string) string {
	text = markup.Replace(text)
	if !strings.ContainsAny(text, "#-.") {
		return text
	}
	return lineMarkup.ReplaceAllString(text, `$1$3\$2$4`)
}

// bold and italic escape the text that they stress, and leave "" as it is.
func bold(text string) string   { return stress("**", text) }
func italic(text string) string { return stress("*", text) }

func stress(marker, text string) string {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return ""
	}
	return marker + escape(text) + marker
}

// quote escapes text and sets it as a block quote.
func quote(text string) string {
	if text == "" {
		return ""
	}
	return "> " + strings.ReplaceAll(escape(text), "\n", "\n> ")
}

// sentence fills our words in with escaped arguments.
func sentence(s view.Sentence) string {
	args := make([]any, len(s.Args))
	for i, arg := range s.Args {
		args[i] = escaped{arg}
	}
	return fmt.Sprintf(s.Format, args...)
}

// escaped formats a value as its verb asks, and then escapes it.
type escaped struct{ value any }

func (e escaped) Format(f fmt.State, verb rune) {
	text := fmt.Sprintf(fmt.FormatString(f, verb), e.value)
	if verb != 'd' {
		text = escape(text)
	}
	fmt.Fprint(f, text)
}

// mention shows a user's name. It pings only those in the card's Ping.
// mention names a user. One who has been forgotten has no id.
func mention(user string) string {
	if user == "" {
		return "someone"
	}
	return "<@" + user + ">"
}

func channelLink(channel string) string { return "<#" + channel + ">" }

// moment shows a date and time in the reader's own zone.
func moment(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":f>" }

// lines and paragraphs join the parts that are not empty.
func lines(parts ...string) string      { return join("\n", parts...) }
func paragraphs(parts ...string) string { return join("\n\n", parts...) }

func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return p == "" }), separator)
}

// when returns text if the condition holds, for use among the parts of a join.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// count returns "1 round" or "3 rounds".
func count(n int, noun string) string {
	return strconv.Itoa(n) + " " + noun + when(n != 1, "s")
}

// shift returns "60 → **54**", or "**60**" if nothing changed.
func shift(before, after int) string {
	return when(before != after, number(before)+" → ") + "**" + number(after) + "**"
}

// bar draws a score out of full in ten cells: what is left, what was just lost,
// and the rest. Any loss shows, and so does any remainder.
func bar(before, after, full int) string {
	const cells = 10
	filled := func(n int) int { return min(cells, (max(0, n)*cells+max(1, full)-1)/max(1, full)) }
	left, had := filled(after), filled(max(before, after))
	if after < before && had == left && left > 1 {
		left--
	}
	return strings.Repeat("█", left) + strings.Repeat("▒", had-left) + strings.Repeat("░", cells-had)
}

func length(text string) int { return utf8.RuneCountInString(text) }

// clip shortens text to at most limit characters.
func clip(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// joinEach words each item, and joins those that come to something.
func joinEach[T any](items []T, separator string, word func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = word(item)
	}
	return join(separator, parts...)
}

// number spells a number with a true minus, which Markdown never takes for a list.
func number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }
