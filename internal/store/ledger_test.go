package store

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A read that sorted or scanned would cost more as the years, or the other campaigns, add up.
func TestTheLedgerIsReadInIndexOrder(t *testing.T) {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	err = s.Read(t.Context(), func(tx *Snapshot) error {
		for _, r := range []Reading{{Campaign: 1, Audience: "@1"}, {Campaign: 1, Audience: "@1", Investigator: 2}} {
			inRooms := append(r.args(Span{}), r.rooms())
			for query, args := range map[string][]any{r.history(true): inRooms, r.history(false): inRooms, r.marks(): r.args(Span{})} {
				steps, err := all(tx, func(step *string) []any { return []any{new(int), new(int), new(int), step} }, "EXPLAIN QUERY PLAN "+query, args...)
				if err != nil {
					return err
				}
				// The list of rooms that the reader brings is no table, and may be scanned.
				steps = slices.DeleteFunc(steps, func(step string) bool { return strings.HasPrefix(step, "SCAN json_each") })
				if plan := strings.Join(steps, "\n"); strings.Contains(plan, "SCAN") || strings.Contains(plan, "B-TREE FOR ORDER") || !strings.Contains(plan, "campaign_id=?") {
					t.Errorf("%s\nis planned as\n%s", query, plan)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
