package render

import (
	"strings"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

func sceneLayouts() []layout { return []layout{cardOf(sceneSet), cardOf(sceneStanding)} }

func sceneSet(v view.SceneSet) card {
	present := escape(strings.Join(v.Present, ", "))
	c := card{
		Title: "A new scene", Color: colorKeeper,
		Body: paragraphs(
			when(present != "", "**Present:** "+present),
			crossedSentence(v.Crossed),
			when(len(v.Affected) == 0, "Nothing here touches anyone's phobia or mania.")),
		Footer: "The table is not shown this. It lasts until the next /scene.",
		Rows:   sceneWhoMenus(v.Token, v.Correctable),
	}
	if v.Continued {
		c.Title = "The scene goes on"
	}
	c.Summary = join(": ", c.Title, excerpt(strings.Join(v.Present, ", ")))
	for _, one := range v.Affected {
		c.Fields = append(c.Fields, field(escape(one.Who.Name), exposureLines(v.System, one)))
	}
	return c
}

func sceneWhoMenus(scene view.Token, afflicted []view.Afflicted) []chat.Row {
	var choices []chat.Choice
	for _, one := range afflicted {
		choices = append(choices, idChoice(one.Who.ID, one.Who.Name, ""))
	}
	return menusOf("Correct the scene for…", view.ActionSceneWho, view.Ref{Token: scene}, choices)
}

// exposureLines says how each of an investigator's afflictions stands in the scene.
func exposureLines(system view.System, one view.Afflicted) string {
	var all []string
	for _, a := range one.Afflictions {
		all = append(all, join(" · ", bold(a.Name), when(a.Hidden, "hidden"), exposureEffect(system, one.Insane, a)))
	}
	return lines(all...)
}

func exposureEffect(system view.System, insane bool, a view.AfflictionLine) string {
	switch {
	case a.Exposure == view.ExposureAbsent:
		return ""
	case a.Exposure == view.ExposureSuspended:
		return "suspended for now"
	case system == view.Trail:
		return "present"
	case !insane:
		return string(a.Exposure) + ", but only roleplay while they are sane"
	case a.Kind == view.Phobia:
		return "present: **a penalty die**, except to fight, flee or roll Sanity"
	case a.Exposure == view.ExposureImposed:
		return "imposed: **a penalty die** until they indulge it or get well away"
	}
	return "present: you may impose a penalty die"
}

func sceneStanding(v view.SceneStanding) card {
	who := v.Afflicted.Who
	// move offers the afflictions that are not yet as the menu would make them.
	move := func(placeholder, label string, action view.Action, to view.Exposure) chat.Row {
		var choices []chat.Choice
		for _, a := range v.Afflicted.Afflictions {
			if a.Exposure != to && (to != view.ExposureImposed || a.Kind == view.Mania) {
				choices = append(choices, idChoice(a.ID, label+": "+a.Name, ""))
			}
		}
		return menu(placeholder, action, view.Ref{Investigator: who.ID, Token: v.Token}, choices...)
	}
	c := card{
		Title: escape(who.Name) + " in this scene", Body: exposureLines(v.System, v.Afflicted), Color: colorKeeper,
		Summary: "The scene was corrected for " + bold(who.Name),
		Rows: []chat.Row{
			move("Its object is here…", "Present", view.ActionScenePresent, view.ExposurePresent),
			move("Its object is not here, or it has been indulged…", "Absent", view.ActionSceneAbsent, view.ExposureAbsent),
		},
	}
	if v.System == view.CoC {
		c.Rows = append(c.Rows,
			move("Suspend it, as Psychoanalysis may…", "Suspend", view.ActionSceneSuspend, view.ExposureSuspended),
			move("Impose a mania's penalty die…", "Impose", view.ActionSceneImpose, view.ExposureImposed))
	}
	return c
}
