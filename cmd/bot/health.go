package main

import (
	"errors"
	"fmt"

	"whisperer/internal/monitor"
)

// healthCommand is the probe for a container that holds no other program.
type healthCommand struct {
	listener
	Ready bool `help:"Ask whether it is connected to Discord."`
}

func (c healthCommand) Run() error {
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
