package render

import (
	"slices"
	"strconv"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func mindLayouts() []layout {
	return slices.Concat(whisperLayouts(), afflictionLayouts(), backstoryLayouts(), sceneLayouts(), safetyLayouts())
}

// idChoice is a menu's choice whose value is an id.
func idChoice(id int, label, detail string) chat.Choice {
	return chat.Choice{Label: label, Value: strconv.Itoa(id), Detail: detail}
}

// menusOf makes as many menus as the choices need.
func menusOf(placeholder string, action view.Action, ref view.Ref, choices []chat.Choice) []chat.Row {
	var rows []chat.Row
	for some := range slices.Chunk(choices, chat.MaxChoices) {
		rows = append(rows, menu(placeholder, action, ref, some...))
		ref.N++
	}
	return rows
}

// excerpt escapes the start of a long text, for a summary.
func excerpt(text string) string {
	const longest = 200
	return escape(clip(text, longest))
}
