package main

import (
	"context"
	"errors"
	"fmt"

	"whisperer/internal/monitor"
)

// healthCommand is the probe for a container that holds no other program.
type healthCommand struct {
	Listen string
	Ready  bool
}

func (c healthCommand) Run(context.Context) error {
	if c.Listen == "" {
		return errors.New("set BOT_LISTEN to the address that the bot was started with")
	}
	path := monitor.Healthy
	if c.Ready {
		path = monitor.Ready
	}
	if err := monitor.Probe(c.Listen, path); err != nil {
		return err
	}
	fmt.Println("ok")
	return nil
}
