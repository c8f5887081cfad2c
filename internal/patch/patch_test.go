package patch_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"whisperer/internal/patch"
)

func hasOwner(value string) bool { return strings.HasPrefix(value, `{"owner":`) }

func TestAPatchHoldsOnlyWhatDiffers(t *testing.T) {
	for _, c := range []struct{ name, older, newer, want string }{
		{"nothing", `{"a":1,"b":[2]}`, `{"a":1,"b":[2]}`, `[]`},
		{"a member", `{"a":1,"b":2,"c":3}`, `{"a":1,"b":5,"c":3}`, `[1,-1,{"put":{"b":2}}]`},
		{"a member gained", `{"a":1,"c":3}`, `{"a":1,"b":2,"c":3}`, `[1,-1]`},
		{"a member lost", `{"a":1,"b":2}`, `{}`, `[{"put":{"a":1,"b":2}}]`},
		{"part of an item", `[{"a":1},{"a":2,"b":3}]`, `[{"a":1},{"a":2,"b":4}]`, `[1,[1,-1,{"put":{"b":3}}]]`},
		{"one change to several", `[{"a":1},{"a":1,"b":2}]`, `[{"a":2},{"a":2,"b":2}]`, `[[-1,{"put":{"a":1}}],0]`},
		{"the oldest of the latest few", `["a","b","c"]`, `["b","c","d"]`, `[{"put":["a"]},2,-1]`},
		{"a value's type", `{"a":[1]}`, `{"a":{"b":1}}`, `[-1,{"put":{"a":[1]}}]`},
		{"a value that is kept whole", `{"a":{"owner":1,"b":2}}`, `{"a":{"owner":1,"b":3}}`, `[-1,{"put":{"a":{"owner":1,"b":2}}}]`},
		{"a document that is kept whole", `{"owner":1}`, `{"owner":2}`, ``},
		{"a number", `1`, `2`, ``},
		{"no document", `{"a":1}`, ``, ``},
	} {
		got := patch.Diff([]byte(c.older), []byte(c.newer), hasOwner)
		if string(got) != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
		if older, err := patch.Apply(got, []byte(c.newer)); got != nil && (err != nil || string(older) != c.older) {
			t.Errorf("%s: got back %s and %v", c.name, older, err)
		}
	}
}

func TestAPatchThatDoesNotFitIsRefused(t *testing.T) {
	for _, p := range []string{``, `{}`, `[3]`, `[-3]`, `[0]`, `[1.5]`, `["a"]`, `[[]]`, `[2,[]]`, `[{"put":[1]}]`, `[{"set":{}}]`, `[-9223372036854775808]`} {
		if older, err := patch.Apply([]byte(p), []byte(`{"a":1,"b":2}`)); !errors.Is(err, patch.ErrMismatch) {
			t.Errorf("%s gave %s and %v", p, older, err)
		}
	}
}

// randomValue draws on so few keys and values that two documents have much in common.
func randomValue(chance *rand.Rand, depth int) string {
	if depth == 0 || depth < 3 && chance.IntN(3) == 0 {
		return []string{`1`, `-2.5`, `null`, `true`, `""`, `"a\"],"`, `"é\\"`}[chance.IntN(7)]
	}
	var parts []string
	list := chance.IntN(2) == 0
	for _, key := range chance.Perm(5)[:chance.IntN(5)] {
		value := randomValue(chance, depth-1)
		if !list {
			value = fmt.Sprintf("%q:%s", []string{"owner", "put", "", `a":`, "b"}[key], value)
		}
		parts = append(parts, value)
	}
	if list {
		return "[" + strings.Join(parts, ",") + "]"
	}
	return "{" + strings.Join(parts, ",") + "}"
}

func TestEveryPatchLeadsBackExactly(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		older, newer := "["+randomValue(chance, 3)+"]", "["+randomValue(chance, 3)+"]"
		p := patch.Diff([]byte(older), []byte(newer), hasOwner)
		if got, err := patch.Apply(p, []byte(newer)); err != nil || string(got) != older || !json.Valid(p) {
			t.Fatalf("from %s by %s: got %s and %v, want %s", newer, p, got, err, older)
		}
	}
}

func TestAPatchCannotMultiplyItself(t *testing.T) {
	p := `[[{"put":["` + strings.Repeat("a", 200_000) + `"]}]` + strings.Repeat(",0", 999) + `]`
	if older, err := patch.Apply([]byte(p), []byte(`[[]`+strings.Repeat(`,[]`, 999)+`]`)); !errors.Is(err, patch.ErrMismatch) {
		t.Errorf("it gave %d bytes and %v", len(older), err)
	}
}
