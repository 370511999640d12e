package pilestep

import (
	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// Backwards is the step in which the reader marks the safe numbers on a strip.
type Backwards struct {
	// Top gives the rules, and the last number on the strip.
	Top nim.Position
	// Given is how many numbers, from 0 up, the prose settles.
	Given                int64
	Prose, Nudge, Method text.Phrase
	// Finding names the pattern. It unfolds once every safe number is marked.
	Finding text.Phrase
}

// Open is the step's Open function.
func (b Backwards) Open(visit *lesson.Visit) func() lesson.Scene {
	var help ui.Hints
	var answer ui.Reveal
	marker := widget.Marker{Rules: b.Top.Rules, To: b.Top.Piles[0], Given: b.Given}
	marker.OnReply = func(ui.Reply) {
		if marker.Solved() {
			answer.Open = true
			visit.Solved()
		}
	}
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: view.Text(b.Prose),
			Stage: marker.View(),
			Task: ui.Stack(view.If(!marker.Solved(), help.View(visit.Visit, b.Nudge, b.Method, nil)),
				answer.Answer(visit.Visit, words.Say("backwards.reveal"), view.Say("p", b.Finding),
					view.If(!marker.Solved(), figure.NewStrip(marker.Rules, 0, marker.To).Draw()))),
			Lab: new(address.Game(b.Top)),
		}
	}
}
