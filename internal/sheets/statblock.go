package sheets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

var (
	// weaponry matches the damage that ends a weapon's line, and the roll beside a creature's average.
	weaponry = regexp.MustCompile(`(?i),? ?\bdamage:? ?\d+(?:d\d+)?(?: ?[-+] ?(?:(?:1/2 ?|half )?(?:db\b|damage bonus)|\d+(?:d\d+)?)|/\d+d\d+)*`)
	rollFor  = regexp.MustCompile(`(?i)\(?\b\d+d\d+(?: ?[-+] ?\d+)?\)? ?[x×] ?5\b\)?`)
	// calibre matches the start of ".38 revolver" or "12-gauge shotgun", which is no score.
	calibre = regexp.MustCompile(`(?im)(^|[ ,;])(?:\.\d{2,3}(?:-06)?|\d\d[- ]?gauge|\d ?mm) (\pL)`)
	// trailScore finds a score that only a Trail of Cthulhu block has.
	trailScore = regexp.MustCompile(`(?i)\b(?:stability|scuffling|hit threshold)\W{0,6}(?:(?:rating|pool|current|max|maximum)\W+)?\d`)
)

// block reads an English stat block. Unlike typed stats it may hold prose, so
// what is not understood is listed or asked about, and seldom refused.
type block struct {
	Sheet
	// subject is the score that a bare "Max" or "Current" belongs to.
	subject string
	// unread holds, for each core score, what was written of it and not read.
	unread map[string]string
}

func readStatBlock(text string) (Sheet, error) {
	if size, lines := utf8.RuneCountInString(text), strings.Count(newlines.Replace(text), "\n")+1; size > MaxStatBlock || lines > MaxStatBlockLines {
		return Sheet{}, view.Refuse("That text has %d lines and %d characters. A stat block can have %d and %d: send one investigator's block alone.", lines, size, MaxStatBlockLines, MaxStatBlock)
	}
	b := block{Sheet: Sheet{Format: view.SheetStatBlock, System: view.CoC}, unread: map[string]string{}}
	if trailScore.MatchString(reshape(view.Trail, plain(text))) {
		b.System = view.Trail
	}
	for _, run := range b.layOut(markHeadings(text)) {
		if err := b.takeRun(run); err != nil {
			return Sheet{}, err
		}
	}
	err := b.raiseDoubts()
	return b.Sheet, err
}

func (b *block) takeRun(r run) error {
	flat := calibre.ReplaceAllString(weaponry.ReplaceAllString(rollFor.ReplaceAllString(plain(r.text), " "), ","), "$1$2")
	pairs := sortOut(b.System, scan(turnLines(b.System, reshape(b.System, strings.ReplaceAll(flat, `"`, "")))))
	b.subject = ""
	for i, at := range settings(b.System, pairs, r.list) {
		if r.list == noStats {
			b.leaveUnread(pairs[i], at)
		} else if err := b.take(pairs[i], at); err != nil {
			return err
		}
	}
	return nil
}

func (b *block) take(p pair, at setting) error {
	if t := identify(b.System, b.subject+" "+p.label); b.subject != "" && paired(b.System, b.subject) && p.label != "" && t.name == b.subject && p.term.rank != core {
		p.term, p.label = t, b.subject+" "+p.label
	} else if p.term.rank == listed || p.term.rank == core || b.knows(b.subject) {
		b.subject = ""
	}
	switch t := p.term; {
	case t.rank == derived:
		b.leaveOut(t)
	case p.figure == "":
		return b.takeLabel(p, at)
	case t.rank == core && (!at.inSentence || minor(t.name) || strings.EqualFold(p.label, t.name) && at.next.term.part != maxOnly):
		return b.takeCore(p)
	case t.rank == listed && !at.inSentence, t.rank == unlisted && at.inList:
		b.takeListed(p, at.list)
	default:
		b.leaveUnread(p, at)
		b.offer(p, at)
	}
	return nil
}

// takeLabel accounts for words with no number: a blank, a score's heading or prose.
func (b *block) takeLabel(p pair, at setting) error {
	words := strings.Fields(p.label)
	switch n, t := opening(b.System, words); {
	case t.rank != core:
		b.skip(p.label)
	case n < len(words) && nothing.MatchString(strings.Join(words[n:], " ")):
		b.remark(view.RemarkBlank, t.name, "")
	case n < len(words):
		b.subject = t.name
		b.skip(p.label)
	case at.next.gap == noGap && at.next.term.rank == core && at.next.term.name != t.name && !minor(t.name):
		return view.Refuse("I cannot tell which number belongs to **%s** in that block. Put each value straight after its name.", p.label)
	default:
		b.subject, b.unread[t.name] = t.name, b.unread[t.name]+" "+p.label
	}
	return nil
}

