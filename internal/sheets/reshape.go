package sheets

import (
	"regexp"
	"slices"
	"strings"

	"whisperer/internal/rules/view"
)

var (
	tableRule   = regexp.MustCompile(`^[ :]*(?:--|===)[-= :]*$`)
	figureRow   = regexp.MustCompile(`^[-+\ddD/% ,;]+$`)
	figureFirst = regexp.MustCompile(`^[-, ]*\d`)
	// grouped matches "Science (Biology 40%, Chemistry 30%)", and member one skill in it.
	grouped = regexp.MustCompile(`(?i)\b(art(?:/craft)?|craft|fighting|firearms|language|lore|pilot|science|survival)s? ?\((\pL[\pL\s/]*\d+%?(?:[,;]\s*\pL[\pL\s/]*\d+%?)*)\)([\s:]*\d)?`)
	member  = regexp.MustCompile(`(\pL[\pL\s/]*?)\s*(\d+%?)`)
)

// reshape rewrites tables and shared brackets, so that each name is followed by
// its own number.
func reshape(system view.System, text string) string {
	lines := slices.DeleteFunc(strings.Split(ungroup(text), "\n"), tableRule.MatchString)
	for i := 1; i < len(lines); i++ {
		if row, ok := untabulate(system, lines[i-1], lines[i]); ok {
			lines[i-1], lines[i] = row, ""
		}
	}
	return strings.Join(lines, "\n")
}

// ungroup gives each speciality in a shared bracket its group's name. A bracket
// with a number after it, as in "Firearms (Colt 45) 50", is one speciality.
func ungroup(text string) string {
	return grouped.ReplaceAllStringFunc(text, func(group string) string {
		m := grouped.FindStringSubmatch(group)
		if m[3] != "" {
			return group
		}
		return member.ReplaceAllString(m[2], m[1]+" ($1) $2")
	})
}

// untabulate pairs a row of names with the row of numbers below it.
func untabulate(system view.System, header, row string) (string, bool) {
	if !figureRow.MatchString(row) {
		return "", false
	}
	words, figures := cells(header), cells(row)
	for i, figure := range figures {
		n := nameLength(system, words)
		if n == 0 {
			return "", false
		}
		figures[i], words = strings.Join(words[:n], " ")+" "+figure, words[n:]
	}
	return strings.Join(figures, ", "), len(figures) > 1 && len(words) == 0
}

func cells(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == ',' || r == ';' })
}

// nameLength counts the leading words that make one of the game's names.
func nameLength(system view.System, words []string) int {
	for n := min(len(words), longestName); n > 0; n-- {
		if identify(system, strings.Join(words[:n], " ")).rank > unlisted {
			return n
		}
	}
	return 0
}

// turnLines rewrites each line such as "60% Listen", unless its number ends a
// name on the line above.
func turnLines(system view.System, text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if figureFirst.MatchString(line) && (i == 0 || !endsInName(lines[i-1])) {
			lines[i] = turnLine(system, line)
		}
	}
	return strings.Join(lines, "\n")
}

// turnLine leaves prose, such as "3 fingers lost", as it is.
func turnLine(system view.System, line string) string {
	pairs, ok := labelsFirst(scan(shareBracket.ReplaceAllString(line, "")))
	isScore := func(p pair) bool {
		return strings.HasSuffix(p.figure, "%") || identify(system, p.label).rank > unlisted
	}
	if !ok || !slices.ContainsFunc(pairs, isScore) {
		return line
	}
	var turned strings.Builder
	for _, p := range pairs {
		turned.WriteString(p.String() + ", ")
	}
	return turned.String()
}

func endsInName(line string) bool {
	pairs := scan(line)
	return len(pairs) > 0 && pairs[len(pairs)-1].figure == ""
}

// labelsFirst turns "60 POW, 70 INT" round, if every pair is written that way.
func labelsFirst(pairs []pair) (turned []pair, ok bool) {
	figure := ""
	for _, p := range pairs {
		if (p.label == "") != (figure == "") || p.above != "" || p.remark != "" {
			return pairs, false
		}
		if p.label != "" {
			turned = append(turned, pair{label: p.label, figure: figure, quoted: p.quoted})
		}
		figure = p.figure
	}
	if figure != "" {
		return pairs, false
	}
	return turned, true
}
