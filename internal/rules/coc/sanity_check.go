package coc

import (
	"unicode/utf8"

	"whisperer/internal/rules/view"
)

// longestBout is the most rounds, or hours, that a bout's die can give.
const longestBout = 10

// CheckSanity refuses Sanity that the rules could not have led to, as a file
// that was edited by hand may hold.
func (inv *Investigator) CheckSanity() error {
	fault := ""
	switch {
	case !within(inv.Mythos, MaxSAN) || !within(inv.SAN, inv.SANMax()):
		fault = "SAN and Cthulhu Mythos"
	case (inv.SAN == 0) != (inv.Insanity == view.PermanentInsanity), !within(inv.HoursLeft, longestBout),
		(inv.HoursLeft > 0) != (inv.Insanity == view.TemporaryInsanity), inv.MythosInsanities < 0:
		fault = "insanity"
	case !within(inv.Day.Start, MaxSAN) || inv.Day.Lost < 0:
		fault = "the day's loss"
	case inv.Bout != Bout{} && !inv.Bout.possible():
		fault = "the bout"
	case !inv.listsFit():
		fault = "creatures, tomes or analysts"
	default:
		return nil
	}
	return view.Refuse("The file's figures for %s are not ones that the rules allow. Export it again, and correct it afterwards with `/investigator set`.", fault)
}

func within(n, most int) bool { return n >= 0 && n <= most }

func (b Bout) possible() bool {
	return b.Entry >= 1 && b.Entry <= view.BoutEntries && b.Round >= 1 && b.Round <= b.Rounds && b.Rounds <= longestBout &&
		within(b.Hours, longestBout) && within(b.Variant, boutVariants) && within(b.HPLost, MaxScore)
}

func (inv *Investigator) listsFit() bool {
	fit := len(inv.Creatures) <= MaxCreatures && len(inv.Tomes) <= MaxTomes && len(inv.Treatment.SpentAnalysts) <= MaxSpentAnalysts
	short := func(text string, most int) bool { return utf8.RuneCountInString(text) <= most }
	gain := func(points *int) bool { return points == nil || within(*points, MaxSAN) }
	for _, c := range inv.Creatures {
		fit = fit && short(c.Name, MaxCreatureName) && c.Lost >= 0
	}
	for _, t := range inv.Tomes {
		fit = fit && short(t.Title, MaxTomeTitle) && gain(t.Initial) && gain(t.Full) && within(t.Weeks, MaxTomeWeeks) && t.Studies >= 0
	}
	for _, name := range inv.Treatment.SpentAnalysts {
		fit = fit && short(name, MaxAnalystName)
	}
	return fit
}
