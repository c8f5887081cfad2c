// Package commands routes each request to its feature's handler, runs that as
// one turn of the game, and shows the result. It is the one place that checks
// access, options, rate and time, and that decides whether a reply is public.
package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/chat"
	"whisperer/internal/commands/feature"
	"whisperer/internal/game"
	"whisperer/internal/render"
	"whisperer/internal/rules/view"
)

// Discord forgets a request after 3 s, and the player would then roll again. So
// work that is not done in turnLimit is rolled back, unless it was deferred.
const (
	turnLimit     = 2 * time.Second
	slowTurnLimit = 60 * time.Second
)

// Result says how a request ended.
type Result string

// The ends of a request.
const (
	Done     Result = "done"
	Refused  Result = "refused"
	Repeated Result = "repeated"
	Limited  Result = "limited"
	Failed   Result = "failed"
)

// Config is what a Router needs.
type Config struct {
	Game     *game.Game
	Features []feature.Feature
	Renderer *render.Renderer
	Log      *zap.Logger
	// TurnLimit, if set, replaces the limit that Discord's patience imposes.
	TurnLimit time.Duration
	// Throttle, if set, holds each user to a rate.
	Throttle *Throttle
	// Observe, if set, is told of each request once it has been answered. Name is
	// one of a fixed set: a command's, a control's, "autocomplete" or "unknown".
	Observe func(name string, result Result, took time.Duration)
}

// Router implements chat.Handler.
type Router struct {
	cfg       Config
	catalogue catalogue
}

// New returns a Router for the features.
func New(cfg Config) *Router {
	cfg.TurnLimit = cmp.Or(cfg.TurnLimit, turnLimit)
	r := &Router{cfg: cfg, catalogue: newCatalogue(cfg.Features)}
	r.catalogue.controls[view.ActionAnswer] = feature.Control{Action: view.ActionAnswer, After: feature.Replace, Run: r.resume}
	return r
}

// route is how one request is to be run.
type route struct {
	name     string
	readOnly bool
	slow     bool
	after    feature.After
	// admit refuses a caller or options that will not do, and returns the handler.
	admit   func(*game.Turn) (feature.Handler, error)
	prepare func(chat.Request, []byte) (feature.Handler, error)
}

// Handle answers one request.
func (r *Router) Handle(ctx context.Context, req chat.Request, res chat.Responder) {
	began := time.Now()
	req.Options = tidy(req.Options)
	name, result := "autocomplete", Done
	if req.Kind == chat.Typing {
		result = r.suggest(ctx, req, res)
	} else {
		rt := r.route(req)
		name = rt.name
		if err := safely(func() error { return r.run(ctx, rt, req, res) }); err != nil {
			result = r.explain(ctx, name, req, res, err)
		}
	}
	if r.cfg.Observe != nil {
		r.cfg.Observe(name, result, time.Since(began))
	}
}

// safely turns a panic into an error, so that it costs one reply.
func safely(fn func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return fn()
}

func (r *Router) route(req chat.Request) route {
	if vs, ok := r.catalogue.commands[req.Command]; ok && req.Kind == chat.Slash {
		return commandRoute(vs, req)
	}
	if control, ok := r.catalogue.controls[req.Control.Action]; ok && req.Kind != chat.Slash {
		return controlRoute(control, req)
	}
	return route{name: "unknown", readOnly: true, admit: func(*game.Turn) (feature.Handler, error) {
		return nil, view.Refuse("The bot no longer has that command or button. `/help` shows what it has.")
	}}
}

func commandRoute(vs variants, req chat.Request) route {
	rt := route{
		name: "/" + req.Command, prepare: vs[0].Prepare,
		readOnly: !slices.ContainsFunc(vs, func(v feature.Command) bool { return !v.ReadOnly }),
		slow:     req.Upload != nil || slices.ContainsFunc(vs, func(v feature.Command) bool { return v.Slow }),
	}
	rt.admit = func(t *game.Turn) (feature.Handler, error) {
		cmd, err := vs.admit(t)
		if err != nil {
			return nil, err
		}
		secret, err := checkOptions(cmd, req.Options)
		if err != nil {
			return nil, err
		}
		if secret || rt.slow || cmd.Access.ForKeeper() || t.IsKeeper() {
			t.Discreet()
		}
		if cmd.MainTable {
			t.MoveToMainTable()
		}
		if t.IsKeeper() {
			return askAboutStory(cmd), nil
		}
		return cmd.Run, requireUnpaused(t, cmd.System, cmd.ReadOnly)
	}
	return rt
}

