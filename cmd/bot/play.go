package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"go.uber.org/zap"

	"whisperer/internal/commands"
	"whisperer/internal/game"
	"whisperer/internal/outbox"
	"whisperer/internal/play"
	"whisperer/internal/render"
	"whisperer/internal/rules/dice"
	"whisperer/internal/store"
)

type playCommand struct {
	Demo   bool
	DB     string
	Files  string
	Script string
}

func (c playCommand) Run(ctx context.Context) (err error) {
	session := play.Session{Script: c.Script, Files: c.Files, Demo: c.Demo, Dice: dice.NewLoaded(rand.Uint64())}
	if c.DB == "" {
		dir, err := os.MkdirTemp("", "whisperer-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		c.DB = filepath.Join(dir, "play.db")
	} else {
		session.Memory = c.DB + "-table"
	}
	db, err := store.Open(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	log := newLogger(zap.ErrorLevel)
	g, renderer, features := game.New(db, session.Dice, time.Now), render.New(), commands.Features()
	if err := g.Recover(ctx); err != nil {
		return err
	}
	table := session.Table(commands.Definitions(features))
	router := commands.New(commands.Config{Game: g, Features: features, Renderer: renderer, Sender: table, Log: log, TurnLimit: time.Minute})
	table.Seat(router, outbox.New(g, renderer, table, log).Drain)
	return session.Run(ctx, os.Stdin, os.Stdout, os.Stderr)
}
