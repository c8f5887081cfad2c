package mind_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whisperer/internal/rules/mind"
	"whisperer/internal/rules/view"
)

func named(t *testing.T, kind view.AfflictionKind, name string) mind.Affliction {
	t.Helper()
	a, err := mind.Deck{}.Named(kind, name)
	must(t, err)
	return a
}

func hidden(a mind.Affliction) mind.Affliction {
	a.Hidden = true
	return a
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if !errors.As(err, &view.Refusal{}) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a refusal that says %q", err, cause)
	}
}

func TestThePlayersCopyHoldsNoSecret(t *testing.T) {
	var plain, haunted mind.Mind
	must(t, haunted.Afflict(hidden(named(t, view.Phobia, "Musophobia"))))
	must(t, haunted.Afflict(hidden(named(t, view.Mania, "lying"))))
	for _, m := range []*mind.Mind{&plain, &haunted} {
		must(t, m.Afflict(named(t, view.Phobia, "the dark")))
		must(t, m.Afflict(named(t, view.Phobia, "Rats (musophobia)")))
	}
	haunted.Meet(mind.Scene{Present: []string{"darkness"}})
	for token := range view.Token(2 * mind.MaxWhispers) {
		plain.Hear(mind.Whisper{Token: token, Text: "A knock.", Real: true})
		haunted.Hear(mind.Whisper{Token: token, Text: "A knock.", Real: token%3 == 0})
	}
	if diff := cmp.Diff(plain.ForPlayer(), haunted.ForPlayer()); diff != "" {
		t.Error(diff)
	}
	if len(haunted.Afflictions) != 3 || !plain.Whispers[0].Real {
		t.Error("making the copy changed the original")
	}
}

func TestHiddenAfflictionsTakeNoRoomFromOpenOnes(t *testing.T) {
	var m mind.Mind
	for i := range mind.MaxAfflictions {
		must(t, m.Afflict(hidden(named(t, view.Phobia, fmt.Sprint("secret ", i)))))
		must(t, m.Afflict(named(t, view.Phobia, fmt.Sprint("open ", i))))
	}
	wantRefusal(t, m.Afflict(named(t, view.Phobia, "one more")), "12 phobias and manias at most")
}

func TestAnAfflictionIsOneUnderEitherName(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Rats (musophobia)", "MUSOPHOBIA", true},
		{"Rats (musophobia)", "fear of rats", true},
		{"Claustrophobia (confined spaces)", "Confined spaces (claustrophobia)", true},
		{"Dogs (large)", "Cats (large)", false},
		{"Dogs (large)", "Dogs (small)", false},
		{"Rats (musophobia)", "pirates", false},
	} {
		m := mind.Mind{Afflictions: []mind.Affliction{named(t, view.Phobia, c.a)}}
		if got := m.Has(named(t, view.Phobia, c.b)); got != c.same {
			t.Errorf("%q is %q: got %v", c.a, c.b, got)
		}
	}
}

func TestWhispersMakeRoomByDroppingTheResolvedFirst(t *testing.T) {
	var m mind.Mind
	for token := range view.Token(mind.MaxWhispers) {
		m.Hear(mind.Whisper{Token: token})
	}
	m.Whisper(5).Outcome = mind.CheckFailed
	m.Hear(mind.Whisper{Token: 100})
	if m.Whisper(5) != nil || m.Whisper(0) == nil {
		t.Error("the resolved whisper did not go first")
	}
	m.Hear(mind.Whisper{Token: 101, Outcome: mind.CheckPassed})
	if m.Whisper(0) != nil || len(m.Whispers) != mind.MaxWhispers {
		t.Error("the oldest whisper did not go next")
	}
	if got := m.LatestUnresolved().Token; got != 100 {
		t.Errorf("the latest unresolved is %d, want 100", got)
	}
}

func TestADelusionStaysOpenUntilSeenThrough(t *testing.T) {
	m := mind.Mind{Whispers: []mind.Whisper{
		{Token: 1}, {Token: 2, Real: true}, {Token: 3, Outcome: mind.CheckFailed}, {Token: 4, Outcome: mind.CheckPassed},
	}}
	if diff := cmp.Diff([]mind.Whisper{m.Whispers[0], m.Whispers[2]}, m.OpenDelusions()); diff != "" {
		t.Error(diff)
	}
}

func TestCorruptionKeepsTheOriginal(t *testing.T) {
	var m mind.Mind
	sister := mind.Entry{Category: view.BackstoryPeople, Text: "My sister Edith"}
	must(t, m.Remember(sister))
	e := m.Entry(sister.ID())
	must(t, e.Corrupt("Edith is a copy"))
	must(t, e.Corrupt("Edith never was"))
	must(t, m.Remember(sister))
	want := []mind.Entry{{Category: view.BackstoryPeople, Text: "Edith never was", Original: "My sister Edith"}}
	if diff := cmp.Diff(want, m.Backstory); diff != "" {
		t.Error(diff)
	}
	must(t, e.Corrupt("My sister Edith"))
	if *e != sister {
		t.Errorf("writing the original again gave %+v", *e)
	}
}

func TestWhatTheTableMayHearOfABackstory(t *testing.T) {
	people, open := view.BackstoryPeople, new(false)
	for name, c := range map[string]struct {
		entries []mind.Entry
		want    string
	}{
		"the first":          {[]mind.Entry{{Category: people, Text: "Edith", Secret: open}, {Category: people, Text: "Tom", Secret: open}}, "Edith"},
		"the key connection": {[]mind.Entry{{Category: people, Text: "Edith", Secret: open}, {Category: people, Text: "Tom", Secret: open, Key: true}}, "Tom"},
		"no corruption":      {[]mind.Entry{{Category: people, Text: "A copy", Original: "Edith", Secret: open}}, "Edith"},
		"no secret":          {[]mind.Entry{{Category: people, Text: "Edith", Secret: new(true), Key: true}}, ""},
		"no other kind":      {[]mind.Entry{{Category: view.BackstoryPhobias, Text: "Rats", Secret: open}}, ""},
		"none unless told":   {[]mind.Entry{{Category: people, Text: "Edith"}}, ""},
	} {
		if got := (mind.Mind{Backstory: c.entries}).Foremost(people, mind.Entry.Open); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestBackstoryLimits(t *testing.T) {
	var m mind.Mind
	entry := func(text string) mind.Entry { return mind.Entry{Category: view.BackstoryTraits, Text: text, Key: true} }
	wantRefusal(t, m.Remember(entry(" \u200b ")), "blank")
	wantRefusal(t, m.Remember(entry(strings.Repeat("é", mind.MaxEntryText+1))), "1001 characters")
	for i := range mind.MaxEntries {
		must(t, m.Remember(entry(fmt.Sprint("trait ", i))))
	}
	wantRefusal(t, m.Remember(entry("one more")), "40 entries at most")
	if got := m.KeyConnection().Text; got != "trait 39" {
		t.Errorf("the key connection is %q, want the last named", got)
	}
}
