package render

import (
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func archiveLayouts() []layout {
	return []layout{
		cardOf(campaignFile), cardOf(campaignArrived), cardOf(importReceipt),
		cardOf(deleteOffer), cardOf(campaignDeleted), cardOf(forgetOffer), cardOf(keeperGone),
	}
}

func campaignFile(v view.CampaignFile) card {
	return card{
		Title: escape(v.Name) + ", packed for the journey", Color: colorKeeper,
		Body: paragraphs(
			fmt.Sprintf("%s, and a ledger of %s. `/campaign import` unpacks it in any free channel, on any server or bot.",
				count(v.Investigators, "investigator"), count(v.Entries, "action")),
			when(v.WithoutUndo, "To fit Discord's limit, it leaves out what `/undo` needs: after an import, only new changes can be undone."),
			"**It holds every secret.** Give it only to someone who will keep the campaign."),
		Files: []chat.File{{Name: "campaign.jsonl.gz", Data: v.Data}},
	}
}

func campaignArrived(v view.CampaignArrived) card {
	return card{
		Heading: v.System.Title(), Title: escape(v.Name), Color: colorWhisper,
		Body: paragraphs(
			"*They thought that it would not follow them here.*",
			mention(v.Keeper)+" has brought this campaign to this channel, and keeps it. `/recap` says where you left off, "+
				"and `/inbox` has your private notes."),
		Summary: bold(v.Name) + " moved to a new home",
	}
}

func importReceipt(v view.ImportReceipt) card {
	var former []string
	for _, user := range v.FormerKeepers {
		former = append(former, mention(user))
	}
	return card{
		Title: escape(v.Name) + " is unpacked", Color: colorKeeper,
		Body: paragraphs(
			"You are its only Keeper."+when(len(former) > 0, " It was also kept by "+join(", ", former...)+"; `/campaign keeper` names them again."),
			when(v.Boundaries > 0, "The table's lines and veils still hold. The file does not say whose they are, so they belong to the campaign."),
			when(v.Paused, "Play was paused, and is until `/safety resume`."),
			when(v.System == view.CoC, "If anyone was in a bout, `/bout next` carries it on.")),
	}
}

func deleteButtons(label string, action view.Action) []chat.Row {
	return []chat.Row{buttons(button(label, chat.Danger, action, view.Ref{}), button("Cancel", chat.Plain, view.DeleteNothing, view.Ref{}))}
}

func deleteOffer(v view.DeleteOffer) card {
	return card{
		Title: "Delete " + escape(v.Name) + "?", Color: colorMad, Rows: deleteButtons("Delete the campaign", view.DeleteCampaign),
		Body: paragraphs(
			"Every investigator, note and line of its history goes, for everyone. **This cannot be undone.** The table will be told.",
			when(v.Keeper, "`/campaign export` saves a copy first. `/campaign unlink` frees the channel and deletes nothing.")),
	}
}

func campaignDeleted(v view.CampaignDeleted) card {
	by := "Its Keeper"
	if v.ByManager {
		by = "Someone with Manage Server"
	}
	return card{
		Title: "The campaign has been deleted", Color: colorVoid,
		Body: paragraphs("*The papers are burnt, and the ashes stirred.*", by+" deleted it, with its investigators and its history."),
	}
}

func forgetOffer(v view.ForgetOffer) card {
	var investigators []string
	for _, who := range v.Investigators {
		investigators = append(investigators, who.Name)
	}
	list := func(names []string) string {
		var items []string
		for _, name := range names {
			items = append(items, bold(name))
		}
		return bullets(items)
	}
	return card{
		Title: "Delete everything about you?", Color: colorMad, Rows: deleteButtons("Forget me", view.ForgetMe),
		Body: paragraphs(
			"The bot holds something about you in "+count(v.Campaigns, "campaign")+". Your investigators, their history, your notes, "+
				"your lines and veils and your id all go, on every server. **This cannot be undone.**",
			"`/investigator export` saves a sheet first. Messages already posted stay on Discord."),
		Fields: []chat.Field{
			field("Your investigators", list(investigators)),
			field("Left with no Keeper, unless you name one first", list(v.Keeperless)),
			field("Deleted, since nobody else is in them", list(v.Deserted)),
		},
		// The buttons must outlive the campaign that they were asked for in.
		origin: &Origin{},
	}
}

func keeperGone(view.KeeperGone) card {
	return card{
		Title: "This campaign has no Keeper", Color: colorQuiet,
		Body: "Your investigators and the campaign's secrets are kept. Someone with Manage Server can name a new Keeper with `/campaign keeper`.",
	}
}
