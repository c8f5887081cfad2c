package render

import (
	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func campaignLayouts() []layout {
	return []layout{
		cardOf(refusal), cardOf(receipt), formOf(campaignForm), cardOf(campaignCreated), cardOf(channelLinked),
		cardOf(keeperChanged), cardOf(keepersOverruled), cardOf(keeperNotice), cardOf(keeperRequest), cardOf(keeperRequested),
		cardOf(keeperRefused), cardOf(roster), cardOf(retirement),
	}
}

func refusal(v view.Refusal) card {
	return card{Body: clip(sentence(v.Sentence), chat.MaxBody), Color: colorQuiet, Rows: []chat.Row{offer(v.Offer)}}
}

func receipt(v view.Receipt) card { return card{Text: sentence(v.Sentence)} }

func offer(o view.Offer) chat.Row {
	switch o {
	case view.OfferCampaign:
		return buttons(
			button(view.CoC.Title(), chat.Primary, view.NewCoCCampaign, view.Ref{}),
			button(view.Trail.Title(), chat.Primary, view.NewTrailCampaign, view.Ref{}))
	case view.OfferInvestigator:
		return buttons(button("Create investigator", chat.Primary, view.NewInvestigator, view.Ref{}))
	}
	return chat.Row{}
}

func campaignForm(v view.CampaignForm) chat.Form {
	action := view.NewCoCCampaign
	if v.System == view.Trail {
		action = view.NewTrailCampaign
	}
	return chat.Form{
		Title: "New " + v.System.Title() + " campaign", Control: control(action, view.Ref{}),
		Inputs: []chat.Input{{Name: "name", Label: "Name (you will be its Keeper)", Placeholder: "Arkham nights", Required: true, Max: v.MaxName}},
	}
}

// rollCommand is the command at the heart of each game.
func rollCommand(system view.System) string {
	if system == view.Trail {
		return "`/stability`"
	}
	return "`/sanity`"
}

func campaignCreated(v view.CampaignCreated) card {
	return card{
		Heading: v.System.Title(), Title: escape(v.Name), Color: colorWhisper,
		Body: paragraphs(
			"*The lamps are lit, and the door will not be locked again.*",
			lines(mention(v.Keeper)+" keeps this campaign, here and in this channel's threads.",
				"Players: make an investigator below, or bring your sheet with `/investigator import`. Then "+rollCommand(v.System)+" when the time comes.")),
		Summary: bold(v.Name) + " began",
		Rows:    []chat.Row{offer(view.OfferInvestigator)},
	}
}

func channelLinked(v view.ChannelLinked) card {
	title := "This channel now belongs to "
	if v.Forum {
		title = "This whole forum now belongs to "
	}
	return card{
		Heading: v.System.Title(), Title: title + escape(v.Name), Color: colorQuiet, Summary: "A channel was linked",
		Body:   when(v.Apart, "It is a room of its own: what is played here is shown only to those who play here."),
		Footer: when(v.Apart, "/campaign link with main:True makes it part of the main table."),
	}
}

func keeperChanged(v view.KeeperChanged) card {
	text := mention(v.User) + " is now a Keeper, and can read this campaign's secrets."
	if v.Removed {
		text = mention(v.User) + " is no longer a Keeper."
	}
	return card{Body: text + when(v.ByManager, " Someone with Manage Server decided this."), Color: colorQuiet}
}

func keeperDeed(change view.KeeperChanged) string {
	if change.Removed {
		return "removed " + mention(change.User) + " as a Keeper."
	}
	return "made " + mention(change.User) + " a Keeper, who can read every secret."
}

func keepersOverruled(v view.KeepersOverruled) card {
	return card{Body: "Using Manage Server, " + mention(v.Manager.Player) + " " + keeperDeed(v.Change), Color: colorKeeper}
}

func keeperNotice(v view.KeeperNotice) card {
	return card{Body: mention(v.By.Player) + " " + keeperDeed(v.Change), Color: colorKeeper}
}

func keeperWish(change view.KeeperChanged) string {
	if change.Removed {
		return "remove " + mention(change.User) + " as a Keeper"
	}
	return "make " + mention(change.User) + " a Keeper, who could read every secret"
}

func keeperRequest(v view.KeeperRequest) card {
	asks := "Using Manage Server, " + mention(v.Manager.Player) + " asks to " + keeperWish(v.Change) + "."
	return card{
		Title: "A Keeper is asked to agree", Color: colorKeeper, Summary: asks,
		Body: paragraphs(asks, "With no answer by "+moment(v.Due)+", they can do it without one."),
		Rows: []chat.Row{buttons(
			button("Agree", chat.Danger, view.ActionKeeperVerdict, view.Ref{Token: v.Token, N: 1}),
			button("Refuse", chat.Plain, view.ActionKeeperVerdict, view.Ref{Token: v.Token}))},
	}
}

func keeperRequested(v view.KeeperRequested) card { return keeperRequest(v.Request) }

func keeperRefused(v view.KeeperRefused) card {
	return card{Body: "A Keeper has refused the request to " + keeperWish(v.Change) + ".", Color: colorQuiet}
}

func roster(v view.Roster) card {
	var keepers, inPlay, retired []string
	for _, user := range v.Keepers {
		keepers = append(keepers, mention(user))
	}
	for _, s := range v.Seats {
		line := bold(s.Who.Name) + " · " + mention(s.Who.Player) + when(!s.Active && s.State != view.StateRetired, " · in reserve")
		if s.Who.Player == "" {
			line = bold(s.Who.Name) + " · run by the Keeper"
		}
		if s.State == view.StateRetired {
			retired = append(retired, line)
		} else {
			inPlay = append(inPlay, join(" · ", line, stateName(s.State)))
		}
	}
	c := card{
		Heading: v.Campaign, Title: "Investigators", Body: lines(inPlay...), Color: colorQuiet,
		Fields: []chat.Field{field("Retired", lines(retired...)), field("Kept by", join(", ", keepers...))},
	}
	if len(inPlay) == 0 {
		c.Body, c.Rows = "Nobody has answered the call yet.", []chat.Row{offer(view.OfferInvestigator)}
	}
	return c
}

func retirement(v view.Retirement) card {
	if v.Returned {
		return card{Title: escape(v.Who.Name) + " returns", Body: "*It was never going to let them go.*", Color: colorQuiet}
	}
	return card{Title: escape(v.Who.Name) + " retires", Body: "*The file is closed, and put on a high shelf.*", Color: colorQuiet}
}
