// Package chart draws a descent as a PNG, with a panel for each investigator.
// It is made for a dark theme, and to be read at a third of its size on a phone.
package chart

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"whisperer/internal/rules/view"
)

const (
	width = 1080
	gap   = 12
)

var (
	night = color.RGBA{0x14, 0x13, 0x19, 0xFF}
	slate = color.RGBA{0x20, 0x1F, 0x28, 0xFF}
	rule  = color.RGBA{0x3D, 0x3C, 0x4A, 0xFF}
	ash   = color.RGBA{0xA6, 0xA5, 0xB4, 0xFF}
	bone  = color.RGBA{0xF2, 0xEF, 0xE8, 0xFF}
	blood = color.RGBA{0xFF, 0x45, 0x50, 0xFF}
)

// inks are the investigators' colours, each with the emoji that matches it.
// Red is kept for bouts.
var inks = [...]struct {
	swatch string
	color  color.RGBA
}{
	{"🟦", color.RGBA{0x55, 0xAC, 0xEE, 0xFF}},
	{"🟧", color.RGBA{0xF4, 0x90, 0x0C, 0xFF}},
	{"🟩", color.RGBA{0x78, 0xB1, 0x59, 0xFF}},
	{"🟪", color.RGBA{0xAA, 0x8E, 0xD6, 0xFF}},
	{"🟨", color.RGBA{0xFD, 0xCB, 0x58, 0xFF}},
}

// Swatch returns the emoji that has a panel's colour, counting from 0.
func Swatch(panel int) string { return inks[panel%len(inks)].swatch }

// grid is how panels share the picture.
type grid struct {
	columns, rowHeight int
	// header is the height of a panel's title, which sets the size of all its type.
	header int
}

// gridFor keeps the picture near square, since Discord shrinks a tall one.
func gridFor(panels int) grid {
	switch {
	case panels == 1:
		return grid{1, 620, 76}
	case panels <= 3:
		return grid{1, 320, 68}
	case panels <= 8:
		return grid{2, 290, 60}
	case panels <= 15:
		return grid{3, 220, 52}
	}
	return grid{4, 166, 46}
}

// Draw returns the PNG of a descent that has at least one panel.
func Draw(d view.Descent) ([]byte, error) {
	g := gridFor(len(d.Panels))
	rows := (len(d.Panels) + g.columns - 1) / g.columns
	c, err := newCanvas(width, rows*(g.rowHeight+gap)+gap, float64(g.header)*0.56, float64(g.header)*0.42)
	if err != nil {
		return nil, err
	}
	c.fill(c.Bounds(), night)
	cell := image.Pt((width-gap)/g.columns, g.rowHeight+gap)
	scale := scaleOf(d)
	for i, p := range d.Panels {
		corner := image.Pt(gap+i%g.columns*cell.X, gap+i/g.columns*cell.Y)
		frame := image.Rectangle{corner, corner.Add(cell).Sub(image.Pt(gap, gap))}
		newPanel(c, frame, g.header, scale, inks[i%len(inks)].color).draw(i+1, p, d.Sessions)
	}
	var picture bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&picture, c.RGBA)
	return picture.Bytes(), err
}

// scale is shared by all panels, so that they can be compared at a glance.
type scale struct{ steps, low, high int }

// scaleOf always takes in 0, where both games' troubles deepen.
func scaleOf(d view.Descent) scale {
	s := scale{steps: d.Steps, high: 1}
	for _, p := range d.Panels {
		for _, l := range p.Lines {
			for _, point := range l.Points {
				s.low, s.high = min(s.low, point.Value), max(s.high, point.Value)
			}
		}
	}
	unit := 10
	if d.System == view.Trail {
		unit = 2
	}
	s.low, s.high = (s.low-unit+1)/unit*unit, (s.high+unit-1)/unit*unit
	return s
}