func (b *block) takeCore(p pair) error {
	name := p.term.name
	if name == move { // Its other rates, as in "8/12 flying", are not kept.
		p.figure, p.beside = figureParts.Split(p.figure, 2)[0], ""
	}
	if b.subject = name; p.figure == "0" && isCharacteristic(name) || name != bonus && strings.ContainsAny(p.figure, "dD") {
		b.skip(p.String()) // A blank, how it is rolled, or what it costs to meet them.
		return nil
	}
	score, err := b.readWritten(p)
	if err == nil {
		if err = b.add(score); err != nil && isCharacteristic(name) { // The text holds two people.
			return err
		}
	}
	if have := b.score(name); err != nil && slices.Contains(vitals(b.System), name) {
		if b.unread[name] += " " + p.String(); have != nil && have.Now != nil {
			b.unread[name], *have = name+" "+have.Figure()+","+b.unread[name], Score{Name: name, Core: true}
		}
	} else if err != nil {
		b.skip(p.String())
	}
	return nil
}

func (b *block) takeListed(p pair, list listKind) {
	if p.term.rank == unlisted && list == languageList {
		p.term = identify(b.System, "Language ("+p.label+")")
	}
	score, err := b.readWritten(p)
	switch {
	case err != nil:
		b.skip(p.String())
		return
	case p.term.rank == unlisted:
		b.remark(view.RemarkUnlisted, score.Name, "")
	case b.System == view.Trail:
		b.subject = score.Name
	}
	b.addBest(score)
}

// offer lists a pair that was not read: to keep or drop, if it could be a skill.
func (b *block) offer(p pair, at setting) {
	score, err := b.readWritten(p)
	room := len(b.Unlisted) < maxRemarks && utf8.RuneCountInString(score.Name) <= coc.MaxSkillName
	again := slices.ContainsFunc(b.Unlisted, func(have Score) bool { return names.Same(have.Name, score.Name) })
	switch {
	case p.term.rank == aside:
		b.remark(view.RemarkNotKept, p.String(), "")
	case err != nil, p.term.rank > listed, !hasLetter(p.label), coreWord.MatchString(p.label), again, !room:
		b.skip(p.String())
	default:
		b.Unlisted = append(b.Unlisted, score)
		if b.System == view.CoC && p.term.rank == unlisted && at.list == noList && looksLikeName(p.label) && !strings.HasSuffix(p.figure, "%") {
			b.doubtName(score, at.amongCore || p.label == strings.ToUpper(p.label))
		}
	}
}

// Answer settles the first of the sheet's doubts by one of its readings, or by
// none if there is no reading with that index.
func (s *Sheet) Answer(reading int) error {
	d := s.Doubts[0]
	if s.Doubts = s.Doubts[1:]; reading >= 0 && reading < len(d.Readings) {
		score := d.Readings[reading]
		score.Max = cmp.Or(s.given(score.Name).Max, score.Max)
		if err := s.add(score); err != nil {
			return err
		}
		s.Doubts = slices.DeleteFunc(s.Doubts, func(other view.SheetDoubt) bool { return other.Text == d.Text })
		s.Unlisted = slices.DeleteFunc(s.Unlisted, func(skill Score) bool { return skill.Name+" "+skill.Figure() == d.Text })
		s.Remarks = slices.DeleteFunc(s.Remarks, func(r view.SheetRemark) bool { return r.What == d.Text })
	}
	s.dropSettled()
	return nil
}

// dropSettled drops the readings of scores that are known by now, and the
// doubts that have none left. A block's edition is judged once all are settled.
func (s *Sheet) dropSettled() {
	if s.Format != view.SheetStatBlock {
		return
	}
	for i, d := range s.Doubts {
		s.Doubts[i].Readings = slices.DeleteFunc(d.Readings, func(score Score) bool { return s.knows(score.Name) })
	}
	if s.Doubts = slices.DeleteFunc(s.Doubts, func(d view.SheetDoubt) bool { return len(d.Readings) == 0 }); len(s.Doubts) == 0 && s.looksSixthEdition() {
		s.convertSixthEdition()
	}
}

// presentValue matches the number that a text gives as the latest.
var presentValue = regexp.MustCompile(`(?i).*(?:(?:/ ?current\D*\d+ ?/|(?:^|[^/])(?:now|current|present)|[>→])\D*(\d+).*|\b(\d+)\W*(?:now|current|left)\W*$)`)

