package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
)

// rig calls a stand-in as a bot would, and keeps the breaches that it reports.
type rig struct {
	*Server
	t        *testing.T
	ada, bob Seat

	reports  sync.Mutex
	breaches string
}

func newRig(t *testing.T, options Options) *rig {
	r := &rig{t: t}
	options.Report = func(breach string) {
		r.reports.Lock()
		defer r.reports.Unlock()
		r.breaches += breach
	}
	r.Server = New(t, options)
	table := r.Guild().Channel()
	r.ada, r.bob = r.User("ada").In(table), r.User("bob").In(table)
	r.call("PUT", "/applications/"+Application+"/commands",
		`[{"name":"ping","description":"d","options":[{"type":3,"name":"text","description":"d"}]}]`)
	return r
}

// call returns Discord's error code, or 0.
func (r *rig) call(method, path, body string) int {
	r.t.Helper()
	req, _ := http.NewRequest(method, r.URL+"/api/v9"+path, strings.NewReader(body))
	req.Header = http.Header{"Authorization": {"Bot " + Token}, "Content-Type": {"application/json"}}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		r.t.Fatal(err)
	}
	defer resp.Body.Close()
	var answer struct{ Code int }
	_ = json.NewDecoder(resp.Body).Decode(&answer)
	return answer.Code
}

func (r *rig) post(body string) int {
	return r.call("POST", "/channels/"+r.ada.Channel.ID+"/messages", body)
}

func (r *rig) answer(x *Interaction, body string) int {
	return r.call("POST", "/interactions/"+x.ID+"/"+x.token()+"/callback", body)
}

func (r *rig) wantBreach(code int, want string) {
	r.t.Helper()
	r.reports.Lock()
	defer r.reports.Unlock()
	if code != 50035 || !strings.Contains(r.breaches, want) {
		r.t.Errorf("code %d and report %.300q, want 50035 and %q", code, r.breaches, want)
	}
}

// times repeats a list item, in which # stands for its position.
func times(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}

func long(n int) string { return strings.Repeat("é", n) }

func TestRefusesBadMessages(t *testing.T) {
	const (
		button = `{"type":2,"style":1,"label":"b","custom_id":"#"}`
		menu   = `{"type":3,"custom_id":"m","options":[{"label":"l","value":"v"}]}`
	)
	row := func(controls string) string { return `{"type":1,"components":[` + controls + `]}` }
	for want, body := range map[string]string{
		"the message is empty":    `{"content":" "}`,
		"content: 2001":           `{"content":"` + long(2001) + `"}`,
		"all embeds: 6002":        `{"embeds":[` + times(2, `{"description":"`+long(3001)+`"}`) + `]}`,
		"field value: 0":          `{"embeds":[{"fields":[{"name":"n","value":""}]}]}`,
		"is not attached":         `{"embeds":[{"image":{"url":"attachment://a.png"}}]}`,
		"rows: 6":                 `{"components":[` + times(6, row(button)) + `]}`,
		"controls in a row: 6":    `{"components":[` + row(times(6, button)) + `]}`,
		`"#" is repeated`:         `{"components":[` + row(button+","+button) + `]}`,
		"a menu shares its row":   `{"components":[` + row(button+","+menu) + `]}`,
		`unknown field "embed"`:   `{"content":"c","embed":{}}`,
		"nonce: 26":               `{"content":"c","nonce":"` + long(26) + `"}`,
		"only a reply can be eph": `{"content":"c","flags":64}`,
	} {
		t.Run(want, func(t *testing.T) {
			r := newRig(t, Options{})
			if r.wantBreach(r.post(body), want); len(r.ada.Messages()) > 0 {
				t.Error("it was shown")
			}
		})
	}
	if code := newRig(t, Options{}).post(`{"content":"` + long(2000) + `"}`); code != 0 {
		t.Errorf("the longest content was refused with %d", code)
	}
}

