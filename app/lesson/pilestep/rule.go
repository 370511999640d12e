package pilestep

import (
	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// Rule is the step in which the reader tests rules of their own, and plays the
// game that each verdict speaks of.
type Rule struct {
	// Like gives the rules and the number of piles, and is the first game on the board.
	Like     nim.Position
	Counters bool
	// Pairings offers the rules about bundles of 1, 2, 4, 8…
	Pairings bool
	// Early is for a step before the proof, which a right rule must not give away.
	Early bool
	Prose text.Phrase
	// Tempting, if set, asks about a likely rule, and unfolds into its Refutation,
	// which can be read before the program runs.
	Tempting, Refutation text.Phrase
}

// Open is the step's Open function.
func (r Rule) Open(visit *lesson.Visit) func() lesson.Scene {
	board := widget.NewBoard(visit.Visit, r.Like)
	board.NoHints, board.Counters = true, r.Counters
	tester := piles.Tester{State: new(piles.Rule), Like: r.Like, Counters: r.Counters, Pairings: r.Pairings, NoProof: r.Early || visit.PlayOnly()}
	tester.Play = func(game address.GamePosition) {
		board.Reader = game.Reader
		board.Load(game.Game)
		visit.Solved()
	}
	var example ui.Reveal
	return func() lesson.Scene {
		return lesson.Scene{
			// The tester comes first, because its verdict sets the board.
			Prose: ui.Stack(view.Text(r.Prose), tester.View()),
			Stage: board.View(),
			Task:  view.If(r.Tempting != nil, example.Answer(visit.Visit, r.Tempting, view.Say("p", r.Refutation))),
			Lab:   board.Lab(),
		}
	}
}
