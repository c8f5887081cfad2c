package commands

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/commands/deck"
	"whisperer/internal/commands/feature"
	"whisperer/internal/commands/held"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
)

// asked is a request that waits for its caller to answer a question.
type asked struct {
	Kind    chat.RequestKind  `json:"kind"`
	Command string            `json:"command,omitempty"`
	Control chat.Control      `json:"control,omitzero"`
	Choice  string            `json:"choice,omitempty"`
	Options map[string]string `json:"options,omitempty"`
	Answers map[string]string `json:"answers,omitempty"`
	// Question is its name, and Values those of its choices.
	Question string   `json:"question"`
	Values   []string `json:"values"`
}

const unanswered held.Shelf[asked] = "held-requests"

// askIfNeeded turns a handler's question into the turn's only reply, and keeps the request.
func askIfNeeded(t *game.Turn, req chat.Request, err error) error {
	q, asks := errors.AsType[view.Question](err)
	if !asks {
		return err
	}
	t.Discard()
	if t.Campaign == nil {
		return view.Refusal{Sentence: view.Say(q.Ask.Format+" Outside a campaign, the bot does not roll it.", q.Ask.Args...)}
	}
	waiting := asked{Kind: req.Kind, Command: req.Command, Control: req.Control, Choice: req.Choice, Options: req.Options, Answers: req.Answers, Question: q.Name}
	for _, c := range q.Choices {
		waiting.Values = append(waiting.Values, c.Value)
	}
	q.Token = t.Token
	t.Reply(q)
	return unanswered.Put(t, waiting)
}

// resume runs a request again with its question answered, and every check made afresh.
func (r *Router) resume(t *game.Turn, press chat.Request) error {
	waiting, err := unanswered.Take(t, press.Control.Token)
	if err != nil {
		return err
	}
	if n := press.Control.N; n < 0 || n >= len(waiting.Values) {
		t.Say("Cancelled. Nothing was changed.")
		return nil
	}
	req := press
	req.Kind, req.Command, req.Control, req.Choice, req.Options = waiting.Kind, waiting.Command, waiting.Control, waiting.Choice, waiting.Options
	req.Answers = map[string]string{waiting.Question: waiting.Values[press.Control.N]}
	maps.Copy(req.Answers, waiting.Answers)
	rt := r.route(req)
	t.Resume(rt.name)
	handler, err := rt.admit(t)
	if err == nil {
		err = handler(t, req)
	}
	if _, again := errors.AsType[view.Question](err); again {
		if err := askIfNeeded(t, req, err); err != nil {
			return err
		}
		_, err = unanswered.Take(t, press.Control.Token)
	}
	return err
}

// askAboutStory holds a Keeper's words against the table's lines and veils before a command runs.
func askAboutStory(cmd feature.Command) feature.Handler {
	return func(t *game.Turn, req chat.Request) error {
		var story []string
		for _, o := range cmd.Options {
			if o.Story && req.Has(o.Name) {
				story = append(story, req.Text(o.Name))
			}
		}
		if len(story) == 0 {
			return cmd.Run(t, req)
		}
		boundaries, err := deck.Boundaries(t)
		if err = cmp.Or(err, feature.ConfirmCrossing(req, strings.Join(story, " · "), boundaries.Crossed(story...))); err != nil {
			return err
		}
		return cmd.Run(t, req)
	}
}
