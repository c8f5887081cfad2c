package discord

import "sync"

// maxCached bounds the memory that a cache takes, to a megabyte or two.
const maxCached = 10_000

// cache holds values by id. When it is full, a new one displaces any other.
type cache[V any] struct {
	mu   sync.Mutex
	byID map[string]V
}

func (c *cache[V]) get(id string) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	v, ok := c.byID[id]
	return v, ok
}

func (c *cache[V]) put(id string, v V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byID == nil {
		c.byID = make(map[string]V)
	}
	if _, held := c.byID[id]; !held && len(c.byID) >= maxCached {
		for other := range c.byID {
			delete(c.byID, other)
			break
		}
	}
	c.byID[id] = v
}
