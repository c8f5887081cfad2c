package render

import (
	"fmt"
	"slices"

	"whisperer/internal/chat"
	"whisperer/internal/render/chart"
	"whisperer/internal/rules/view"
)

const chartFile = "descent.png"

func chartAtTable(v view.ChartAtTable) card { return descentCard(v.Descent) }

func chartForCaller(v view.ChartForCaller) card {
	c := descentCard(v.Descent)
	secrets := slices.ContainsFunc(v.Descent.Panels, func(p view.DescentPanel) bool { return p.Secret })
	c.Footer = lines(c.Footer, when(secrets, secretSign+" The table was not told all of this."), "/chart share:True shows the table what it knows.")
	return c
}

// descentCard puts the legend in the text, where a name in any script is legible.
func descentCard(d view.Descent) card {
	picture, err := chart.Draw(d)
	var legend []string
	bouts := false
	for i, p := range d.Panels {
		parts := []string{fmt.Sprintf("%s `%d` %s", chart.Swatch(i), i+1, bold(p.Who.Name))}
		for _, l := range p.Lines {
			parts = append(parts, scoreName(l.Score)+" "+shift(l.Points[0].Value, l.Points[len(l.Points)-1].Value))
		}
		legend = append(legend, join(" · ", append(parts, when(len(p.Bouts) > 0, count(len(p.Bouts), "bout")))...)+when(p.Secret, " "+secretSign))
		bouts = bouts || len(p.Bouts) > 0
	}
	if d.Omitted > 0 {
		legend = append(legend, fmt.Sprintf("…and %d more from earlier days. Name one to see theirs.", d.Omitted))
	}
	return card{
		Title: "The descent", Body: lines(legend...), Color: colorWhisper, Err: err,
		Image: chartFile, Files: []chat.File{{Name: chartFile, Data: picture}},
		Footer: join(" ",
			when(d.System == view.Trail, "Stability is in colour and Sanity in white."),
			when(bouts, "A red diamond is a bout."),
			when(len(d.Sessions) > 0, "Sessions are numbered along the foot.")),
	}
}
