package sheets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// listKind says what a heading promises of the pairs under it.
type listKind int

const (
	noList listKind = iota
	skillList
	languageList
)

// A run is the lines of stats under one heading.
type run struct {
	list listKind
	text string
}

var (
	// asideHeading matches the headings, folded, of what the bot does not keep.
	asideHeading = headed(`armou?r|spells?|(san|sanity|stability) loss|attacks per round|(gear|equipment)( (and|&) possessions)?|possessions|cash|assets|spending level|` +
		`notes?|back ?story|background|special( powers)?|talents|player|sex|gender|pronouns|residence|birthplace|nationality|contacts|roleplaying hooks?|keepers notes?`)
	fieldHeading = headed(`(character |investigator )?name|investigator|occupation|profession`)
	// ageClause matches "age 41", "41 years old" or "(41)" in the line that names someone.
	ageClause = regexp.MustCompile(`(?i)[,(]?\s*\baged?:?\s*(\d+)\)?|[,(]?\s*(\d+)[ -]years?[ -]old\)?|\((\d+)\)|,\s*(\d+)\s*(?:,|$)`)
	// firstStat finds where the stats start in a line that also holds the name.
	firstStat = regexp.MustCompile(`(?i)[*_]*\b(?:str|con|siz|dex|app|int|pow|edu|san|stability|sanity|health)[*_:= ]*\d`)
	// opensWithNumber tells "Drive: 40%" from "Drive: Duty".
	opensWithNumber = regexp.MustCompile(`^ ?\d+(?: ?%|\D?$| \p{Lu}|[,;/]| \()`)
	labelledNumber  = regexp.MustCompile(`^\p{Lu}[\pL ]*: ?[-+]?\d`)
	capital         = regexp.MustCompile(`^\p{Lu}`)
	suffix          = regexp.MustCompile(`(?i)^(?:[js]r|esq|m\.?d|ph\.?d|i{2,3})\.?$`)
	emphasis        = strings.NewReplacer("**", "", "__", "")
	newlines        = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// layout sorts the lines of a stat block into an introduction, notes and runs of stats.
type layout struct {
	sheet *Sheet
	intro []string
	runs  []run
	// prose takes the text under the heading in hand, if that is not stats.
	prose func(text string)
	text  string
	// listing says that the prose is a list, where a capital starts a new item.
	listing bool
}

// layOut records a block's name and notes, and returns its runs of stats.
func (s *Sheet) layOut(block string) []run {
	l := layout{sheet: s}
	for line := range strings.SplitSeq(newlines.Replace(block), "\n") {
		l.take(line)
	}
	l.endProse()
	s.introduce(l.intro)
	return l.runs
}

func (l *layout) take(line string) {
	flat := strings.TrimSpace(plain(line))
	switch {
	case l.takeHeading(line, flat):
	case l.prose != nil && flat == "":
		if l.text != "" {
			l.endProse()
		}
	case l.prose != nil && !l.startsWithStat(flat) && !labelledNumber.MatchString(flat):
		if bullet.MatchString(line) || l.listing && capital.MatchString(flat) {
			l.text += "\n"
		}
		l.text += " " + unadorned(line)
	case len(l.runs) == 0 && !l.startsWithStat(flat):
		if at := firstStat.FindStringIndex(line); at != nil {
			line, l.runs = line[:at[0]], []run{{text: line[at[0]:] + "\n"}}
		}
		if line = unadorned(line); line != "" && !tableRule.MatchString(flat) {
			l.intro = append(l.intro, line)
		}
	default:
		if l.prose != nil || len(l.runs) == 0 {
			l.startRun(noList, "")
		}
		l.runs[len(l.runs)-1].text += line + "\n"
	}
}

// takeHeading starts a new section if the line is a heading, and reports whether it is.
func (l *layout) takeHeading(line, flat string) bool {
	heading, after, _ := strings.Cut(flat, ":")
	heading = names.Fold(strings.TrimLeft(heading, "-> "))
	_, rest, _ := strings.Cut(strings.Replace(line, "：", ":", 1), ":")
	kind, isNote := noteKind(heading)
	switch {
	case asideHeading.MatchString(heading):
		l.startProse(rest, func(string) { l.sheet.remark(view.RemarkNotKept, heading, "") })
	case opensWithNumber.MatchString(after):
		return false
	case isNote:
		l.startProse(rest, func(text string) { l.sheet.addNotes(kind, text) })
		l.listing = kind.Category == "" && kind.Anchor != view.TrailDrive
	case fieldHeading.MatchString(heading) && after != "":
		l.endProse()
		if heading == "occupation" || heading == "profession" {
			l.sheet.Occupation = unadorned(rest)
		} else {
			l.sheet.takeTitle(unadorned(rest))
		}
	case heading == "weapons" && l.sheet.System == view.CoC:
		l.startRun(skillList, rest)
	case heading == "languages" && l.sheet.System == view.CoC:
		l.startRun(languageList, rest)
	case heading != "" && listHeading.FindString(heading) == heading && heading != "stats" && heading != "characteristics":
		l.startRun(skillList, rest)
	default:
		return false
	}
	return true
}

// startsWithStat reports whether a line opens with a score, or with a row of their names.
func (l *layout) startsWithStat(flat string) bool {
	pairs := scan(turnLines(l.sheet.System, listHeading.ReplaceAllString(flat, "")))
	if len(pairs) == 0 {
		return false
	}
	first, _, _ := strings.Cut(pairs[0].label, " ")
	t := identify(l.sheet.System, pairs[0].label)
	return t.rank > unlisted && t.name != age && pairs[0].figure != "" || shouted(l.sheet.System, first) >= core && first != "AGE"
}

func (l *layout) startRun(list listKind, text string) {
	l.endProse()
	l.runs = append(l.runs, run{list: list, text: text + "\n"})
}

func (l *layout) startProse(text string, take func(string)) {
	l.endProse()
	l.prose, l.text = take, unadorned(text)
}

func (l *layout) endProse() {
	if l.prose != nil {
		l.prose(l.text)
	}
	l.prose, l.text, l.listing = nil, "", false
}

// unadorned returns a line of prose without its bullet or Markdown.
func unadorned(line string) string {
	return strings.Trim(emphasis.Replace(bullet.ReplaceAllString(oneLine(line), "")), "#*_>| ")
}

// introduce reads the lines above the stats. The one that gives an age is the
// title, and failing that the first; a name may stand alone above it.
func (s *Sheet) introduce(lines []string) {
	title := slices.IndexFunc(lines, ageClause.MatchString)
	if title < 0 && s.Name == "" {
		title = 0
	}
	if title > 0 && s.Name == "" && ageClause.FindStringIndex(lines[title])[0] == 0 {
		lines[title] = lines[title-1] + ", " + lines[title]
		lines[title-1] = ""
	}
	for i, line := range lines {
		if i == title {
			s.takeTitle(line)
		} else {
			s.skip(line)
		}
	}
}

// takeTitle reads "Name, age 41, occupation", of which any part may be missing.
func (s *Sheet) takeTitle(line string) {
	if m := ageClause.FindStringSubmatch(line); m != nil {
		line = strings.Replace(line, m[0], ",", 1)
		if t := identify(s.System, age); t.rank == core {
			s.takeField(t, loose(m[1]+m[2]+m[3]+m[4]))
		} else {
			s.leaveDerived(t)
		}
	}
	parts := strings.Split(strings.NewReplacer(" - ", ",", " – ", ",", " — ", ",", "，", ",").Replace(line), ",")
	name, parts := parts[0], parts[1:]
	if len(parts) > 0 && suffix.MatchString(strings.TrimSpace(parts[0])) {
		name, parts = name+","+parts[0], parts[1:]
	}
	s.Name = cmp.Or(s.Name, unadorned(name))
	s.Occupation = cmp.Or(s.Occupation, strings.Trim(unadorned(strings.Join(parts, ",")), ",.*_ "))
}
