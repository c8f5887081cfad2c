package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"

	"whisperer/internal/discord/discordtest"
)

// archive is a campaign's export, unpacked.
type archive string

func unpack(tb testing.TB, file []byte) archive {
	tb.Helper()
	zip, err := gzip.NewReader(bytes.NewReader(file))
	check(tb, err)
	text, err := io.ReadAll(zip)
	check(tb, err)
	return archive(text)
}

func (at table) export() archive {
	at.tb.Helper()
	return unpack(at.tb, at.run(at.keeper, "/campaign export", "packed for the journey").Files[0].Data)
}

// records returns the lines that hold a kind of record.
func (a archive) records(kind string) (lines []string) {
	for line := range strings.Lines(string(a)) {
		if strings.HasPrefix(line, `{"`+kind+`":`) {
			lines = append(lines, line)
		}
	}
	return lines
}

// pack returns the archive as a file, with any lines that more writes at its end.
func (a archive) pack(tb testing.TB, more func(io.Writer)) []byte {
	tb.Helper()
	var file bytes.Buffer
	zip, err := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	check(tb, err)
	if fmt.Fprint(zip, a); more != nil {
		more(zip)
	}
	check(tb, zip.Close())
	return file.Bytes()
}

// padding writes entries that take about so many MiB to store, and next to nothing in a file.
func padding(mib int) func(io.Writer) {
	return func(w io.Writer) {
		dice := strings.Repeat("d6=1 ", 16<<10/5)
		for i := range mib * 64 {
			fmt.Fprintf(w, `{"entry":{"token":%d,"at":1,"action":"/roll","dice":%q}}`+"\n", i+1, dice)
		}
	}
}

func importing(seat discordtest.Seat, file []byte) discordtest.Act {
	return seat.Command("/campaign import file:campaign.gz", discordtest.File{Name: "campaign.gz", Data: file})
}

// bring imports a file to a channel, and returns the same people there.
func (at table) bring(file []byte, to *discordtest.Channel) table {
	at.tb.Helper()
	there := at.in(to)
	there.want(importing(there.keeper, file).Do().Reply(), "is unpacked")
	return there
}
