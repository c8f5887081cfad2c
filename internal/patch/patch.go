// Package patch records how to get an older JSON document back from a newer one,
// byte for byte, in space that goes by what differs.
//
// A patch is a stored format. It is a JSON list of steps over the members of an
// object or the items of a list, after which the rest are kept:
//
//	3             keep the next three
//	-2            drop the next two
//	[...]         patch the value of the next one
//	0             patch the next one as the last was patched
//	{"put": X}    add the members or the items of X
package patch

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// ErrMismatch means that a patch was not made from the document that it is applied to.
var ErrMismatch = errors.New("the patch does not fit the document")

// maxDepth is far deeper than any document nests.
const maxDepth = 32

// maxWork bounds the bytes that applying a patch may read, and so those that it makes.
// A forged one could repeat a large step for every item of a long list.
const maxWork = 16 << 20

// part is a member of an object, or an item of a list.
type part struct {
	// key has its quotes and its colon. It is empty for an item.
	key, value string
}

func isContainer(value string) bool { return value != "" && (value[0] == '{' || value[0] == '[') }

func partsOf(container string) []part {
	parts := make([]part, 0, 8)
	gjson.Parse(container).ForEach(func(key, value gjson.Result) bool {
		p := part{value: value.Raw}
		if key.Raw != "" {
			p.key = container[key.Index:value.Index]
		}
		parts = append(parts, p)
		return true
	})
	return parts
}

// appendParts spells parts between the brackets of like.
func appendParts(to []byte, parts []part, like string) []byte {
	to = append(to, like[0])
	for i, p := range parts {
		if i > 0 {
			to = append(to, ',')
		}
		to = append(append(to, p.key...), p.value...)
	}
	return append(to, like[len(like)-1])
}

// Apply returns the older document that a patch leads to from the newer one.
func Apply(patch, newer []byte) ([]byte, error) {
	budget := maxWork
	older, ok := apply(string(patch), string(newer), maxDepth, &budget)
	if !ok {
		return nil, ErrMismatch
	}
	return []byte(older), nil
}

func apply(patch, newer string, depth int, budget *int) (older string, ok bool) {
	if *budget -= len(patch) + len(newer); *budget < 0 || depth == 0 || !strings.HasPrefix(patch, "[") || !isContainer(newer) {
		return "", false
	}
	var kept []part
	var last string
	rest := partsOf(newer)
	for _, step := range partsOf(patch) {
		n, _ := strconv.Atoi(step.value)
		switch put := gjson.Get(step.value, "put").Raw; {
		case n > 0 && n <= len(rest):
			kept, rest = append(kept, rest[:n]...), rest[n:]
		case n < 0 && n >= -len(rest):
			rest = rest[-n:]
		case strings.HasPrefix(put, newer[:1]):
			kept = append(kept, partsOf(put)...)
		case len(rest) > 0:
			if step.value != "0" {
				last = step.value
			}
			if rest[0].value, ok = apply(last, rest[0].value, depth-1, budget); !ok {
				return "", false
			}
			kept, rest = append(kept, rest[0]), rest[1:]
		default:
			return "", false
		}
	}
	return string(appendParts(nil, append(kept, rest...), newer)), true
}
