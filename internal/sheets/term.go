package sheets

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"whisperer/internal/rules/coc"
	"whisperer/internal/rules/names"
	"whisperer/internal/rules/trail"
	"whisperer/internal/rules/view"
)

// The Call of Cthulhu scores that are neither characteristics nor skills.
const (
	san  = "SAN"
	luck = "Luck"
	hp   = "HP"
	mp   = "MP"
	age  = "Age"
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
	// listed is one of the game's skills or abilities.
	listed
	// core is a characteristic or a vital score.
	core
	// derived is worked out from other scores, and never stored.
	derived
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

var (
	cocTerms = map[string]term{
		"san": {name: san, rank: core}, "sanity": {name: san, rank: core},
		"luck": {name: luck, rank: core}, "lck": {name: luck, rank: core}, "luk": {name: luck, rank: core},
		"hp": {name: hp, rank: core}, "hit points": {name: hp, rank: core}, "hit pts": {name: hp, rank: core}, "hitpoints": {name: hp, rank: core}, "health": {name: hp, rank: core},
		"mp": {name: mp, rank: core}, "magic points": {name: mp, rank: core}, "magic pts": {name: mp, rank: core},
		"age": {name: age, rank: core}, "aged": {name: age, rank: core},
		"db": {name: "DB", rank: derived}, "damage bonus": {name: "DB", rank: derived},
		"mov": {name: "Move", rank: derived}, "move": {name: "Move", rank: derived}, "move rate": {name: "Move", rank: derived}, "movement": {name: "Move", rank: derived},
		"build": {name: "Build", rank: derived}, "idea": {name: "Idea", rank: derived}, "know": {name: "Know", rank: derived},
		"starting san": {name: "starting SAN", rank: derived}, "starting sanity": {name: "starting SAN", rank: derived},
		"starting luck": {name: "starting Luck", rank: derived},
		"stability":     {name: trail.Stability, rank: foreign},
		"automatic":     {name: "Firearms (Handgun)", rank: listed},
		// The 6th edition's names for skills that the 7th kept.
		"sneak": {name: "Stealth", rank: listed}, "natural history": {name: "Natural World", rank: listed},
		"fist/punch": {name: "Fighting (Brawl)", rank: listed},
	}
	trailTerms = map[string]term{
		"stability": {name: trail.Stability, rank: core}, "stab": {name: trail.Stability, rank: core},
		"sanity": {name: trail.Sanity, rank: core}, "san": {name: trail.Sanity, rank: core},
		"health": {name: trail.Health, rank: core}, "hp": {name: trail.Health, rank: core},
		"hit threshold": {name: "Hit Threshold", rank: derived}, "age": {name: age, rank: derived},
	}
	// qualified matches a label that names half of a score, as "max HP" does.
	qualified = regexp.MustCompile(`^(?:(current|cur)|max|maximum) (.+)$|^(.+) (?:(pool|current|now|left|points|pts|score)|rating|max|maximum)$`)
	// otherTongue matches "Language (Other: Hindi)".
	otherTongue = regexp.MustCompile(`(?i)^language ?\(other[:,] ?([^()]+)\)$`)
	// nativeTongue matches "Welsh (Own)".
	nativeTongue = regexp.MustCompile(`(?i)^(\pL[\pL ]*) \((?:own|native)\)$`)
)

// identify returns what a label means in a game.
func identify(system view.System, label string) term {
	label = oneLine(label)
	if utf8.RuneCountInString(label) > coc.MaxSkillName {
		return term{name: label}
	}
	if m := bracketed.FindStringSubmatch(label); m != nil {
		if t := lookUp(system, m[1]); t.rank >= core && t == lookUp(system, m[2]) {
			return t // "Sanity (SAN)"
		}
	}
	t := lookUp(system, label)
	m := qualified.FindStringSubmatch(names.Fold(label))
	if t.rank != unlisted || m == nil {
		return t
	}
	bare := lookUp(system, m[2]+m[3])
	if bare.rank == unlisted || system == view.CoC && bare.rank == listed {
		return t
	}
	bare.part = maxOnly
	if m[1]+m[4] != "" {
		bare.part = nowOnly
	}
	return bare
}

func lookUp(system view.System, label string) term {
	terms, canonical, characteristic := cocTerms, cocSkill, core
	if system == view.Trail {
		terms, canonical, characteristic = trailTerms, trail.Canonical, foreign
	}
	if t, ok := terms[names.Fold(label)]; ok {
		return t
	}
	if c, ok := coc.CharacteristicNamed(label); ok {
		return term{name: string(c), rank: characteristic}
	}
	if name, ok := canonical(label); ok {
		return term{name: name, rank: listed}
	}
	return term{name: label}
}

func cocSkill(label string) (name string, known bool) {
	label = otherTongue.ReplaceAllString(label, "Language ($1)")
	if name, known = coc.CanonicalSkill(label); !known && nativeTongue.MatchString(label) {
		return coc.CanonicalSkill("Language (" + label + ")")
	}
	return name, known
}

// continues reports whether the words above are the start of the label: if the
// two make a name that the game has or, where that is likely, one that it has not.
func (p pair) continues(system view.System, likely bool) bool {
	return identify(system, p.above+" "+p.label).rank > unlisted || likely && identify(system, p.label).rank == unlisted
}

// cut splits a label that runs two together, such as "Listen Spot Hidden" or
// "SAN varies HP", before the longest ending that can stand alone.
func cut(system view.System, label string) (head, tail string, found bool) {
	words := strings.Fields(label)
	for i := max(1, len(words)-longestName); i < len(words); i++ {
		head, tail = strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		last := identify(system, tail)
		if last.rank == unlisted || words[i] == "-" {
			continue
		}
		// "Size" may end a name or a sentence, but "SIZ" and "Stability" do not.
		unmistakable := last.rank >= core && last.name != age && strings.EqualFold(tail, last.name)
		afterAName := identify(system, head).rank > unlisted || shouted(system, words[0]) > unlisted
		afterProse := head == strings.ToLower(head) && tail != strings.ToLower(tail)
		if unmistakable || afterAName || afterProse {
			return head, tail, true
		}
	}
	return "", "", false
}

// shouted returns the rank of a word such as SAN, and unlisted for any other.
func shouted(system view.System, word string) rank {
	if word != strings.ToUpper(word) {
		return unlisted
	}
	return identify(system, word).rank
}

// otherGame refuses something that belongs to the game not being played.
func otherGame(what string, playing view.System) error {
	if playing == view.Trail {
		return view.Refuse("**%s** belongs to Call of Cthulhu, and this campaign plays Trail of Cthulhu. Its stats look like `Stability 8, Sanity 7, Health 9`.", brief(what))
	}
	return view.Refuse("**%s** belongs to Trail of Cthulhu, and this campaign plays Call of Cthulhu. Its stats look like `POW 60 INT 70 Spot Hidden 55`.", brief(what))
}
