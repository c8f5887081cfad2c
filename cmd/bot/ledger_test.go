package main

import (
	"bytes"
	"image/png"
	"testing"

	"whisperer/internal/discord/discordtest"
)

func TestCampaignIsChartedMovedAndDeletedOverDiscord(t *testing.T) {
	t.Parallel()
	b, at := newTable(t)
	at.run(at.ada, "/sanity loss:2/2")
	at.run(at.ada, "/history", "Ada Lane")
	at.ada.Run("/chart share:true")
	chart := at.bob.Find("the chart", func(m discordtest.Message) bool { return len(m.Files) > 0 })
	at.want(chart, "60 → 58")
	if _, err := png.Decode(bytes.NewReader(chart.Files[0].Data)); err != nil || chart.Only != nil {
		t.Errorf("want a picture for the table, got %v and\n%s", err, chart)
	}

	at.keeper.Run("/campaign export")
	export := at.keeper.Sees("packed for the journey")
	if export.Only == nil {
		t.Error("the table can see the export")
	}
	elsewhere := b.discord.Guild().Channel()
	at.keeper.In(elsewhere).Run("/campaign import file:campaign.gz", discordtest.File{Name: "campaign.gz", Data: export.Files[0].Data})
	at.bob.In(elsewhere).Sees("brought this campaign")
	if san := at.sheet(at.ada.In(elsewhere)).SAN; san != 58 {
		t.Errorf("SAN is %d after the move", san)
	}

	at.run(at.ada, "/forget-me", "2 campaigns")
	at.ada.Press("Forget me")
	at.ada.Sees("You are forgotten")
	at.run(at.keeper, "/campaign delete")
	at.keeper.Press("Delete the campaign")
	at.bob.Sees("The campaign has been deleted")
}
