package ui

import (
	"corro/app/text"
	"corro/app/view"
)

// Tone is how a reply takes what the reader did.
type Tone string

// The tones. A guess is only ever Noted: it is never marked wrong.
const (
	Noted  Tone = "noted"
	Right  Tone = "right"
	NotYet Tone = "not-yet"
	Hint   Tone = "hinted"
	// Won is celebrated.
	Won Tone = "won"

	refused Tone = "error"
)

// Reply is what the reader gets back. The zero Reply says nothing.
type Reply struct {
	Tone Tone
	Says text.Phrase
}

// Note is a reply that judges nothing.
func Note(says text.Phrase) Reply { return Reply{Tone: Noted, Says: says} }

// Confirm is the reply to a right answer.
func Confirm(says text.Phrase) Reply { return Reply{Tone: Right, Says: says} }

// Celebrate is the reply to a win.
func Celebrate(says text.Phrase) Reply { return Reply{Tone: Won, Says: says} }

// TryAgain is the reply to a wrong answer.
func TryAgain(says text.Phrase) Reply { return Reply{Tone: NotYet, Says: says} }

// Refuse is the reply to input that could not be used.
func Refuse(err error) Reply { return Reply{Tone: refused, Says: text.Explain(err)} }

// View draws the reply in a live region.
func (r Reply) View() *view.Node {
	region := Status("div").Bool("aria-atomic", true)
	if r.Says == nil {
		return region
	}
	box := view.Say("div.reply."+string(r.Tone), r.Says)
	switch r.Tone {
	case refused:
		box.Hook("error")
	case Won:
		box.Add(confetti())
	default:
	}
	return region.Add(box)
}

// confetti is pieces that the stylesheet throws up once.
func confetti() *view.Node {
	pieces := view.El("span.confetti").Bool("aria-hidden", true)
	for range 24 {
		pieces.Add(view.El("i"))
	}
	return pieces
}
