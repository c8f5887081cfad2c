package play

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"whisperer/internal/chat"
)

// request turns what a seat typed into what Discord would send.
func (t *Table) request(seat, action string) (chat.Request, error) {
	req := chat.Request{User: seat, Guild: t.server, Channel: t.channel, Parent: t.parent, PrivateThread: t.privateThreads[t.channel], Manager: t.managers[seat]}
	verb, rest := firstWord(action)
	switch verb {
	case "press":
		return t.press(req, rest)
	case "pick":
		return t.pick(req, rest)
	case "fill":
		return t.fill(seat, rest)
	case "suggest":
		req.Kind = chat.Typing
		return t.command(req, rest)
	case "dm":
		return t.command(inDM(req), rest)
	}
	return t.command(req, strings.TrimSpace(action))
}

func inDM(req chat.Request) chat.Request {
	req.Guild, req.Channel, req.Parent, req.PrivateThread, req.Manager = "", "dm/"+req.User, "", false, false
	return req
}

func (t *Table) command(req chat.Request, typed string) (chat.Request, error) {
	cmd, rest, err := t.findCommand(typed)
	if err != nil {
		return req, err
	}
	var names []string
	for _, o := range cmd.Options {
		names = append(names, o.Name)
	}
	req.Command = cmd.Name
	if req.Options, req.Focus, err = parseOptions(rest, names); err != nil {
		return req, fmt.Errorf("/%s: %w", cmd.Name, err)
	}
	for _, o := range cmd.Options {
		value, given := req.Options[o.Name]
		switch {
		case given && o.Type == chat.User:
			req.Options[o.Name] = strings.Trim(value, "<@>")
		case given && o.Type == chat.Forum:
			req.Options[o.Name] = strings.Trim(value, "<#>")
		case given && o.Type == chat.Upload:
			data, err := t.cfg.ReadFile(value)
			if err != nil {
				return req, err
			}
			req.Options[o.Name] = filepath.Base(value)
			req.Upload = &chat.Attachment{Name: filepath.Base(value), Size: len(data), Fetch: func(context.Context) ([]byte, error) { return data, nil }}
		}
	}
	return req, nil
}

// findCommand splits "/whisper truth text:…" into its command and its options.
func (t *Table) findCommand(typed string) (cmd chat.Command, rest string, err error) {
	rest, isCommand := strings.CutPrefix(typed, "/")
	if !isCommand {
		return cmd, "", errors.New("after the seat comes a /command, press, pick, fill, suggest or dm")
	}
	root, _ := firstWord(rest)
	for path := ""; rest != ""; {
		var word string
		word, rest = firstWord(rest)
		path = strings.TrimSpace(path + " " + strings.ToLower(word))
		if at := slices.IndexFunc(t.cfg.Commands, func(c chat.Command) bool { return c.Name == path }); at >= 0 {
			return t.cfg.Commands[at], rest, nil
		}
	}
	var near []string
	for _, c := range t.cfg.Commands {
		if sub, ok := strings.CutPrefix(c.Name, root+" "); ok {
			near = append(near, sub)
		}
	}
	if len(near) > 0 {
		return cmd, "", fmt.Errorf("/%s is followed by one of: %s", root, strings.Join(near, ", "))
	}
	return cmd, "", fmt.Errorf("there is no /%s; /help lists the commands", root)
}

// openForm is a form that a seat has been shown, and the request that opened it.
type openForm struct {
	form chat.Form
	by   chat.Request
}

func (t *Table) fill(seat, typed string) (chat.Request, error) {
	open, ok := t.forms[seat]
	if !ok {
		return chat.Request{}, fmt.Errorf("%s has no form open", seat)
	}
	var names []string
	for _, in := range open.form.Inputs {
		names = append(names, in.Name)
	}
	values, _, err := parseOptions(typed, names)
	if err != nil {
		return chat.Request{}, err
	}
	for _, in := range open.form.Inputs {
		if _, given := values[in.Name]; !given {
			values[in.Name] = in.Value
		}
		if in.Required && values[in.Name] == "" {
			return chat.Request{}, fmt.Errorf("the form needs %s", in.Name)
		}
		if utf8.RuneCountInString(values[in.Name]) > in.Max {
			return chat.Request{}, fmt.Errorf("%s holds at most %d characters", in.Name, in.Max)
		}
	}
	delete(t.forms, seat)
	req := open.by
	req.Kind, req.Command, req.Choice, req.Upload, req.Control, req.Options = chat.Submit, "", "", nil, open.form.Control, values
	return req, nil
}
