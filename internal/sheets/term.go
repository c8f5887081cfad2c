package sheets

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// The Call of Cthulhu scores that are neither characteristics nor skills.
const (
	san, luck, hp, mp       = "SAN", "Luck", "HP", "MP"
	age, move, build, bonus = "Age", "Move", "Build", "DB"
)

// longestName is the most words in a name that either game has.
const longestName = 4

// A term is what a label means in a game.
type term struct {
	name string
	rank rank
	part part
}

type rank int

const (
	// unlisted is a name that the game does not have, such as a home-made skill.
	unlisted rank = iota
	// listed is one of the game's skills or abilities, or a speciality of one.
	listed
	// core is a characteristic, a vital score or a figure such as Move.
	core
	// derived is worked out from other scores, and never stored.
	derived
	// aside is a word of the printed sheet, such as Cash, that names no score here.
	aside
	// foreign is a core score of the other game.
	foreign
)

// part says which of a score's two numbers a label names.
type part int

const (
	whole part = iota
	nowOnly
	maxOnly
)

// The core scores by their folded names, and the words that go with any of them.
var (
	cocCore = map[string]string{
		"san": san, "sanity": san, "luck": luck, "lck": luck, "luk": luck, "age": age, "aged": age,
		"hp": hp, "hit points": hp, "hit pts": hp, "hitpoints": hp, "health": hp, "mp": mp, "magic points": mp, "magic pts": mp, "magicpoints": mp,
		"db": bonus, "damage bonus": bonus, "dmg bonus": bonus, "build": build, "mov": move, "move": move, "movement": move,
	}
	trailCore = map[string]string{
		"stability": trail.Stability, "stab": trail.Stability, "sanity": trail.Sanity, "san": trail.Sanity, "health": trail.Health, "hp": trail.Health,
	}
	derivedScores = map[view.System]map[string]string{view.CoC: {"idea": "Idea", "know": "Know"}, view.Trail: {"hit threshold": "Hit Threshold", "age": age}}
	qualifiers    = map[string]part{
		"current": nowOnly, "cur": nowOnly, "present": nowOnly, "now": nowOnly, "left": nowOnly, "remaining": nowOnly, "pool": nowOnly,
		"max": maxOnly, "maximum": maxOnly, "rating": maxOnly,
		"average": whole, "avg": whole, "points": whole, "pts": whole, "score": whole, "value": whole, "rate": whole,
	}
	// twoScores matches a folded label such as "SAN HP", in which a number is missing.
	twoScores = regexp.MustCompile(`(?:\b(?:san|sanity|stability|luck|hp|mp|hit|magic|build|damage)\b.*){2}`)
	// sheetWords matches a folded label that is made only of a sheet's own words.
	sheetWords = headed(`(?:(?:san|sanity|stability|luck|hp|mp|hit|magic point|point|pt|start|starting|initial|original|current|now|max|maximum|min|total|pool|rating|value|score|` +
		`base|regular|hard|extreme|half|fifth|lost|loss|losses|today|daily|day|limit|threshold|insane|insanity|temp|temporary|indef|indefinite|bout|round|hour|condition|erosion|` +
		`major|wound|dying|unconscious|armou?r|damage|attack|per|ammo|range|malfunction|alertness|modifier|bonus|penalty|cash|money|asset|spending|level|income|wealth|dollar|pound|gear|item|session|` +
		`name|player|occupation|sex|gender|height|weight|born|birthplace|residence|era|year|date|page|note|backstory|phobia|mania|spell|tome|talent|archetype|pillar|source|` +
		`skill|characteristic|tick|experience|xp|personal|interest|build|spent|unspent|used|of|at|on hand)s?(?:[ /]|$))+`)
)

