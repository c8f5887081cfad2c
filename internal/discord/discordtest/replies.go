package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// The types of callback.
const (
	messageCallback     = 4
	deferCallback       = 5
	silentCallback      = 6
	updateCallback      = 7
	suggestionsCallback = 8
	formCallback        = 9
)

// tokenLife is how long an answered interaction takes follow-ups.
const tokenLife = 15 * time.Minute

// callbackSchema names the schema of a type of callback.
func callbackSchema(kind int) string {
	switch kind {
	case silentCallback, updateCallback:
		return "UpdateMessageInteractionCallbackRequest"
	case suggestionsCallback:
		return "ApplicationCommandAutocompleteCallbackRequest"
	case formCallback:
		return "ModalInteractionCallbackRequest"
	default:
		return "CreateMessageInteractionCallbackRequest"
	}
}

// takes reports whether the act can be answered with that type of callback.
func (a Act) takes(kind int) bool {
	switch {
	case a.kind == typing || kind == suggestionsCallback:
		return a.kind == typing && kind == suggestionsCallback
	case kind == silentCallback || kind == updateCallback:
		return a.message != nil
	case kind == formCallback:
		return a.kind != submit
	}
	return kind == messageCallback || kind == deferCallback
}

func (s *Server) callback(req *request) response {
	x := s.interactions[req.PathValue("token")]
	switch {
	case x != nil && x.answered:
		return refusal(400, 40060, "Interaction has already been acknowledged.")
	case x == nil || x.ID != req.PathValue("id") || x.timeLeft() <= 0:
		return refusal(404, 10062, "Unknown interaction")
	}
	var body struct {
		Type int             `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	req.decode(req.payload, &body)
	req.conform(callbackSchema(body.Type), req.payload)
	req.flaws.require(x.act.takes(body.Type), "callback %d cannot answer an interaction of type %d", body.Type, x.act.kind)
	if len(req.flaws) > 0 {
		return s.invalid(req)
	}
	if res := s.apply(req, x, body.Type, body.Data); res.status == 400 {
		return res
	}

	x.answered = true
	close(x.done)
	if s.options.Light {
		delete(s.interactions, x.token())
	}
	if x.original != nil && req.URL.Query().Get("with_response") == "true" {
		return response{status: 200, body: map[string]any{
			"interaction": map[string]any{"id": x.ID, "type": x.act.kind},
			"resource":    map[string]any{"type": body.Type, "message": x.original.wire()},
		}}
	}
	return response{status: 204}
}

// apply carries out a callback, or returns its refusal.
func (s *Server) apply(req *request, x *Interaction, kind int, data []byte) response {
	switch kind {
	case messageCallback:
		d := req.draft(data)
		x.original = x.blank(d)
		return s.write(req, d, x.original)
	case deferCallback:
		x.original = x.blank(req.draft(data))
		if x.original.Thinking = true; len(req.flaws) == 0 {
			s.show(x.original)
		}
	case silentCallback:
		x.original = s.stored(x.act.message)
	case updateCallback:
		x.original = s.stored(x.act.message)
		return s.write(req, req.draft(data), x.original)
	case suggestionsCallback:
		var list struct{ Choices []Choice }
		req.decode(data, &list)
		req.flaws.require(list.Choices != nil, "the choices are not a list")
		req.flaws.choices(list.Choices)
		x.Choices = list.Choices
	case formCallback:
		req.decode(data, &x.Form)
		req.flaws.form(x.Form)
	}
	if len(req.flaws) > 0 {
		return s.invalid(req)
	}
	if !s.options.Light {
		s.sightings = append(s.sightings, sighting{x.act.seat.User, fmt.Sprint(x.Choices, x.Form)})
	}
	return response{}
}

// blank returns an empty reply, for the audience that the draft asks for.
func (x *Interaction) blank(d draft) *Message {
	m := &Message{channel: x.act.seat.Channel, typed: x.act.typed}
	if d.Flags&ephemeral != 0 {
		m.Only = x.act.seat.User
	}
	return m
}

// stored returns the present state of a message that was looked at earlier.
func (s *Server) stored(seen *Message) *Message {
	if i := slices.IndexFunc(s.messages, func(m *Message) bool { return m.ID == seen.ID }); i >= 0 {
		return s.messages[i]
	}
	forgotten := *seen
	return &forgotten
}

func (s *Server) webhook(req *request) response {
	token := req.PathValue("token")
	x := s.interactions[token]
	switch {
	case s.options.Light && strings.HasPrefix(token, TokenPrefix):
		return response{status: 200, body: wireMessage{ID: s.newID()}}
	case x == nil || !x.answered || req.PathValue("application") != Application:
		return refusal(404, 10015, "Unknown Webhook")
	case x.age() > tokenLife:
		return refusal(401, 50027, "Invalid Webhook Token")
	case req.Method == http.MethodPost:
		return s.followUp(req, x)
	case x.original == nil:
		return refusal(404, 10008, "Unknown Message")
	case req.Method == http.MethodGet:
		return response{status: 200, body: x.original.wire()}
	}
	req.conform("IncomingWebhookUpdateRequestPartial", req.payload)
	return s.write(req, req.draft(req.payload), x.original)
}

func (s *Server) followUp(req *request, x *Interaction) response {
	req.conform("IncomingWebhookRequestPartial", req.payload)
	d := req.draft(req.payload)
	// The first after a defer fills the placeholder, whatever audience it asks for.
	if x.original != nil && x.original.Thinking {
		return s.write(req, d, x.original)
	}
	m := x.blank(d)
	m.typed = ""
	return s.write(req, d, m)
}
