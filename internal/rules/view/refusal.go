package view

import "fmt"

// Sentence is our Markdown around other people's words. Args are escaped when
// it is shown, so a Format never puts one in a code span, nor uses %q.
type Sentence struct {
	Format string
	Args   []any
}

// String returns the sentence with nothing escaped.
func (s Sentence) String() string { return fmt.Sprintf(s.Format, s.Args...) }

// Refusal is the error that a user is meant to read. It is shown only to the
// caller and changes nothing. Any other error is logged and shown as a failure.
type Refusal struct {
	Sentence Sentence
	// Offer, if any, is the next step, which is shown as buttons.
	Offer Offer
}

// Offer is a step that a refusal can lead the user to.
type Offer int

// The steps on offer.
const (
	OfferNothing Offer = iota
	OfferCampaign
	OfferInvestigator
)

// Refuse returns a Refusal that names the cause and says what to do next.
func Refuse(format string, args ...any) error {
	return Refusal{Sentence: Sentence{Format: format, Args: args}}
}

func (r Refusal) Error() string { return r.Sentence.String() }

// Receipt is a one-line answer to the caller. It is never stored.
type Receipt struct{ Sentence Sentence }

func (Refusal) Kind() Kind { return "refusal" }
func (Refusal) private()   {}
func (Receipt) Kind() Kind { return "receipt" }
func (Receipt) private()   {}