// identify returns what a label means in a game.
func identify(system view.System, label string) term {
	if label = names.OneLine(label); utf8.RuneCountInString(label) > coc.MaxSkillName {
		return term{name: label}
	}
	t, words := lookUp(system, label), strings.Fields(names.Fold(label))
	if m := bracketed.FindStringSubmatch(label); m != nil && t.rank != listed {
		// "Sanity (SAN)", or a Trail ability's speciality.
		if outer := lookUp(system, m[1]); outer.rank == core && outer == lookUp(system, m[2]) {
			return outer
		} else if _, half := qualifiers[names.Fold(m[2])]; system == view.Trail && outer.rank == listed && !half {
			return term{name: outer.name + " (" + m[2] + ")", rank: listed}
		}
	}
	for _, at := range []int{len(words) - 1, 0} {
		if t.rank != unlisted && t.rank != aside || len(words) < 2 || len(words) > longestName {
			break
		}
		if half, ok := qualifiers[words[at]]; ok {
			bare := identify(system, strings.Join(slices.Delete(slices.Clone(words), at, at+1), " "))
			if bare.part = max(bare.part, half); bare.rank == core || bare.rank == listed && (system == view.Trail || half == whole) {
				return bare
			}
		}
	}
	return t
}

func lookUp(system view.System, label string) term {
	folded, cores, canonical, ofCoC := names.Fold(label), cocCore, coc.CanonicalSkill, core
	if system == view.Trail {
		cores, canonical, ofCoC = trailCore, trail.Canonical, foreign
	}
	characteristic, isOne := coc.CharacteristicNamed(label)
	switch name, known := canonical(label); {
	case cores[folded] != "":
		return term{name: cores[folded], rank: core}
	case derivedScores[system][folded] != "":
		return term{name: derivedScores[system][folded], rank: derived}
	case isOne:
		return term{name: string(characteristic), rank: ofCoC}
	case folded == "stability":
		return term{name: trail.Stability, rank: foreign}
	case known && (strings.Contains(label, "(") || !isProse(label)): // "Pilot in the war" is no speciality.
		return term{name: name, rank: listed}
	case sheetWords.MatchString(folded) && !twoScores.MatchString(folded), system == view.Trail && folded == "drive":
		return term{name: label, rank: aside}
	}
	return term{name: label}
}

// vitals lists the core scores that are worth a question.
func vitals(system view.System) []string {
	if system == view.Trail {
		return []string{trail.Stability, trail.Sanity, trail.Health}
	}
	return strings.Fields("SAN HP MP Luck STR CON SIZ DEX APP INT POW EDU")
}

// paired reports whether a score has a maximum or a rating as well as a value.
func paired(system view.System, name string) bool {
	return system == view.Trail || slices.Contains([]string{hp, mp, san, luck}, name)
}

// minor reports whether play can do without a core score.
func minor(name string) bool { return slices.Contains([]string{age, luck, move, build, bonus}, name) }

func isCharacteristic(name string) bool {
	return slices.Contains(coc.Characteristics(), coc.Characteristic(name))
}

