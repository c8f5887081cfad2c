package store_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"whisperer/internal/store"
	"whisperer/migrations"
)

// schema1 holds four campaigns as schema 1 kept them. The first began in hall, was last
// played in a thread of it, and also has annex. The second has given up the channel where
// it began. The third was imported, and the fourth has no channel.
var schema1 = []string{
	`INSERT INTO campaigns (id, guild_id, name, system, table_channel) VALUES
		(1, 'g', 'Arkham', 'coc', 'thread'), (2, 'g', 'Dunwich', 'trail', 'mill'),
		(3, 'g', 'Innsmouth', 'coc', 'dock'), (4, 'g', 'Kingsport', 'coc', 'cliff')`,
	`INSERT INTO channels VALUES ('hall', 1), ('annex', 1), ('barn', 2), ('mill', 2), ('dock', 3), ('reef', 3)`,
	`INSERT INTO keepers VALUES (1, 'keeper')`,
	`INSERT INTO investigators VALUES (1, 1, 'Ada', 'ada', 1, 0, x'7b7d'), (1, 2, 'Cy', 'cy', 1, 0, x'7b7d'), (1, 3, 'Ghoul', '', 0, 0, x'7b7d')`,
	`INSERT INTO documents VALUES (1, 'personal/lines/ada', x'5b5d')`,
	`INSERT INTO entries (id, campaign_id, token, at, actor_id, action, dice) VALUES
		(1, 1, 1, 0, 'keeper', '/campaign create', ''), (2, 1, 2, 0, 'ada', '/check', 'd100=5'), (3, 1, 3, 0, 'bram', 'roll-call', ''),
		(4, 1, 4, 0, 'cy', 'bout-next', ''), (5, 1, 5, 0, '', '/safety x', ''), (6, 2, 6, 0, 'keeper', '/campaign create', ''),
		(7, 2, 7, 0, 'dot', 'trail-commit-1', ''), (8, 3, 8, 0, 'keeper', '/campaign import', ''), (9, 3, 9, 0, '', '/check', '')`,
	`INSERT INTO events (entry_id, position, campaign_id, audience, investigator, kind, channel_id, parent_id, marks, body) VALUES
		(1, 0, 1, 'table', 0, 'campaign.created', 'hall', '', NULL, x'31'), (2, 0, 1, 'table', 1, 'coc.check', 'thread', 'hall', x'5b5d', x'32'),
		(2, 1, 1, '@ada', 1, 'coc.hindered', '', '', NULL, x'33'), (3, 0, 1, 'table', 0, 'coc.check', 'annex', '', NULL, x'34'),
		(4, 0, 1, 'table', 2, 'coc.bout-round', 'thread', 'hall', NULL, x'35'), (5, 0, 1, 'table', 0, 'safety.x', 'annex', '', NULL, x'36'),
		(6, 0, 2, 'table', 0, 'campaign.created', 'farm', '', NULL, x'37'), (7, 0, 2, 'table', 0, 'trail.check', 'barn', '', NULL, x'38'),
		(8, 0, 3, 'table', 0, 'campaign.arrived', 'reef', '', NULL, x'39'), (9, 0, 3, 'table', 0, 'coc.check', '', '', NULL, x'30')`,
	`INSERT INTO images VALUES (2, 1, 'investigator/1', x'7b7d')`,
	`INSERT INTO outbox VALUES (1, 1, 2, 0, '#thread', 'send', '', 'coc.check', x'32', 0, 0, 0)`,
	`INSERT INTO inbox VALUES (1, 1, 2, 1, 'ada', 'coc.hindered', x'33', 0, 1)`,
	`INSERT INTO cards VALUES (1, 'bout/2', 1, 'thread', 'message')`,
	`INSERT INTO requests VALUES (9, 0)`,
}

// openSchema1 opens a new database with only the first migration, and fills it.
func openSchema1(t *testing.T, path string) *store.Store {
	t.Helper()
	const first = "00001_schema.sql"
	data, err := migrations.FS.ReadFile(first)
	check(t, err)
	s, err := store.OpenWith(t.Context(), path, fstest.MapFS{first: {Data: data}})
	check(t, err)
	for _, statement := range schema1 {
		check(t, s.Write(t.Context(), func(tx *store.Tx) error { return tx.Exec(statement) }))
	}
	return s
}

func TestSchema1GainsRooms(t *testing.T) {
	path := newPath(t)
	check(t, openSchema1(t, path).Close())
	s := open(t, path)
	for name, c := range map[string]struct {
		query string
		want  []string
	}{
		"the table is where a campaign began, or else where it last played": {
			`SELECT table_channel FROM campaigns ORDER BY id`, []string{"hall", "mill", "reef", ""},
		},
		"no other channel is main": {`SELECT channel_id FROM channels WHERE main ORDER BY 1`, []string{"hall", "mill", "reef"}},
		"threads and other channels are rooms of their own": {
			`SELECT entry_id || ' ' || room FROM events WHERE room != '' ORDER BY 1`, []string{"2 thread", "3 annex", "4 thread", "5 annex", "7 barn"},
		},
		"a command or a roll is a visit, and every player has the main table": {
			`SELECT campaign_id || ' ' || user_id || ':' || room FROM visits ORDER BY 1`,
			[]string{"1 ada:", "1 ada:thread", "1 bram:annex", "1 cy:", "1 keeper:", "2 dot:barn", "2 keeper:", "3 keeper:"},
		},
		"the file is sound": {`PRAGMA integrity_check`, []string{"ok"}},
	} {
		if got := query(t, s, c.query); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAThreadThatACampaignBeganInAndLeftIsARoomOfItsOwn(t *testing.T) {
	path := newPath(t)
	old := openSchema1(t, path)
	check(t, old.Write(t.Context(), func(tx *store.Tx) error {
		return tx.Exec(`UPDATE events SET parent_id = 'mill' WHERE channel_id = 'farm'`)
	}))
	check(t, old.Close())
	if got := query(t, open(t, path), `SELECT room FROM events WHERE channel_id = 'farm'`); !slices.Equal(got, []string{"farm"}) {
		t.Errorf("its cards are in the rooms %q, want the thread's own", got)
	}
}

func TestSchema1LosesNothing(t *testing.T) {
	path := newPath(t)
	old := openSchema1(t, path)
	// These spell out every column of every table, but for one that changes its meaning and one that goes.
	dumps := query(t, old, `SELECT 'SELECT ' || group_concat('quote("' || c.name || '")', ' || '' '' || ') || ' FROM ' || m.name || ' ORDER BY 1'
		FROM sqlite_schema m, pragma_table_info(m.name) c
		WHERE m.type = 'table' AND m.name NOT IN ('goose_db_version', 'sqlite_sequence') AND c.name NOT IN ('table_channel', 'due_at') GROUP BY m.name`)
	before := map[string][]string{}
	for _, dump := range dumps {
		before[dump] = query(t, old, dump)
	}
	check(t, old.Close())
	if len(dumps) != 13 {
		t.Fatalf("found %d tables in schema 1, want 13", len(dumps))
	}
	s := open(t, path)
	for dump, want := range before {
		if got := query(t, s, dump); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s\ngives %q, and gave %q", dump, got, want)
		}
	}
}
