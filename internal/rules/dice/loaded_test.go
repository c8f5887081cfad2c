package dice_test

import (
	"slices"
	"testing"

	"whisperer/internal/rules/dice"
)

func TestLoadedQueuesBySize(t *testing.T) {
	r := dice.NewLoaded(1)
	if err := r.Queue("d100=73 D10=6 d100=12 tens=0 d6=2"); err != nil {
		t.Fatal(err)
	}
	r.Pick(100)
	if got := []int{r.Roll(10), r.Roll(100), r.Tens(), r.Roll(100)}; !slices.Equal(got, []int{6, 73, 0, 12}) {
		t.Errorf("rolled %v", got)
	}
	if left := r.Left(); left != "d6=2" {
		t.Errorf("left %q", left)
	}
}

func TestLoadedRefusesImpossibleFaces(t *testing.T) {
	for _, results := range []string{"d6=7", "d6=0", "d6=1 tens=35", "tens=100", "6=1", "d0=0", "d6"} {
		r := dice.NewLoaded(1)
		if err := r.Queue(results); err == nil || r.Left() != "" {
			t.Errorf("Queue(%q) = %v, and left %q", results, err, r.Left())
		}
	}
}

func TestRandomShowsEveryFaceAndNoOther(t *testing.T) {
	faces, tens := map[int]bool{}, map[int]bool{}
	for range 2000 {
		faces[dice.Random{}.Roll(6)], tens[dice.Random{}.Tens()] = true, true
	}
	if len(faces) != 6 || !faces[1] || !faces[6] || len(tens) != 10 || !tens[0] || !tens[90] {
		t.Errorf("a d6 gave %v, and the tens die %v", faces, tens)
	}
}