func headed(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

var (
	// sentenceWord matches a word or a mark that sentences have and names do not.
	sentenceWord = regexp.MustCompile(`(?i)(?:^| )(?:i|you|he|she|it|we|they|me|him|her|his|its|my|our|their|them|this|that|who|which|an?|` +
		`is|are|was|were|be|been|has|have|had|does|did|got|may|can|will|would|must|not|no|at|in|on|to|for|from|with|by|per|as|or|but|if|when|` +
		`since|until|after|before|about|over|under|than|then|only|always|never|especially|even|every|each|number)(?:['’]\w+)?(?: |$)|` +
		`^(?:of|and|the) | (?:of|and|the)$|[\pS\pC!%{}@]`)
	brackets  = regexp.MustCompile(` ?\(.*\)`)
	titleCase = regexp.MustCompile(`^(?:(?:[^\p{Ll} ]\S*|of|and|the)(?: |$)){1,5}$`)
	// twoWords matches one word or two, and verbFirst those of "owns cats" and "lost fingers".
	twoWords  = regexp.MustCompile(`^\S+(?: \S+)?$`)
	verbFirst = regexp.MustCompile(`(?i)^(?:\pL+(?:[^cs]s|[^e]ed)|lost|spent|saw|took|paid|won|met|born) `)
	capital   = regexp.MustCompile(`^\p{Lu}`)
	// coreWord matches the names of core scores that are no everyday words.
	coreWord = regexp.MustCompile(`\b(?:(?i:str|siz|dex|int|pow|edu|san|hp|mp|sanity|stability|hit points|magic points)|CON|APP)\b|(?i:^luck\b)`)
)

// isProse reports whether words are part of a sentence.
func isProse(words string) bool {
	return sentenceWord.MatchString(brackets.ReplaceAllString(words, ""))
}

// looksLikeName reports whether a label that the game does not list could be the name of a skill.
func looksLikeName(label string) bool {
	words := brackets.ReplaceAllString(label, "")
	return hasLetter(words) && !strings.HasPrefix(label, "(") && !isProse(label) &&
		(titleCase.MatchString(words) || twoWords.MatchString(words) && !verbFirst.MatchString(words))
}

// isOwnName is looksLikeName for a label that holds no core score, as "SAN now"
// does, and is not two skills with a number missing, as "Listen Spot Hidden" is.
func isOwnName(system view.System, label string) bool {
	words := strings.Fields(label)
	n, first := opening(system, words)
	return looksLikeName(label) && !coreWord.MatchString(label) && (first.rank != listed || identify(system, strings.Join(words[n:], " ")).rank != listed)
}

// A setting is what surrounds a pair in a stat block, which tells a score from
// a number in a sentence.
type setting struct {
	list listKind
	next pair
	// inSentence says that words run on from its figure, as in "Drive 40 miles".
	inSentence bool
	// inList says that it has a name like a skill's, and stands cleanly among skills.
	inList bool
	// amongCore says that its line has a core score.
	amongCore bool
}

// settings returns the setting of each pair under one heading. A list of skills
// starts at its heading or at a skill of the game's, and prose, a core score or
// a blank line ends it. Hard and extreme values mark a skill anywhere.
func settings(system view.System, pairs []pair, list listKind) []setting {
	type contents struct{ prose, skill, core bool }
	lines, percentages := map[int]contents{}, false
	for _, p := range pairs {
		line, r := lines[p.line], p.term.rank
		lines[p.line] = contents{line.prose || p.isWords(), line.skill || r == listed, line.core || r == core}
		percentages = percentages || r == listed && strings.HasSuffix(p.figure, "%")
	}
	all, listing := make([]setting, len(pairs)), list != noList
	for i, p := range pairs {
		line, percent := lines[p.line], strings.HasSuffix(p.figure, "%")
		at := setting{list: list, next: pair{gap: stopGap}, amongCore: line.core}
		if i+1 < len(pairs) {
			at.next = pairs[i+1]
		}
		afterBlankLine := i > 0 && p.gap == stopGap && p.line > pairs[i-1].line+1
		listing = !line.prose && (line.skill || listing && !afterBlankLine && (system == view.Trail || !line.core))
		at.inSentence = at.next.runsOn() && !percent && p.beside == ""
		alike := percent || !percentages && (list != noList || line.skill)
		at.inList = p.term.rank == unlisted && (listing && alike || shareBracket.MatchString(p.beside)) && isOwnName(system, p.label)
		all[i] = at
	}
	return all
}

// isWords reports whether a pair is neither a score nor written like one.
func (p pair) isWords() bool {
	return p.term.rank == unlisted && (p.figure == "" || !looksLikeName(p.label))
}

// runsOn reports whether a pair continues a sentence from the figure before it.
func (p pair) runsOn() bool {
	unit := p.figure == "" && p.term.rank == aside && qualifiers[p.label] != nowOnly
	return p.gap == noGap && (p.isWords() || unit) && hasLetter(p.label) && !capital.MatchString(p.label)
}
