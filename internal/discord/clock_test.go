package discord

import (
	"context"
	"net/http"
	"testing"
	"time"
)

// clockRig is a clock whose machine and whose Discord both keep a made-up time.
type clockRig struct {
	*clock
	discord time.Time
	machine moment
	asked   int
	down    bool
}

func newClockRig() *clockRig {
	r := &clockRig{discord: time.Date(2026, 1, 1, 0, 0, 0, 999e6, time.UTC)}
	r.clock = &clock{local: func() moment { return r.machine }, ask: func(context.Context) {
		if r.asked++; !r.down {
			r.answer(http.StatusOK, r.discord, r.machine)
		}
	}}
	r.answer(http.StatusOK, r.discord, r.machine)
	return r
}

func (r *clockRig) answer(status int, date time.Time, sent moment) {
	r.observe(&http.Response{StatusCode: status, Header: http.Header{"Date": {date.Format(http.TimeFormat)}}}, sent)
}

// pass moves each of the three clocks by its own amount.
func (r *clockRig) pass(discord, wall, monotonic time.Duration) {
	r.discord = r.discord.Add(discord)
	r.machine = moment{wall: r.machine.wall + wall, monotonic: r.machine.monotonic + monotonic}
}

func (r *clockRig) idle(d time.Duration) { r.pass(d, d, d) }

// ageOf returns the age given to an interaction that is truly this old.
func (r *clockRig) ageOf(age time.Duration) time.Duration {
	return r.age(context.Background(), (r.discord.Add(-age).UnixMilli()-snowflakeEpoch)<<22)
}

func TestAgeIsATightLowerBound(t *testing.T) {
	const month = 30 * 24 * time.Hour
	for name, arrange := range map[string]func(*clockRig){
		"just after a reading":     func(*clockRig) {},
		"idle for minutes":         func(r *clockRig) { r.idle(9 * time.Minute) },
		"idle for a month":         func(r *clockRig) { r.idle(month) },
		"a month of running fast":  func(r *clockRig) { r.pass(month, month+time.Hour, month+time.Hour) },
		"a month of running slow":  func(r *clockRig) { r.pass(month, month-time.Hour, month-time.Hour) },
		"a minute of fast slewing": func(r *clockRig) { r.pass(time.Minute, 65*time.Second, 65*time.Second) },
		"the clock is set forward": func(r *clockRig) { r.pass(time.Second, 5*time.Hour, time.Second) },
		"the clock is set back":    func(r *clockRig) { r.pass(time.Second, -5*time.Hour, time.Second) },
		"the machine sleeps":       func(r *clockRig) { r.pass(time.Hour, time.Hour, 0) },
		"a reconnect after both clocks stopped": func(r *clockRig) {
			r.pass(time.Hour, time.Millisecond, time.Millisecond)
			r.dial()
		},
		"a proxy fails with a wrong date": func(r *clockRig) { r.answer(http.StatusBadGateway, r.discord.Add(time.Hour), r.machine) },
		"a wrong date is corrected": func(r *clockRig) {
			r.answer(http.StatusOK, r.discord.Add(time.Hour), r.machine)
			r.answer(http.StatusOK, r.discord, r.machine)
		},
		"an old answer comes last": func(r *clockRig) {
			date, sent := r.discord, r.machine
			r.pass(time.Hour, time.Millisecond, time.Millisecond)
			r.answer(http.StatusOK, r.discord, r.machine)
			r.answer(http.StatusOK, date, sent)
		},
	} {
		for _, age := range []time.Duration{0, 2900 * time.Millisecond, 5 * time.Second, 11 * time.Second} {
			r := newClockRig()
			arrange(r)
			if got := r.ageOf(age); got > age || got < age-time.Second {
				t.Errorf("%s: an interaction %s old has the age %s", name, age, got)
			}
		}
	}
}

func TestFreshInteractionCostsNoCall(t *testing.T) {
	r := newClockRig()
	r.idle(9 * time.Minute)
	if age := r.ageOf(200 * time.Millisecond); age != 0 || r.asked != 0 {
		t.Errorf("the age is %s, after %d calls", age, r.asked)
	}
}

func TestAgeIsStillALowerBoundWhenDiscordCannotBeAsked(t *testing.T) {
	r := newClockRig()
	r.down = true
	r.pass(11*time.Second, 11800*time.Millisecond, 11800*time.Millisecond)
	if late := r.ageOf(11 * time.Second); late > 11*time.Second || late < 9*time.Second {
		t.Errorf("an interaction 11s old has the age %s", late)
	}
	r.pass(time.Hour, 65*time.Minute, 65*time.Minute)
	if fresh := r.ageOf(0); fresh != 0 {
		t.Errorf("a fresh interaction has the age %s", fresh)
	}
}
