package play

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whisperer/internal/chat"
)

func TestParseOptions(t *testing.T) {
	names := []string{"loss", "reason"}
	for typed, want := range map[string]map[string]string{
		``:                                     {},
		`loss:1/1D6 reason:"a: \"b\"\nc"`:      {"loss": "1/1D6", "reason": "a: \"b\"\nc"},
		`reason:O'Connell's well  LOSS: 0 / 1`: {"reason": "O'Connell's well", "loss": "0 / 1"},
		`reason:see https://example.com`:       {"reason": "see https://example.com"},
		`loss:SAN Loss 1/2 reason:`:            {"loss": "SAN Loss 1/2", "reason": ""},
	} {
		got, _, err := parseOptions(typed, names)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v %s", typed, err, diff)
		}
	}
	for typed, want := range map[string]string{
		`1/1D6`: "not name:value", `loss:1 reson:x`: "reson:x is not", `loss:1 loss:2`: "twice", `reason:"open`: "never closed",
	} {
		if _, _, err := parseOptions(typed, names); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want an error that says %q", typed, err, want)
		}
	}
}

func TestScreenDrawsACard(t *testing.T) {
	got := Screen{Width: 24}.Draw(Shown{Audience: Audience{Scope: Only, Seat: "p1"}, Message: &chat.Message{
		Text: "<@p1>",
		Card: &chat.Card{
			Heading: "Ada", Title: `\[x\]`, Body: "**Something** moves \\*under\\* the\x1bfloor", Footer: "Day 1",
			Fields: []chat.Field{{Name: "SAN", Value: "54", Inline: true}},
		},
		Rows: []chat.Row{{Buttons: []chat.Button{{Label: "Next round"}}}},
	}})
	want := `[only p1]
  @p1
  ╭─ Ada
  │ [x]
  │ Something moves *under*
  │ the floor
  │
  │ SAN: 54
  ╰─ Day 1
  [ Next round ]

`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
