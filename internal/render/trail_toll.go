package render

import (
	"fmt"

	"whisperer/internal/chat"
	"whisperer/internal/rules/view"
)

// withToll adds to a card what its event did to the mind.
func (c card) withToll(t view.TrailToll) card {
	stability := trailGauge(t.Stability)
	stability.Value = lines(stability.Value, trailMargin(t))
	c.Fields = append(c.Fields, stability, trailGauge(t.Sanity), trailConditionField(t))
	switch {
	case t.Shock > 0:
		c.Fields = append(c.Fields, field("Mythos shock", fmt.Sprintf("It was real, and that cannot be unlearned: %d Sanity, from rating and pool alike.", t.Shock)))
	case t.ShockPaid && t.Now != t.Was:
		c.Fields = append(c.Fields, field("Mythos shock", "This adventure has already taken its due. No more Sanity is lost to it."))
	}
	if t.MayCrumble {
		c.Fields = append(c.Fields, field("A Pillar trembles", "You may let one fall with `/backstory crumble`, before a revelation can shatter it."))
	}
	if color, ok := map[view.TrailCondition]int{view.TrailShaken: colorUneasy, view.TrailBlasted: colorMad, view.TrailInsane: colorVoid}[t.Now]; ok {
		c.Color = color
	}
	c.Summary = join(", ", c.Summary, when(t.Stability.Moved(), trailMove(t.Stability)), trailMove(t.Sanity),
		when(t.Now != t.Was, "now "+t.Now.Title()))
	return c
}

func trailConditionField(t view.TrailToll) chat.Field {
	const shaken = "General Difficulties are +1, and no investigative points can be spent."
	switch {
	case t.Now == view.TrailInsane && t.Sanity.Ability != "" && t.Sanity.After.Pool == 0:
		return field("Sanity 0", "The last wall is down, and it all makes perfect sense. This character now belongs to the Keeper.")
	case t.Now == view.TrailInsane:
		return field("Incurably insane", "There is time for one last act, heroic or terrible. Describe it; then this investigator leaves play.")
	case t.Stability.After.Pool > t.Stability.Before.Pool:
		return field("Steadier", trailEased(t.Was, t.Now))
	case t.Now == view.TrailBlasted && t.Was != t.Now:
		return field("Blasted", lines(italic(trailCue(t, 0,
			"Something gives way, quietly, like a stair in the dark. Do you run, strike, or stop altogether?",
			"The part of you that explains things has left the room. What does the rest of you do?",
			"The others are saying a word over and over. It may be your name. What do they see you do?")),
			"You can only flee, lash out or stand frozen, and are still Shaken. A point of Stability rating is gone, and the Keeper decides what mental illness it leaves."))
	case t.Now == view.TrailBlasted:
		return field("Still Blasted", "You can only flee, lash out or stand frozen. At −12 there is no way back.")
	case t.Now == view.TrailShaken && t.Was != t.Now:
		return field("Shaken", lines(italic(trailCue(t, 0,
			"Your hands will not keep still. What do you do to hide it?",
			"Every sound now comes from just behind you. Whom do you keep close to?",
			"You read the same line four times, and it will not turn into words. Who notices first?")),
			shaken+" Core clues still come."))
	case t.Now == view.TrailShaken:
		return field("Still Shaken", shaken)
	}
	return chat.Field{}
}

// trailMargin says how far a falling pool is from the next band.
func trailMargin(t view.TrailToll) string {
	switch pool := t.Stability.After.Pool; {
	case pool >= t.Stability.Before.Pool || t.Now == view.TrailInsane:
		return ""
	case pool <= trailSecondBand:
		return fmt.Sprintf("%d short of incurable", pool-trailLastBand)
	case pool <= 0:
		return fmt.Sprintf("%d short of Blasted", pool-trailSecondBand)
	default:
		return when(t.Now == view.TrailSteady, fmt.Sprintf("%d short of Shaken", pool))
	}
}

// trailCue picks something for the player to act out. The figures choose it, so
// that a card reads the same whenever it is drawn.
func trailCue(t view.TrailToll, salt int, cues ...string) string {
	n := t.Stability.Before.Pool + 2*t.Stability.After.Pool + salt
	return cues[max(n, -n)%len(cues)]
}

// trailMoment is the cue for a test that leaves the investigator in the same band.
func trailMoment(v view.TrailStabilityTest) string {
	switch salt := v.Roll.Die + v.Who.ID; {
	case v.Reminder || v.Toll.Now != v.Toll.Was || v.Toll.Now == view.TrailBlasted:
		return ""
	case v.Roll.Passed:
		return italic(trailCue(v.Toll, salt,
			"You find something small and ordinary, and look at that instead.",
			"You will think about this later. You are very good at later.",
			"Your voice, when you try it, is almost your own.",
			"You take note of the details, as if they were happening to someone else.",
			"Somebody has to stay calm, and it turns out to be you."))
	default:
		return italic(trailCue(v.Toll, salt,
			"You looked a moment too long. Which detail will you see again tonight?",
			"Someone makes a small, high noise. It was you. What do the others see?",
			"You have taken three steps back without deciding to. What did you drop?",
			"You begin to explain it, sensibly, and cannot finish the sentence.",
			"For a moment you cannot think of your own name. Whose do you say instead?"))
	}
}
