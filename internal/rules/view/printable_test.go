package view_test

import (
	"testing"

	"whisperer/internal/rules/view"
)

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[1;31mAda\x1b[0m":          "Ada",
		"\x1b]0;title\aAda\x00\u202e":   "Ada",
		"Ada\tLane\r\n[10m]":            "Ada\tLane\r\n[10m]",
		`"\u001b[31mAda\u0007\u00e9\n"`: `"Ada\u00e9\n"`,
		`"C:\\u0007"`:                   `"C:\\u0007"`,
	} {
		if got := view.Printable(text); got != want {
			t.Errorf("Printable(%q) = %q, want %q", text, got, want)
		}
	}
}
