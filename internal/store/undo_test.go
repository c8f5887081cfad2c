package store_test

import (
	"bytes"
	"strconv"
	"testing"

	"whisperer/internal/store"
)

func TestOnlyACampaignsNewestRedosAreKept(t *testing.T) {
	const keep = 3
	inTwoCampaigns(t, func(tx *store.Tx) {
		done(tx.AddRedo(2, 1, []byte("Dunwich"), keep))
		for _, token := range []int{2, 1, 3, 4, 4} {
			done(tx.AddRedo(1, int64(token), []byte(strconv.Itoa(token)), keep))
		}
		for _, c := range []struct {
			campaign, token int64
			want            string
		}{{1, 1, ""}, {2, 2, ""}, {1, 2, "2"}, {1, 2, ""}, {1, 3, "3"}, {1, 4, "4"}, {2, 1, "Dunwich"}} {
			if plan := must(tx.Redo(c.campaign, c.token)); string(plan) != c.want || (plan == nil) != (c.want == "") {
				t.Errorf("%+v: took %q", c, plan)
			}
			done(tx.DeleteRedo(c.campaign, c.token))
		}
	})
}

func TestNoRedoOutlastsAForgettingOrItsCampaign(t *testing.T) {
	for name, erase := range map[string]func(*store.Tx) error{
		"forgotten": func(tx *store.Tx) error {
			return tx.ForgetOutsideJournal(store.Person{Campaign: 1, User: "ada", Mention: []byte("ada")}, bytes.Clone, bytes.Clone)
		},
		"detached": func(tx *store.Tx) error { return tx.Detach(1, 0) },
	} {
		inTwoCampaigns(t, func(tx *store.Tx) {
			done(tx.AddRedo(1, 1, []byte("plan"), 1))
			done(tx.AddRedo(2, 1, []byte("plan"), 1))
			done(erase(tx))
			if own, other := must(tx.Redo(1, 1)), must(tx.Redo(2, 1)); own != nil || other == nil {
				t.Errorf("%s: left %q, and %q of another campaign", name, own, other)
			}
		})
	}
}
