package discord

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/zap"
)

// spareIdentifies are never spent, since Discord resets the token of a bot that
// uses up its daily allowance.
const spareIdentifies = 20

// gate decides when a shard may identify, which starts a new session. It goes by
// Discord's own count of those left, so it holds across restarts.
type gate struct {
	client *Client

	mu      sync.Mutex
	advice  discordgo.GatewayBotResponse
	fetched time.Time
	// last is when each of Discord's identify buckets was last used.
	last map[int]time.Time
}

// shards returns how many shards Discord advises.
func (g *gate) shards(ctx context.Context) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	err := g.fetch(ctx)
	return g.advice.Shards, err
}

// admit waits until the shard may identify, and returns the URL to dial.
func (g *gate) admit(ctx context.Context, shard int) (string, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	limit, gap := &g.advice.SessionStartLimit, g.client.timing.identify

	bucket := shard % max(limit.MaxConcurrency, 1)
	if err := sleep(ctx, time.Until(g.last[bucket].Add(gap))); err != nil {
		return "", err
	}
	if err := g.waitForAllowance(ctx); err != nil {
		return "", err
	}
	if g.last == nil {
		g.last = make(map[int]time.Time)
	}
	g.last[bucket] = time.Now()
	limit.Remaining--
	return g.advice.URL, nil
}

func (g *gate) waitForAllowance(ctx context.Context) error {
	for {
		if time.Since(g.fetched) >= g.client.timing.identify {
			if err := g.fetch(ctx); err != nil {
				return err
			}
		}
		limit := g.advice.SessionStartLimit
		wait, granted := ration(limit)
		if !granted {
			wait = max(wait, g.client.timing.identify)
		}
		if wait > 0 {
			g.client.log.Warn("waiting to connect, because the bot has started too many sessions today",
				zap.Int("remaining", limit.Remaining), zap.Duration("wait", wait))
		}
		if err := sleep(ctx, wait); err != nil || granted {
			return err
		}
	}
}

// ration spends the first half of the daily identifies freely, and spreads the
// rest over the time until they are renewed. It returns how long to wait, and
// whether one may be spent then without asking Discord again.
func ration(limit discordgo.SessionInformation) (wait time.Duration, granted bool) {
	renewal := time.Duration(limit.ResetAfter) * time.Millisecond
	switch {
	case limit.Remaining >= limit.Total/2:
		return 0, true
	case limit.Remaining > spareIdentifies:
		return renewal / time.Duration(limit.Remaining-spareIdentifies), true
	default:
		return renewal, false
	}
}

func (g *gate) fetch(ctx context.Context) error {
	var advice discordgo.GatewayBotResponse
	err := g.client.insist(ctx, "ask Discord where to connect",
		call{method: http.MethodGet, path: "/gateway/bot", bucket: "gateway", into: &advice})
	if err != nil {
		return err
	}
	g.advice, g.fetched = advice, time.Now()
	return nil
}
