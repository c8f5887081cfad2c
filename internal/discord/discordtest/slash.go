package discordtest

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// signature stands for the part of an attachment's URL that grants access.
const signature = "5e6ed"

// Command prepares a command, typed as
//
//	/whisper truth investigator:Ada text:"It is \"only\" the wind."
//
// A user is given by name, a channel by id and a file by the name of one of
// files. Like Discord's client, it takes only what the registered definition allows.
func (seat Seat) Command(line string, files ...File) Act {
	seat.s.tb.Helper()
	return seat.compose(slash, line, files)
}

// Run runs a command, and waits for the bot's answer.
func (seat Seat) Run(line string, files ...File) *Interaction {
	seat.s.tb.Helper()
	return seat.Command(line, files...).Do()
}

// Type returns the bot's suggestions for the last option of an unfinished command.
func (seat Seat) Type(line string) []Choice {
	seat.s.tb.Helper()
	return seat.compose(typing, line, nil).Do().Choices
}

func (seat Seat) compose(kind int, line string, files []File) Act {
	seat.s.tb.Helper()
	c := composer{seat: seat, kind: kind, files: files, resolved: map[string]map[string]any{}}
	data, err := c.compose(line)
	if err != nil {
		seat.s.tb.Fatalf("%s cannot send %s: %v", seat.Name, line, err)
	}
	return Act{seat: seat, kind: kind, data: data, typed: line}
}

// composer turns a typed line into an interaction's data.
type composer struct {
	seat     Seat
	kind     int
	files    []File
	resolved map[string]map[string]any
}

// given is an option's value, or a subcommand and its options.
type given struct {
	Name    string  `json:"name"`
	Type    int     `json:"type"`
	Value   any     `json:"value,omitzero"`
	Focused bool    `json:"focused,omitzero"`
	Options []given `json:"options,omitzero"`
}

var typedOption = regexp.MustCompile(`\s([-\w]+):("(?:[^"\\]|\\.)*"|\S*)`)

func (c *composer) compose(line string) ([]byte, error) {
	s := c.seat.s
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.seat.Channel.isForum() {
		return nil, errors.New("a forum takes commands only in its posts")
	}
	path := strings.Fields(strings.TrimPrefix(typedOption.ReplaceAllString(line, ""), "/"))
	typed := typedOption.FindAllStringSubmatch(line, -1)

	root, err := c.descend(command{Options: s.commands}, path, typed)
	if err != nil {
		return nil, err
	}
	top, _ := named(s.commands, path[0])
	if c.seat.Channel.guild == nil && top.Contexts != nil && !slices.Contains(top.Contexts, 1) {
		return nil, errors.New("it is not offered in DMs")
	}
	data := map[string]any{"id": Application, "type": 1, "name": top.Name}
	if root[0].Options != nil {
		data["options"] = root[0].Options
	}
	if len(c.resolved) > 0 {
		data["resolved"] = c.resolved
	}
	return marshal(data), nil
}

// descend follows the path from a definition, and fills in the options at its end.
func (c *composer) descend(def command, path []string, typed [][]string) ([]given, error) {
	if len(path) == 0 {
		if def.Name == "" || def.isParent() {
			return nil, errors.New("it needs a subcommand")
		}
		return c.options(def, typed)
	}
	child, ok := named(def.Options, path[0])
	if !ok || child.Type > group {
		return nil, fmt.Errorf("%q is not registered", path[0])
	}
	options, err := c.descend(child, path[1:], typed)
	return []given{{Name: child.Name, Type: child.Type, Options: options}}, err
}

func (c *composer) options(def command, typed [][]string) ([]given, error) {
	var all []given
	for i, match := range typed {
		name, text := match[1], match[2]
		if unquoted, err := strconv.Unquote(text); err == nil {
			text = unquoted
		}
		o, ok := named(def.Options, name)
		focused := c.kind == typing && i == len(typed)-1
		if !ok || (focused && !o.Autocomplete) {
			return nil, fmt.Errorf("it takes no %s, or has no suggestions for it", name)
		}
		// What has the focus arrives as text, whatever its type.
		g := given{Name: name, Type: o.Type, Value: text, Focused: focused}
		if !focused {
			if g.Value, ok = c.value(o, text); !ok {
				return nil, fmt.Errorf("%s does not take %q", name, text)
			}
		}
		all = append(all, g)
	}
	for _, o := range def.Options {
		if o.Required && c.kind == slash && !slices.ContainsFunc(all, func(g given) bool { return g.Name == o.Name }) {
			return nil, fmt.Errorf("it needs %s", o.Name)
		}
	}
	return all, nil
}

// value converts text to the option's type, and reports whether it is allowed.
func (c *composer) value(o command, text string) (any, bool) {
	switch o.Type {
	case integerOption:
		n, err := strconv.ParseInt(text, 10, 64)
		return n, err == nil && (o.MinValue == nil || n >= *o.MinValue) && (o.MaxValue == nil || n <= *o.MaxValue)
	case booleanOption:
		return text == "true", text == "true" || text == "false"
	case userOption:
		return c.user(text)
	case channelOption:
		return text, c.channel(text, o.ChannelTypes)
	case attachmentOption:
		return c.upload(text)
	}
	listed := len(o.Choices) == 0 || slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.Value == text })
	return text, listed && text != "" && (o.MaxLength == 0 || len([]rune(text)) <= o.MaxLength)
}

func (c *composer) user(name string) (id string, ok bool) {
	for _, u := range c.seat.s.users {
		if u.Name == name {
			c.resolve("users", u.ID, map[string]any{"id": u.ID, "username": u.Name})
			return u.ID, true
		}
	}
	return "", false
}

// channel reports whether the id is of a channel of this server, and of one of the
// types if any are listed.
func (c *composer) channel(id string, types []int) bool {
	chosen := c.seat.s.channels[id]
	if chosen == nil || chosen.guild != c.seat.Channel.guild || (len(types) > 0 && !slices.Contains(types, chosen.kind)) {
		return false
	}
	c.resolve("channels", id, map[string]any{"id": id, "type": chosen.kind})
	return true
}

func (c *composer) upload(name string) (id string, ok bool) {
	i := slices.IndexFunc(c.files, func(f File) bool { return f.Name == name })
	if i < 0 {
		return "", false
	}
	s := c.seat.s
	id = s.newID()
	s.uploads[id] = c.files[i].Data
	c.resolve("attachments", id, map[string]any{
		"id": id, "filename": name, "size": len(c.files[i].Data), "ephemeral": true,
		"url": "https://cdn.discordapp.com/ephemeral-attachments/" + id + "/" + url.PathEscape(name) + "?ex=ffffffff&is=0&hm=" + signature,
	})
	return id, true
}

func (c *composer) resolve(kind, id string, object map[string]any) {
	if c.resolved[kind] == nil {
		c.resolved[kind] = map[string]any{}
	}
	c.resolved[kind][id] = object
}
