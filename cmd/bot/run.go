package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/sync/errgroup"

	"whisperer/internal/commands"
	"whisperer/internal/discord"
	"whisperer/internal/game"
	"whisperer/internal/outbox"
	"whisperer/internal/render"
	"whisperer/internal/rules/dice"
	"whisperer/internal/store"
)

// runCommand takes the token only from the environment or a file, since other
// users of the machine can read a command line.
type runCommand struct {
	TokenFile string `env:"DISCORD_TOKEN_FILE" placeholder:"FILE" help:"File that holds the bot's token, in place of $$DISCORD_TOKEN."`
	DB        string `env:"BOT_DB" default:"whisperer.db" placeholder:"FILE" help:"The SQLite database."`
	APIURL    string `env:"DISCORD_API_URL" name:"api-url" placeholder:"URL" help:"Scheme and host that replace Discord's: a proxy or a stand-in."`
}

func (c runCommand) Run(ctx context.Context) (err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	log := newLogger(zap.InfoLevel)
	token, err := c.token()
	if err != nil {
		return err
	}
	client, err := discord.New(discord.Config{Token: token, APIURL: c.APIURL, Log: log})
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	g, renderer, features := game.New(db, dice.Random{}, time.Now), render.New(), commands.Features()
	router := commands.New(commands.Config{Game: g, Features: features, Renderer: renderer, Log: log, Throttle: commands.NewThrottle(time.Now)})
	if err := g.MakeAllDue(ctx); err != nil {
		log.Warn("cannot hasten the outbox", zap.Error(err))
	}
	log.Info("starting", zap.String("version", version()), zap.String("database", c.DB))

	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error { return client.Run(ctx, commands.Definitions(features), router, g) })
	tasks.Go(func() error { outbox.New(g, renderer, client, log).Run(ctx); return nil })
	if err := tasks.Wait(); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

func (c runCommand) token() (string, error) {
	if c.TokenFile == "" {
		return os.Getenv("DISCORD_TOKEN"), nil
	}
	token, err := os.ReadFile(c.TokenFile)
	if err != nil {
		return "", fmt.Errorf("DISCORD_TOKEN_FILE must name a readable file that holds the bot's token: %w", err)
	}
	return strings.TrimSpace(string(token)), nil
}

func newLogger(level zapcore.Level) *zap.Logger {
	encoding := zap.NewProductionEncoderConfig()
	encoding.EncodeTime, encoding.EncodeDuration = zapcore.ISO8601TimeEncoder, zapcore.StringDurationEncoder
	return zap.New(zapcore.NewCore(zapcore.NewConsoleEncoder(encoding), zapcore.Lock(os.Stderr), level))
}
