package discordtest

// Settings are the application's settings in the Developer Portal. The zero value
// is an application that is set up properly. They change only what the bot is
// told when it asks.
type Settings struct {
	// Endpoint is the Interactions Endpoint URL.
	Endpoint string
	// CodeGrant turns on Requires OAuth2 Code Grant.
	CodeGrant bool
	// CommandsOnlyLink leaves the bot scope out of the install link, as it is in a
	// new application.
	CommandsOnlyLink bool
	// NoGuildInstall allows installs only to users' accounts.
	NoGuildInstall bool
}

func (s *Server) getApplication(*request) response {
	settings := s.options.Settings
	scopes := []string{"applications.commands", "bot"}
	if settings.CommandsOnlyLink || settings.NoGuildInstall {
		scopes = scopes[:1]
	}
	kind := "0"
	if settings.NoGuildInstall {
		kind = "1"
	}
	params := map[string]any{"scopes": scopes, "permissions": "0"}
	body := map[string]any{
		"id": Application, "name": "Whisperer", "bot_public": true,
		"bot_require_code_grant": settings.CodeGrant, "interactions_endpoint_url": nil,
		"integration_types_config": map[string]any{kind: map[string]any{"oauth2_install_params": params}},
	}
	if settings.Endpoint != "" {
		body["interactions_endpoint_url"] = settings.Endpoint
	}
	return response{status: 200, body: body}
}
