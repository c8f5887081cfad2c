package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"whisperer/internal/chat"
)

var _ chat.Sender = (*Client)(nil)

// Post sends a message to a channel or thread.
func (c *Client) Post(ctx context.Context, channel string, m chat.Message, nonce string) (string, error) {
	body := newMessage(m)
	body.Nonce, body.EnforceNonce = nonce, nonce != ""
	var posted identified
	err := c.rest.asBot(ctx, call{
		method: http.MethodPost, path: "/channels/" + channel + "/messages", bucket: "post " + channel,
		body: body, files: m.Files, into: &posted,
	})
	if err != nil {
		return "", fmt.Errorf("post a message: %w", err)
	}
	return posted.ID, nil
}

// DM sends a message to a user alone.
func (c *Client) DM(ctx context.Context, user string, m chat.Message, nonce string) error {
	if channel := c.dms.get(user); channel != "" {
		if _, err := c.Post(ctx, channel, m, nonce); !errors.Is(err, chat.ErrGone) {
			return err
		}
	}
	var channel identified
	err := c.rest.asBot(ctx, call{
		method: http.MethodPost, path: "/users/@me/channels", bucket: "open",
		body: map[string]string{"recipient_id": user}, into: &channel,
	})
	if err != nil {
		return fmt.Errorf("open a DM: %w", err)
	}
	c.dms.put(user, channel.ID)
	_, err = c.Post(ctx, channel.ID, m, nonce)
	return err
}

// Edit redraws a message.
func (c *Client) Edit(ctx context.Context, channel, id string, m chat.Message) error {
	return c.patch(ctx, channel, id, newMessage(m), m.Files)
}

// Retire takes every control off a message and leaves the rest.
func (c *Client) Retire(ctx context.Context, channel, id string) error {
	return c.patch(ctx, channel, id, noControls(), nil)
}

func (c *Client) patch(ctx context.Context, channel, id string, body *message, files []chat.File) error {
	err := c.rest.asBot(ctx, call{
		method: http.MethodPatch, path: "/channels/" + channel + "/messages/" + id, bucket: "edit " + channel,
		body: body, files: files,
	})
	if err != nil {
		return fmt.Errorf("edit a message: %w", err)
	}
	return nil
}

// dmChannels remembers each user's DM channel, since Discord limits how fast
// they may be opened.
type dmChannels struct {
	mu     sync.Mutex
	byUser map[string]string
}

// maxDMChannels bounds the memory that dmChannels takes, to about a megabyte.
const maxDMChannels = 10_000

func (d *dmChannels) get(user string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.byUser[user]
}

func (d *dmChannels) put(user, channel string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.byUser == nil {
		d.byUser = make(map[string]string)
	}
	for other := range d.byUser {
		if len(d.byUser) < maxDMChannels {
			break
		}
		delete(d.byUser, other)
	}
	d.byUser[user] = channel
}
