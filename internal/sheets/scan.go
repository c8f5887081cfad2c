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
	// above is the words, with no figure, that ended the line before: prose, or
	// the start of the label. If wrapped, they followed another pair.
	above   string
	wrapped bool
	figure  string
	// remark is what stood in brackets after the figure.
	remark string
	// rest is the numbers adrift after it, once they are gathered.
	rest string
	// adrift says that the figure has no name, and follows another on its line.
	adrift bool
	// quoted says that the label is meant exactly as it is written.
	quoted bool
}

func (p pair) String() string {
	return strings.Join(strings.Fields(p.label+" "+p.figure+" "+p.remark+" "+p.rest), " ")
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
	abbreviation    = regexp.MustCompile(`(?i)\b(elec|electr|mech|op|hvy?|max|cur)\.`)
	bracketedNumber = regexp.MustCompile(`^\(\d+ ?%?\)$`)
	// clutter matches what says nothing of a score: a quotation's margin, a value
	// that is struck out, a row of dots, and a hint from the printed sheet.
	clutter = regexp.MustCompile(`(?im)^ *>+|~~[^~\n]*~~|\.{2,}|(?: \.){2,}|\((?:half dex|dex ?/ ?2|dex ?x ?2%?|edu(?: ?x ?5)?%?|idea|know)\)`)
)

// plain returns text as the scanner expects it.
func plain(text string) string {
	text = abbreviation.ReplaceAllString(plainer.Replace(norm.NFKC.String(text)), "$1 ")
	return spaces.ReplaceAllString(clutter.ReplaceAllString(text, " "), " ")
}

// scanner groups pieces into pairs.
type scanner struct {
	pairs []pair
	// next is the pair being read, and words its label so far.
	next  pair
	words []string
	// midLine says that something came before that label on its line.
	midLine bool
	// afterFigure says that the last piece was a figure.
	afterFigure bool
	// unbroken says that no stop or line end has come since the last figure.
	unbroken bool
	// joined says that the piece in hand touches a letter before it.
	joined bool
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
	if kind == "word" && s.endsInNumber() {
		s.close("")
	}
	switch {
	case kind == "figure" && text[0] == '-' && s.joined:
		s.close(hyphenated + text[1:])
	case kind == "figure":
		s.close(text)
	case kind == "bracket" && afterFigure:
		s.pairs[len(s.pairs)-1].remark = text
	case kind == "stop":
		s.close("")
		s.midLine = !strings.HasSuffix(text, "\n")
	case kind == "line":
		s.endLine()
	case text == `"`:
		s.next.quoted = len(s.words) > 0
	case len(s.words) == 0 && slices.Contains([]string{"-", "/", "&", "and"}, text):
		// A bullet, or a mark between two pairs.
	default:
		s.words = append(s.words, text)
	}
	s.unbroken = kind == "figure" || s.unbroken && kind != "stop" && kind != "line"
}

// endsInNumber reports whether the label so far is like "POW (60)".
func (s *scanner) endsInNumber() bool {
	return len(s.words) > 1 && bracketedNumber.MatchString(s.words[len(s.words)-1])
}

func (s *scanner) endLine() {
	if len(s.words) > 0 && !s.endsInNumber() {
		if s.next.above != "" {
			s.pairs = append(s.pairs, pair{label: s.next.above})
		}
		s.next.above, s.next.wrapped, s.words = s.label(), s.midLine, nil
	}
	s.midLine = false
}

func (s *scanner) label() string { return strings.ReplaceAll(strings.Join(s.words, " "), " / ", "/") }

// close ends the pair that is being read. A number in brackets is its figure if
// it has no other, and otherwise a printed base: "Listen (20%) 45".
func (s *scanner) close(figure string) {
	if s.endsInNumber() {
		last := len(s.words) - 1
		figure, s.words = cmp.Or(figure, strings.Trim(s.words[last], "()")), s.words[:last]
	}
	p := s.next
	if p.label, p.figure = s.label(), figure; p.label == "" {
		p.label, p.above = p.above, ""
	}
	p.adrift = s.unbroken && figure != "" && !strings.ContainsFunc(p.label, unicode.IsLetter)
	if p.label = strings.TrimSuffix(p.label, " -"); p.label != "" || figure != "" {
		s.pairs = append(s.pairs, p)
	}
	s.next, s.words, s.midLine = pair{}, nil, true
}
