package investigator

import (
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/game"
	"whisperer/internal/rules/view"
	"whisperer/internal/sheets"
)

func create(t *game.Turn, req chat.Request) error {
	o, err := ownerOf(t, req)
	switch {
	case err != nil:
		return err
	case t.Campaign.System != view.CoC && (req.Bool("roll") || req.Has("age")):
		return view.Refuse("`roll` and `age` are for Call of Cthulhu. A Trail of Cthulhu investigator is built from points: give `stats`, or leave it out for a form.")
	case req.Has("stats") || req.Bool("roll"):
		return createFrom(t, req, o)
	}
	form := view.SheetForm{Name: req.Text("name"), Occupation: req.Text("occupation")}
	if req.Has("age") {
		form.Text = "Age " + req.Text("age") + ", "
	}
	return open(t, form, o)
}

// createByForm opens the form when its button is pressed, and reads it when it is sent.
func createByForm(t *game.Turn, req chat.Request) error {
	if req.Kind != chat.Submit {
		return open(t, view.SheetForm{}, owner{})
	}
	form := view.SheetForm{Name: req.Text("name"), Occupation: req.Text("occupation"), Text: req.Text("stats")}
	return submit(t, req, form, func(o owner) error { return createFrom(t, req, o) })
}

// createFrom makes an investigator from a command's options or a form's fields.
func createFrom(t *game.Turn, req chat.Request, o owner) error {
	sheet, ageing, err := typedSheet(t, req)
	if err != nil {
		return err
	}
	inv, read, arrival, err := seat(t, sheet, o)
	if err != nil {
		return err
	}
	arrival.Ageing = ageing
	t.Tell(inv, arrival)
	if len(read.Remarks) > 0 {
		read.Changes = nil // The arrival shows them.
		t.Reply(read)
	}
	return nil
}

func typedSheet(t *game.Turn, req chat.Request) (sheet sheets.Sheet, ageing *view.Ageing, err error) {
	sheet = sheets.Sheet{Format: view.SheetTyped, System: t.Campaign.System}
	if req.Has("stats") {
		if sheet, err = sheets.ParseStats(t.Campaign.System, req.Text("stats")); err != nil {
			return sheet, nil, err
		}
	}
	sheet.Name, sheet.Occupation = strings.Join(strings.Fields(req.Text("name")), " "), req.Text("occupation")
	if req.Has("age") {
		if err := sheet.SetAge(req.Int("age")); err != nil {
			return sheet, nil, err
		}
	}
	if !req.Bool("roll") {
		return sheet, nil, nil
	}
	rolled, err := sheet.Roll(t.Dice)
	return sheet, &rolled, err
}