// doubtValue asks which of the numbers in text is a core score, and reports
// whether any could be. The likeliest comes first, and a maximum of 99 last.
func (s *Sheet) doubtValue(name, text string) bool {
	const mostReadings = 4
	var readings []Score
	offer := func(score Score) {
		if checkRange(s.System, score) == nil && len(readings) < mostReadings && !slices.ContainsFunc(readings, func(have Score) bool { return have.Figure() == score.Figure() }) {
			readings = append(readings, score)
		}
	}
	all := numbersIn(shareBracket.ReplaceAllString(text, ""))
	if len(all) > 1 && (s.System == view.Trail || name == hp || name == mp) {
		offer(Score{Name: name, Now: new(slices.Min(all)), Max: new(slices.Max(all)), Core: true})
	}
	latest := numbersIn(presentValue.ReplaceAllString(presentValue.FindString(text), "$1$2"))
	for _, n := range append(slices.DeleteFunc(append(latest, all...), func(n int) bool { return n == coc.MaxSAN }), all...) {
		offer(s.lone(name, n))
	}
	if len(readings) > 0 {
		s.Doubts = slices.Insert(s.Doubts, 0, view.SheetDoubt{Kind: view.DoubtValue, Text: brief(text), Readings: readings})
	}
	return len(readings) > 0
}

// doubtName asks whether an unknown name, such as one in another language, is SAN,
// or any core score if it is written like one. Those that the sheet gives are not offered.
func (s *Sheet) doubtName(unknown Score, likeCore bool) {
	const mostPoints = 40 // HP and MP are seldom higher.
	d := view.SheetDoubt{Kind: view.DoubtName, Text: unknown.Name + " " + unknown.Figure()}
	for _, name := range vitals(s.System) {
		if score := s.lone(name, *unknown.Now); (likeCore || name == san) && checkRange(s.System, score) == nil && (name != hp && name != mp || *score.Now <= mostPoints) {
			d.Readings = append(d.Readings, score)
		}
	}
	s.Doubts = append(s.Doubts, d)
}

// lone returns a core score as one number gives it.
func (s *Sheet) lone(name string, value int) Score {
	score := Score{Name: name, Now: &value, Core: true}
	if s.System == view.Trail {
		score.Max = &value
	}
	return score
}

// notAValue matches what names a score and gives some other number.
var notAValue = regexp.MustCompile(`(?i)\b(?:los[est]\w*|costs?|spen[dt]|insan\w+|threshold|rolls?|checks?)\b`)

// leaveUnread files a number that was not read under the core score that it may
// be: the one named beside it or in the heading above. A bare "Current" may be SAN.
func (b *block) leaveUnread(p pair, at setting) {
	text := p.String()
	if at.next.gap == noGap && at.next.figure == "" {
		text += " " + at.next.label
	}
	name := b.subject
	if _, t := opening(b.System, strings.Fields(p.label)); t.rank == core && at.list != noStats {
		name = t.name
	} else if word := coreWord.FindString(text); word != "" {
		name = identify(b.System, word).name
	} else if !paired(b.System, name) && qualifiers[names.Fold(p.label)] != whole {
		name = san
	}
	if p.figure != "" && !notAValue.MatchString(text) && (at.list != noStats || name == san) {
		b.subject, b.unread[name] = name, b.unread[name]+" "+text
	}
}

// raiseDoubts asks about each core score that is missing while a number that
// may be its own went unread, so that no default takes its place unasked.
func (b *block) raiseDoubts() error {
	for _, name := range slices.Backward(vitals(b.System)) {
		text := b.unread[name]
		switch given := numbersIn(text); {
		case b.knows(name) || text == "" || b.doubtValue(name, text):
		case len(given) == 0:
			b.remark(view.RemarkBlank, name, "")
		case minor(name):
			b.skip(text)
		default:
			return checkRange(b.System, b.lone(name, given[0]))
		}
	}
	b.Scores = slices.DeleteFunc(b.Scores, func(score Score) bool { return score.Figure() == "" })
	if !slices.ContainsFunc(b.Scores, func(score Score) bool { return score.Core && !minor(score.Name) }) && !slices.ContainsFunc(b.Doubts, func(d view.SheetDoubt) bool { return d.Kind == view.DoubtValue }) {
		return view.Refuse("I found no stats in that, so it is blank or no sheet that I know. I read JSON from The Dhole's House, Foundry VTT and `/investigator export`, and English stat blocks.")
	}
	b.dropSettled()
	return nil
}
