// Package mind holds what an investigator of either game carries within:
// phobias and manias, backstory and whispers.
package mind

// Mind is the part of an investigator's document that both games share.
type Mind struct{}
