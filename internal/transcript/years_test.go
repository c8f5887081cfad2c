package transcript_test

import (
	"database/sql"
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"whisperer/internal/commands"
	"whisperer/internal/rules/view"
	"whisperer/internal/store"
)

var years = flag.Int("years", 0, "how many years of weekly play TestALongCampaign builds")

// playWeeks plays sessions of about 55 actions, for five investigators with full sheets.
func (m *monkey) playWeeks(weeks int) {
	var skills []string
	for i := range 40 {
		skills = append(skills, fmt.Sprintf("Lore (%c%c) %d", 'a'+i/26, 'a'+i%26, 20+i))
	}
	party := []string{"Ada", "Bram", "Cora", "Dora", "Enoch"}
	for i, name := range party {
		if i >= 3 {
			m.must(fmt.Sprintf(`p%d: /investigator create name:%s stats:"POW 70 INT 80 Spot Hidden 50"`, i+1, name))
		}
		m.must(fmt.Sprintf("p%d: /investigator set stats:%q", i+1, strings.Join(skills, ", ")))
	}
	words := func(n int) (text string) {
		for range n {
			text += oneOf(m, strings.Fields("the a cold wet door well stair breathes knocks under behind your mother's voice lamp salt again slowly")...) + " "
		}
		return text
	}
	for range weeks {
		m.must("keeper: /session start")
		m.must("keeper: /time new-day")
		for i, name := range party {
			for range 5 {
				m.must(fmt.Sprintf("p%d: /sanity loss:0/1D3 reason:%q", i+1, words(6)))
			}
			for range 3 {
				m.must(fmt.Sprintf(`p%d: /check skill:"Spot Hidden" reason:%q`, i+1, words(4)))
			}
			m.must(fmt.Sprintf("keeper: /whisper truth investigator:%s text:%q", name, words(25)))
			m.must(fmt.Sprintf(`keeper: /investigator set investigator:%s stats:"SAN 70"`, name))
		}
		m.must("keeper: /session end")
		m.shown, m.played, m.recent = nil, nil, 0
		m.table.Cards = m.table.Cards[max(0, len(m.table.Cards)-300):]
	}
}

// crowd adds a million entries, each with an event, of other campaigns.
func (m *monkey) crowd() {
	db, err := sql.Open("sqlite3", m.path)
	if err != nil {
		m.t.Fatal(err)
	}
	defer db.Close()
	_, err = db.Exec(`
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
			INSERT INTO campaigns (id, guild_id, name, system, table_channel) SELECT 100 + i, 'g', 'x', 'coc', '' FROM n;
		WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)
			INSERT INTO entries (campaign_id, token, at, actor_id, action, dice) SELECT 101 + i / 1000, i, 0, '', '', '' FROM n;
		INSERT INTO events SELECT id, 0, campaign_id, 'table', 1, 'x', CAST('[]' AS BLOB), CAST('{}' AS BLOB) FROM entries WHERE campaign_id > 100;`)
	if err != nil {
		m.t.Fatal(err)
	}
}

// timed logs how long a line takes, and the longest that it kept another write waiting.
func (m *monkey) timed(line string) {
	done, longest := make(chan struct{}), make(chan time.Duration)
	go func() {
		for worst := time.Duration(0); ; {
			began := time.Now()
			_ = m.store.Write(m.t.Context(), func(*store.Tx) error { return nil })
			worst = max(worst, time.Since(began))
			select {
			case <-done:
				longest <- worst
				return
			case <-time.After(5 * time.Millisecond):
			}
		}
	}()
	began := time.Now()
	m.must(line)
	took := time.Since(began)
	close(done)
	m.t.Logf("%-45s %10v; others waited at most %v", line, took.Round(100*time.Microsecond), (<-longest).Round(time.Millisecond))
	if m.result != commands.Done {
		m.fail("it was not done")
	}
}

func TestALongCampaign(t *testing.T) {
	if *years == 0 {
		t.Skip("give -years 10 to run it")
	}
	m := newMonkey(t, view.CoC, 0)
	m.playWeeks(52 * *years)
	reads := func() {
		for _, line := range []string{"p1: /history", `p1: press "First"`, "p1: /history investigator:Bram", "p1: /recap", "p1: /chart", "p1: /chart investigator:Bram"} {
			m.timed(line)
		}
	}
	reads()
	m.crowd()
	t.Log("with a million entries of other campaigns:")
	reads()

	m.timed("keeper: /campaign export")
	file := m.shown[len(m.shown)-1].Message
	if m.files["campaign.gz"] = file.Files[0].Data; strings.Contains(file.Card.Body, "leaves out") {
		t.Error("the export had to leave out the before-images")
	}
	t.Logf("%.60s packs to %d KiB from %d KiB", file.Card.Body, len(file.Files[0].Data)>>10, len(m.export())>>10)
	m.must("channel other")
	m.timed("keeper: /campaign import file:campaign.gz")
	m.must("p1: /forget-me")
	m.timed(`p1: press "Forget me"`)
	m.must("keeper: /campaign delete")
	m.timed(`keeper: press "Delete the campaign"`)
}
