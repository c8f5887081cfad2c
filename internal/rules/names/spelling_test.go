package names_test

import (
	"testing"

	"whisperer/internal/rules/names"
)

func TestNear(t *testing.T) {
	for typed, want := range map[string]bool{"listen": true, "Lisen": true, "Lsiten": true, "Listens": true, "Lister": true, "Lister's": false, "Lit": false} {
		if got := names.Near(typed, "Listen"); got != want {
			t.Errorf("Near(%q) = %v", typed, got)
		}
	}
}
