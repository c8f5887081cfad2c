package store_test

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"whisperer/internal/store"
)

// inTwoCampaigns runs fn in a write to a new database that holds campaigns 1 and 2.
// It runs on the writer's goroutine, so it reports with t.Error and never t.Fatal.
func inTwoCampaigns(t *testing.T, fn func(*store.Tx)) {
	t.Helper()
	s := open(t, create(t, "Arkham", "Dunwich"))
	check(t, s.Write(t.Context(), func(tx *store.Tx) error { fn(tx); return nil }))
}

// must unwraps a result inside a write, which turns a panic into its error.
func must[T any](result T, err error) T {
	done(err)
	return result
}

func done(err error) {
	if err != nil {
		panic(err)
	}
}

func TestOnlyMainChannelsAreTheMainTable(t *testing.T) {
	inTwoCampaigns(t, func(tx *store.Tx) {
		done(tx.Link(2, store.Channel{ID: "farm", Main: true}))
		done(tx.Link(2, store.Channel{ID: "forum", Main: true, Forum: true}))
		if err := tx.Link(1, store.Channel{ID: "farm"}); !errors.Is(err, store.ErrConflict) {
			t.Errorf("linking another campaign's channel gave %v", err)
		}
		for _, step := range []struct {
			channel string
			main    bool
			want    string
		}{{"annex", false, ""}, {"hall", true, "hall"}, {"hall", false, ""}, {"annex", true, "annex"}} {
			done(tx.Link(1, store.Channel{ID: step.channel, Main: step.main}))
			if main, channel := must(tx.IsMain(step.channel)), strings.Join(must(tx.MainChannels(1)), " "); main != step.main || channel != step.want {
				t.Errorf("%+v: main is %t, and the main channel %q", step, main, channel)
			}
		}
		done(tx.Unlink("annex"))
		if must(tx.IsMain("annex")) || strings.Join(must(tx.MainChannels(1)), " ") != "" || strings.Join(must(tx.MainChannels(2)), " ") != "farm" {
			t.Error("unlinking did not take just that channel from the main table")
		}
	})
}

func TestVisitsAreKeptOnceUntilTheirUserOrCampaignGoes(t *testing.T) {
	inTwoCampaigns(t, func(tx *store.Tx) {
		wantRooms := func(campaign int64, user string, want ...string) {
			if got := must(tx.RoomsVisited(campaign, user)); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
				t.Errorf("%s has played in %q of campaign %d, want %q", user, got, campaign, want)
			}
		}
		for _, v := range []store.Visit{{User: "bram", Room: "attic"}, {User: "ada", Room: "cellar"}, {User: "ada"}, {User: "ada", Room: "cellar"}} {
			done(tx.AddVisit(1, v))
		}
		done(tx.AddVisit(2, store.Visit{User: "ada", Room: "barn"}))
		wantRooms(1, "ada", store.MainRoom, "cellar")
		wantRooms(1, "cy")
		var all []store.Visit
		for v, err := range tx.EachVisit(1) {
			all = append(all, must(v, err))
		}
		if want := []store.Visit{{User: "ada"}, {User: "ada", Room: "cellar"}, {User: "bram", Room: "attic"}}; !slices.Equal(all, want) {
			t.Errorf("the visits are %v, want %v", all, want)
		}

		done(tx.ForgetOutsideJournal(store.Person{Campaign: 1, User: "ada", Mention: []byte("ada")}, bytes.Clone, bytes.Clone))
		wantRooms(1, "ada")
		wantRooms(1, "bram", "attic")
		done(tx.Detach(1, 0))
		wantRooms(1, "bram")
		wantRooms(2, "ada", "barn")
	})
}

// playRooms gives investigator 1 an entry for each of five events, whose kinds name
// them and whose tokens count from 1.
func playRooms(tx *store.Tx) {
	for i, e := range []store.Event{
		{Kind: "hall", Audience: store.AudienceTable, Place: store.Place{Channel: "hall"}},
		{Kind: "cellar", Audience: store.AudienceTable, Place: store.Place{Channel: "steps", Parent: "cellar", Room: "cellar"}},
		{Kind: "attic", Audience: store.AudienceTable, Place: store.Place{Channel: "attic", Parent: "hall", Room: "attic"}},
		{Kind: "whisper", Audience: "@ada", Place: store.Place{Channel: "attic", Room: "attic"}},
		{Kind: "note", Audience: store.AudienceKeeper, Place: store.Place{Channel: "hall"}},
	} {
		e.Entry = must(tx.AddEntry(store.Entry{Campaign: 1, Token: int64(i + 1)}))
		e.Investigator, e.Body, e.Marks = 1, []byte("{}"), []byte("[]")
		done(tx.AddEvent(1, e))
	}
}

func TestHistoryKeepsToTheReadersRooms(t *testing.T) {
	inTwoCampaigns(t, func(tx *store.Tx) {
		playRooms(tx)
		for _, c := range []struct {
			audience string
			rooms    []string
			want     string
		}{
			{store.AudienceTable, nil, ""},
			{store.AudienceTable, []string{store.MainRoom}, "hall"},
			{store.AudienceTable, []string{"attic"}, "attic"},
			{store.AudienceTable, []string{"steps", "hall", `cellar","attic`}, ""},
			{"@bram", []string{store.MainRoom, "cellar", "attic"}, "hall cellar attic"},
			{"@ada", nil, "whisper"},
			{"@ada", []string{"cellar"}, "cellar whisper"},
			{store.AudienceKeeper, nil, "hall cellar attic whisper note"},
		} {
			for investigator := range 2 {
				var kinds []string
				r := store.Reading{Campaign: 1, Audience: c.audience, Rooms: c.rooms, Investigator: investigator}
				for told, err := range tx.History(r, store.Span{Last: math.MaxInt64}, false) {
					kinds = append(kinds, must(told, err).Kind)
				}
				if got := strings.Join(kinds, " "); got != c.want {
					t.Errorf("%+v reads %q, want %q", r, got, c.want)
				}
			}
		}
	})
}

func TestMarksComeWithTheirRoomsForTheCallerToSift(t *testing.T) {
	inTwoCampaigns(t, func(tx *store.Tx) {
		playRooms(tx)
		var rooms []string
		for told, err := range tx.Marks(store.Reading{Campaign: 1, Audience: "@bram"}, store.Span{Last: math.MaxInt64}) {
			rooms = append(rooms, must(told, err).Place.Room)
		}
		if want := []string{"attic", "cellar", store.MainRoom}; !slices.Equal(rooms, want) {
			t.Errorf("the marks are of %q, want %q", rooms, want)
		}
	})
}

func TestLastPlaceIsOneWhereItsUserHasPlayed(t *testing.T) {
	inTwoCampaigns(t, func(tx *store.Tx) {
		playRooms(tx)
		done(tx.AddVisit(2, store.Visit{User: "ada", Room: "attic"}))
		done(tx.AddVisit(1, store.Visit{User: "bram", Room: "cellar"}))
		for user, want := range map[string]store.Place{"ada": {Channel: "hall"}, "bram": {Channel: "steps", Parent: "cellar", Room: "cellar"}} {
			if got := must(tx.LastPlace(1, 1, user)); got == nil || *got != want {
				t.Errorf("for %s it is %+v, want %+v", user, got, want)
			}
		}
		if got := must(tx.LastPlace(1, 2, "ada")); got != nil {
			t.Errorf("someone with no card was last in %+v", got)
		}
	})
}
