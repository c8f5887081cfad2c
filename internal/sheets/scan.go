package sheets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A pair is a label and the figure that follows it. Either may be missing.
type pair struct {
	label string
	// above holds whole lines that had no figure and came just before the
	// label: prose, or the start of a label that wrapped.
	above  string
	figure string
	// remark is what stood in brackets after the figure.
	remark string
	// quoted says that the label is meant exactly as it is written.
	quoted bool
}

func (p pair) String() string {
	return strings.Join(strings.Fields(p.label+" "+p.figure+" "+p.remark), " ")
}

// The pieces of a run of stats. A figure takes in whatever is joined to its
// digits, so that 1D4, 20-70 and 55.5 are seen whole and never read in part.
var (
	piece = regexp.MustCompile(`(?P<figure>[-+]?\.?\d+(?:(?:[dDxX.+]| */ *-?|-| - | to | of )\d+)*(?:\pL\b)?(?: ?%)?)` +
		`|(?P<bracket>\((?:[^()]|\([^()]*\))*\))` +
		`|(?P<word>\pL[\pL\pM'’]*(?:[-/]\pL[\pL\pM'’]*)*|[-/&?()])` +
		`|(?P<stop>[,;]|\.(?: |$)|\.\n|\n *\n)` +
		`|(?P<line>\n)` +
		`|(?P<other>[^\s:=.])`)
	// plainer drops Markdown and evens out the marks that keyboards and word
	// processors vary.
	plainer = strings.NewReplacer(
		"\r\n", "\n", "\r", "\n", "\u2028", "\n", "\t", " ", "−", "-", "–", "-", "—", "-", "‐", "-", "⁄", "/", "、", ",", "。", ",", "“", `"`, "”", `"`,
		"\u200b", "", "\ufeff", "", "\u00ad", "", "\u200e", "", "\u200f", "",
		"*", " ", "_", " ", "`", " ", "#", " ", "|", " ", "•", " ", "·", " ", "[", "(", "]", ")", `\`, "")
	spaces = regexp.MustCompile(`  +`)
	// abbreviation matches a full stop that ends no sentence.
	abbreviation = regexp.MustCompile(`(?i)\b(elec|electr|mech|op|hvy?|max|cur)\.`)
	// printedBase matches a label such as "Listen (20%)".
	printedBase = regexp.MustCompile(`^(.+) \((\d+ ?%?)\)$`)
)

// plain returns text as the scanner expects it.
func plain(text string) string {
	text = abbreviation.ReplaceAllString(plainer.Replace(norm.NFKC.String(text)), "$1 ")
	return spaces.ReplaceAllString(text, " ")
}

// scanner groups pieces into pairs.
type scanner struct {
	pairs []pair
	above []string
	words []string
	// wraps says that the label began in mid-line, so a line break is inside it.
	wraps bool
	// afterFigure says that the last piece was a figure.
	afterFigure bool
	// joined says that the piece in hand touches a letter before it.
	joined bool
	quoted bool
}

// hyphenated starts the figure of "POW-60", whose hyphen may be no minus sign.
const hyphenated = "‐"

// scan splits plain text into pairs, and loses no word or number of it.
func scan(text string) []pair {
	var s scanner
	kinds := piece.SubexpNames()
	for _, at := range piece.FindAllStringSubmatchIndex(text, -1) {
		kind := 1
		for at[2*kind] < 0 {
			kind++
		}
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		s.joined = unicode.IsLetter(before)
		s.take(kinds[kind], text[at[0]:at[1]])
	}
	s.close("")
	return s.pairs
}

func (s *scanner) take(kind, text string) {
	afterFigure := s.afterFigure
	s.afterFigure = kind == "figure" || afterFigure && kind == "line"
	switch {
	case kind == "figure" && text[0] == '-' && s.joined:
		s.close(hyphenated + text[1:])
	case kind == "figure":
		s.close(text)
	case kind == "bracket" && afterFigure:
		s.pairs[len(s.pairs)-1].remark = text
	case kind == "stop":
		s.close("")
		s.wraps = !strings.HasSuffix(text, "\n")
	case kind == "line":
		s.endLine()
	case text == `"`:
		s.quoted = len(s.words) > 0
	case len(s.words) == 0 && slices.Contains([]string{"-", "/", "&", ">", "and"}, text):
		// A bullet, or a mark between two pairs.
	default:
		s.words = append(s.words, text)
	}
}

func (s *scanner) endLine() {
	if !s.wraps && len(s.words) > 0 {
		s.above, s.words = append(s.above, strings.Join(s.words, " ")), nil
	}
	s.wraps = false
}

// close ends the pair that is being read.
func (s *scanner) close(figure string) {
	if last := len(s.above) - 1; len(s.words) == 0 && last >= 0 {
		s.words, s.above = []string{s.above[last]}, s.above[:last]
	}
	label := strings.TrimSuffix(strings.ReplaceAll(strings.Join(s.words, " "), " / ", "/"), " -")
	if m := printedBase.FindStringSubmatch(label); m != nil {
		label, figure = m[1], cmp.Or(figure, m[2])
	}
	if label != "" || figure != "" {
		s.pairs = append(s.pairs, pair{label: label, above: strings.Join(s.above, " "), figure: figure, quoted: s.quoted})
	}
	s.above, s.words, s.wraps, s.quoted = nil, nil, true, false
}
