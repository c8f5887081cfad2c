package game

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// forgottenName stands for an investigator whose player has been forgotten.
const forgottenName = `"A forgotten investigator"`

// maxDepth is far deeper than any view or document nests.
const maxDepth = 32

// playerKey comes before a user's id wherever stored JSON has one. Users' text
// cannot imitate it, since the quotes in a string are escaped.
const playerKey = `"player":`

// contestKey holds the one list that is read by position, and so keeps its items.
const contestKey = "sides"

// redactor takes one user out of stored JSON of any kind. It leaves all else byte
// for byte, so that a document does not seem to have changed when it is next loaded.
type redactor struct{ id, mention []byte }

func redactorFor(user string) redactor {
	id, _ := json.Marshal(user) // A string always can be.
	return redactor{id: id, mention: append([]byte(playerKey), id...)}
}

// isRedactedWhole reports whether redacting a user could add or remove the parts of an
// object or a list. A patch must not count on those.
func isRedactedWhole(value string) bool {
	return strings.Contains(value, playerKey) && (value[0] == '[' || gjson.Get(value, "player").Exists())
}

// about reports whether a value is the user's: a Who of theirs, a view or a row
// whose subject they are, or an event that holds such a view.
func (r redactor) about(value []byte) bool { return r.aboutWithin(value, 3) }

func (r redactor) aboutWithin(value []byte, levels int) bool {
	if levels == 0 || !bytes.Contains(value, r.mention) {
		return false
	}
	for _, p := range partsOf(value) {
		if r.namesUser(p) || (p.key == "who" || p.key == "body") && r.aboutWithin(p.value, levels-1) {
			return true
		}
	}
	return false
}

func (r redactor) namesUser(p part) bool { return p.key == "player" && bytes.Equal(p.value, r.id) }

// redact drops whatever is about the user from every list, and blanks their id and
// their investigators' names elsewhere.
func (r redactor) redact(value []byte) []byte { return r.redactPart(part{value: value}, maxDepth) }

// redactNote is redact, but returns nil for a note that is about the user.
func (r redactor) redactNote(body []byte) []byte {
	if r.about(body) {
		return nil
	}
	return r.redact(body)
}

func (r redactor) redactPart(whole part, levels int) []byte {
	value := whole.value
	if !bytes.Contains(value, r.mention) {
		return value
	}
	parts := partsOf(value)
	if levels == 0 || len(parts) == 0 {
		return []byte("null")
	}
	list, theirs := value[0] == '[', r.aboutWithin(value, 1)
	var kept [][]byte
	for _, p := range parts {
		switch {
		case list && whole.key != contestKey && r.about(p.value), r.namesUser(p):
			continue
		case theirs && p.key == "name":
			p.value = []byte(forgottenName)
		}
		if p.value = r.redactPart(p, levels-1); !list {
			key, _ := json.Marshal(p.key)
			p.value = bytes.Join([][]byte{key, p.value}, []byte(":"))
		}
		kept = append(kept, p.value)
	}
	return bytes.Join([][]byte{value[:1], bytes.Join(kept, []byte(",")), value[len(value)-1:]}, nil)
}

// part is a member of an object, or an item of a list.
type part struct {
	key   string
	value []byte
}

// partsOf takes compact JSON apart by one level, in order.
func partsOf(value []byte) (parts []part) {
	if whole := gjson.ParseBytes(value); whole.IsObject() || whole.IsArray() {
		for key, item := range whole.ForEach {
			parts = append(parts, part{key: key.Str, value: []byte(item.Raw)})
		}
	}
	return parts
}
