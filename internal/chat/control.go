package chat

import (
	"fmt"
	"strings"

	"whisperer/internal/rules/view"
)

// Control identifies a button, menu or form. It holds nothing but ids, so it
// gives away no secret, and it works from a DM or after a restart.
type Control struct {
	Action view.Action
	// Campaign is 0 where there is none yet.
	Campaign int64
	view.Ref
}

// ID spells the control for a message to carry.
func (c Control) ID() string {
	return fmt.Sprintf("%s:%d:%d:%d:%d", c.Action, c.Campaign, c.Investigator, c.Token, c.N)
}

// ParseControl reads what ID wrote. Anything else gives the zero Control,
// which no handler answers to.
func ParseControl(id string) Control {
	action, ids, _ := strings.Cut(id, ":")
	c := Control{Action: view.Action(action)}
	if _, err := fmt.Sscanf(ids, "%d:%d:%d:%d", &c.Campaign, &c.Investigator, &c.Token, &c.N); err != nil {
		return Control{}
	}
	return c
}
