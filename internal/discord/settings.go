package discord

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.uber.org/zap"
)

// settingsTimeout bounds how long the check may hold up registering the commands.
const settingsTimeout = 5 * time.Second

// What may be wrong with the application's settings.
const (
	warnEndpoint = "Discord sends commands to a web address instead of this bot: " +
		"in the Developer Portal, clear Interactions Endpoint URL on the General Information page"
	warnCodeGrant = "invite links will not add the bot to a server: " +
		"in the Developer Portal, turn off Requires OAuth2 Code Grant on the Bot page"
	warnNoGuildInstall = "the bot cannot be added to servers: " +
		"in the Developer Portal, tick Guild Install under Installation Contexts on the Installation page"
	warnDefaultLink = "the Add App link adds the commands without the bot, which then cannot post: " +
		"in the Developer Portal, add the bot scope to Guild Install under Default Install Settings on the Installation page"
	warnCustomLink = "the Add App link adds the commands without the bot, which then cannot post: " +
		"in the Developer Portal, replace the Custom URL under Install Link on the Installation page with the invite link in this log"
)

// settings is what the operator has chosen in the Developer Portal.
type settings struct {
	Endpoint   string `json:"interactions_endpoint_url"`
	CodeGrant  bool   `json:"bot_require_code_grant"`
	CustomLink string `json:"custom_install_url"`
	// Installs has a key for each kind of install that is switched on. Install is
	// the older place for a server's.
	Installs map[string]struct {
		Params *installParams `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
	Install *installParams `json:"install_params"`
}

// installParams is what Discord's own install link asks for.
type installParams struct {
	Scopes []string `json:"scopes"`
}

// checkSettings logs each setting that keeps the bot from working.
func (c *Client) checkSettings(ctx context.Context) {
	limited, cancel := context.WithTimeout(ctx, settingsTimeout)
	defer cancel()
	var s settings
	err := c.rest.asBot(limited, call{method: http.MethodGet, path: "/applications/@me", bucket: "settings", into: &s})
	if err != nil {
		if ctx.Err() == nil {
			c.log.Warn("could not check the application's settings; carrying on", zap.Error(err))
		}
		return
	}
	for _, warning := range s.warnings() {
		c.log.Warn(warning)
	}
}

func (s settings) warnings() []string {
	var warnings []string
	if s.Endpoint != "" {
		warnings = append(warnings, warnEndpoint)
	}
	if s.CodeGrant {
		warnings = append(warnings, warnCodeGrant)
	}
	if warning := s.installWarning(); warning != "" {
		warnings = append(warnings, warning)
	}
	return warnings
}

// installWarning returns "" if the install link adds the bot, if there is no
// link, or if there is no telling what it adds.
func (s settings) installWarning() string {
	install, on := s.Installs[strconv.Itoa(guildInstall)]
	if !on && len(s.Installs) > 0 {
		return warnNoGuildInstall
	}
	if s.CustomLink != "" {
		link, err := url.Parse(s.CustomLink)
		if err == nil && link.Host == "discord.com" && lacksBot(strings.Fields(link.Query().Get("scope"))) {
			return warnCustomLink
		}
		return ""
	}
	if install.Params == nil {
		install.Params = s.Install
	}
	if install.Params != nil && lacksBot(install.Params.Scopes) {
		return warnDefaultLink
	}
	return ""
}

func lacksBot(scopes []string) bool { return len(scopes) > 0 && !slices.Contains(scopes, "bot") }