func TestRefusesBadCommands(t *testing.T) {
	const option = `{"type":3,"name":"o#","description":"d"`
	for want, options := range map[string]string{
		"the name is not allowed":       `{"type":3,"name":"Upper","description":"d"}`,
		"description of /c o: 0":        `{"type":3,"name":"o"}`,
		"after an optional one":         option + `},{"type":3,"name":"r","description":"d","required":true}`,
		"both choices and autocomplete": option + `,"autocomplete":true,"choices":[{"name":"n","value":"v"}]}`,
		"mixes subcommands and options": `{"type":1,"name":"s","description":"d"},` + option + `}`,
		"options of /c: 26":             times(26, option+`}`),
		"outside 0 to 8000":             times(2, option+`,"choices":[`+times(25, `{"name":"`+long(90)+`","value":"`+long(90)+`"}`)+`]}`),
	} {
		t.Run(want, func(t *testing.T) {
			r := newRig(t, Options{})
			r.wantBreach(r.call("PUT", "/applications/"+Application+"/commands", `[{"name":"c","description":"d","options":[`+options+`]}]`), want)
		})
	}
}

func TestChecksAgainstTheOpenAPIFile(t *testing.T) {
	r := newRig(t, Options{})
	if r.spec == nil {
		t.Skip("BOT_TEST_DATA is unset")
	}
	r.wantBreach(r.post(`{"content":"c","allowed_mentions":{"parse":["ghouls"]}}`), "not a MessageCreateRequest")
}

func TestInteractionTakesOneFittingAnswerInTime(t *testing.T) {
	const reply = `{"type":4,"data":{"content":"pong"}}`
	r := newRig(t, Options{Deadline: Patience})
	x := r.ada.Command("/ping").Start()
	r.wantBreach(r.answer(x, `{"type":6}`), "callback 6 cannot answer")
	if first, second := r.answer(x, reply), r.answer(x, reply); first != 0 || second != 40060 {
		t.Errorf("codes %d and %d", first, second)
	}
	if code := r.call("PATCH", "/channels/"+r.ada.Channel.ID+"/messages/"+x.Reply().ID, `{"content":"again"}`); code != 0 {
		t.Errorf("editing the reply gave %d", code)
	}

	r = newRig(t, Options{Deadline: time.Millisecond})
	x = r.ada.Command("/ping").Start()
	if err, code := x.Wait(), r.answer(x, reply); !errors.Is(err, ErrUnanswered) || code != 10062 {
		t.Errorf("a late answer gave %v and %d", err, code)
	}
}

func TestLeaksWhatDiscordLeaks(t *testing.T) {
	r := newRig(t, Options{Deadline: Patience})
	x := r.ada.Command("/ping text:ghoul").Start()
	r.answer(x, `{"type":5}`)
	r.call("POST", "/webhooks/"+Application+"/"+x.token(), `{"content":"shoggoth @everyone","flags":64}`)
	if !r.bob.Knows("ghoul") || !r.bob.Knows("shoggoth") || !slices.Equal(x.Reply().Pinged, []string{"everyone"}) {
		t.Errorf("a public defer should show bob the option and the follow-up, and ping: %+v", r.bob.Messages())
	}

	x = r.ada.Command("/ping text:byakhee").Start()
	r.answer(x, `{"type":4,"data":{"content":"dhole","flags":64}}`)
	if r.bob.Knows("byakhee") || r.bob.Knows("dhole") || !r.ada.Knows("dhole") {
		t.Error("an ephemeral reply should show ada alone")
	}
}

// The benchmarks' baseline is a bot of discordgo alone.
func TestLightModeServesAPlainBotAndKeepsNothing(t *testing.T) {
	r := newRig(t, Options{Light: true, Deadline: Patience})
	bot, _ := discordgo.New("Bot " + Token)
	bot.Client = r.Client()
	bot.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		_ = s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{Type: 4, Data: &discordgo.InteractionResponseData{Content: "pong"}})
	})
	if err := bot.Open(); err != nil {
		t.Fatal(err)
	}
	defer bot.Close()

	if got := r.ada.Run("/ping").Reply().Content; got != "pong" {
		t.Errorf("reply = %q", got)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if kept := len(r.messages) + len(r.sightings) + len(r.interactions); kept != 0 {
		t.Errorf("%d things were kept", kept)
	}
}
