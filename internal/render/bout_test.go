package render

import "testing"

func TestNoBoutRepeatsAPrompt(t *testing.T) {
	for _, script := range boutScripts {
		for rounds := 1; rounds <= 10; rounds++ {
			for variant := range 360 {
				seen := map[string]bool{"": true}
				for round := 1; round <= rounds; round++ {
					prompt := script.prompt(round, rounds, variant)
					if seen[prompt] {
						t.Fatalf("%s, round %d of %d, variant %d: blank or repeated: %q", script.title, round, rounds, variant, prompt)
					}
					seen[prompt] = true
				}
			}
		}
	}
}