func controlRoute(c feature.Control, req chat.Request) route {
	rt := route{name: string(c.Action), readOnly: c.ReadOnly, slow: c.Slow, after: c.After, prepare: c.Prepare}
	rt.admit = func(t *game.Turn) (feature.Handler, error) {
		if err := t.Require(c.Access); err != nil {
			return nil, err
		}
		if t.Campaign != nil && !plays(t, c.System) {
			return nil, view.Refuse("That button is for %s.", c.System.Title())
		}
		// A public answer would point back at the private message.
		if req.MessagePrivate || c.Slow {
			t.Discreet()
		}
		return c.Run, requireUnpaused(t, c.System, c.ReadOnly)
	}
	return rt
}

// requireUnpaused stops players' moves in either game while play is paused.
func requireUnpaused(t *game.Turn, system view.System, readOnly bool) error {
	if t.Campaign != nil && t.Campaign.Paused && system != "" && !readOnly && !t.IsKeeper() {
		return view.Refuse("Play is paused. The Keeper will resume it when the table is ready.")
	}
	return nil
}

// run plays the turn and shows its outcome. An error means that nothing changed.
func (r *Router) run(ctx context.Context, rt route, req chat.Request, res chat.Responder) error {
	if !r.cfg.Throttle.allow(req.User) {
		return errThrottled
	}
	limit := r.cfg.TurnLimit
	if rt.slow {
		limit = slowTurnLimit
		if err := res.Defer(ctx); err != nil {
			return errors.Join(errUnanswerable, err)
		}
	}
	turnCtx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()

	prepared, err := r.prepare(turnCtx, rt, req)
	if err != nil {
		return err
	}
	out, err := r.cfg.Game.Play(turnCtx, turnRequest(req, rt.name, rt.readOnly), func(t *game.Turn) error {
		handler, err := rt.admit(t)
		if err != nil {
			return err
		}
		if prepared != nil {
			handler = prepared
		}
		if err := askIfNeeded(t, req, handler(t, req)); err != nil || rt.readOnly {
			return err
		}
		return r.afterTurn(t)
	})
	if err != nil {
		return err
	}
	return r.answer(ctx, rt, req, res, out)
}

func (r *Router) afterTurn(t *game.Turn) error {
	for _, f := range r.cfg.Features {
		if f.AfterTurn == nil || t.Campaign == nil {
			continue
		}
		if err := f.AfterTurn(t); err != nil {
			return err
		}
	}
	return nil
}

// prepare fetches and parses outside the transaction, for a caller who has access.
func (r *Router) prepare(ctx context.Context, rt route, req chat.Request) (feature.Handler, error) {
	if rt.prepare == nil {
		return nil, nil
	}
	_, err := r.cfg.Game.Play(ctx, turnRequest(req, rt.name, true), func(t *game.Turn) error {
		_, err := rt.admit(t)
		return err
	})
	if err != nil {
		return nil, err
	}
	if req.Upload == nil {
		return rt.prepare(req, nil)
	}
	if req.Upload.Size > chat.MaxUpload {
		return nil, view.Refuse("**%s** is larger than the limit of %d MiB.", req.Upload.Name, chat.MaxUpload>>20)
	}
	file, err := req.Upload.Fetch(ctx)
	if err != nil {
		return nil, view.Refuse("**%s** could not be fetched: %s. Try sending it again.", req.Upload.Name, err)
	}
	if len(file) == 0 {
		return nil, view.Refuse("**%s** is empty.", req.Upload.Name)
	}
	return rt.prepare(req, file)
}

func turnRequest(req chat.Request, action string, readOnly bool) game.Request {
	return game.Request{
		Caller: game.Caller{User: req.User, Guild: req.Guild, Channel: req.Channel, Parent: req.Parent, PrivateThread: req.PrivateThread, Manager: req.Manager},
		Token:  req.ID, Action: action, Campaign: req.Control.Campaign, ReadOnly: readOnly,
	}
}
