package trail

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"whisperer/internal/rules/names"
	"whisperer/internal/rules/view"
)

// Incident is a kind of horror, and the Stability that a failed test against it costs.
type Incident struct {
	Loss int
	Name string
}

// hasCreature reports whether there is a creature in the incident.
func (i Incident) hasCreature() bool { return strings.Contains(names.Fold(i.Name), "creature") }

// Label spells the incident as ParseLoss reads it.
func (i Incident) Label() string { return strconv.Itoa(i.Loss) + " · " + i.Name }

// Incidents returns the kinds of incident, mildest first and, for each loss, commonest first.
func Incidents() []Incident {
	return []Incident{
		{1, "A fresh corpse"}, {1, "Watching a killing"},
		{2, "Someone tries to hurt you"}, {2, "A bad crash"}, {2, "A feeling that cannot be natural"}, {2, "Watching torture"},
		{3, "Someone tries to kill you"}, {3, "A grisly scene"}, {3, "A creature, far off"},
		{3, "You kill in a fight"}, {3, "An omen that means no harm"},
		{4, "Death on a great scale"}, {4, "A creature, up close"}, {4, "A week locked up alone"},
		{4, "News that someone dear died by violence"},
		{5, "You find someone dear dead"}, {5, "A creature attacks you"}, {5, "Someone dear attacks you"},
		{5, "A killing that cannot have happened"}, {5, "An omen that threatens you"}, {5, "You murder or torture"},
		{6, "You see someone dear killed"}, {6, "An hour under torture"}, {6, "You learn that the meat was human"},
		{7, "You are possessed, and awake for it"}, {7, "You speak with the dead"}, {7, "A giant creature or a horde attacks you"},
		{8, "Someone dear dies horribly as you watch"}, {8, "Someone dear dies by your hand"},
	}
}

// lossPattern matches a folded loss: a number, what a creature adds, and the words around them.
var lossPattern = regexp.MustCompile(`^(?:(?:lose|loss|stability)[: ]*)*(\d{1,9})(?: ?\+ ?(\d{1,9}))?(?: ?(?:points?|pts?|of|stability|loss))*\.?$`)

// ParseLoss reads a Stability loss: "4", "4+2" for a creature that adds to it,
// "lose 6 Stability", or a kind of incident. The name is empty for a bare number.
// It also reports whether there is a creature in it.
func ParseLoss(typed string) (_ Incident, creature bool, _ error) {
	figure, name, _ := strings.Cut(norm.NFKC.String(typed), "·")
	if m := lossPattern.FindStringSubmatch(names.Fold(figure)); m != nil {
		loss, _ := strconv.Atoi(m[1])
		extra, _ := strconv.Atoi(m[2])
		if loss+extra > MaxPoints {
			return Incident{}, false, view.Refuse("A loss can be %d at most. Most are from 1 to 8.", MaxPoints)
		}
		incident := Incident{Loss: loss + extra, Name: strings.TrimSpace(name)}
		return incident, extra > 0 || incident.hasCreature(), nil
	}
	incident, found, err := names.One(typed, Incidents(), func(i Incident) string { return i.Name })
	if !found && err == nil {
		err = view.Refuse("**%s** is not a Stability loss. In Trail of Cthulhu it is one flat number, such as `4`, with no dice; or pick a kind of incident from the list.", typed)
	}
	return incident, incident.hasCreature(), err
}
