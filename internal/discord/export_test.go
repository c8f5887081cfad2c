package discord

import "time"

// Hurry shortens the client's waits between connections.
func (c *Client) Hurry(handshake, identify time.Duration) {
	c.timing = timing{handshake: handshake, identify: identify, retry: 10 * time.Millisecond}
}
