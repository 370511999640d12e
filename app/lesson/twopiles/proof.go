package twopiles

import (
	"slices"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// sayCase says which half of the proof a cell falls under.
func sayCase(p nim.Position) ui.Reply {
	key := "proof.off"
	switch {
	case p.Over():
		key = "proof.end"
	case p.Safe():
		key = "proof.on"
	case slices.Min(p.Piles) == 0:
		key = "proof.last"
	}
	return ui.Reply{Tone: ui.Noted, Says: say(key, p)}
}

// ontoDiagonal draws your move to the diagonal, if one is needed, and the rival's moves off it.
func ontoDiagonal(p nim.Position) figure.Grid {
	grid, left := figure.Grid{Moves: true}, figure.PairOf(p)
	for _, win := range p.WinningMoves() {
		left = figure.PairOf(p.After(win))
		grid.Path = []figure.Leap{{From: figure.PairOf(p), To: left, Reply: true}}
	}
	return grid.Facing(left)
}

func openProof(visit *lesson.Visit) func() lesson.Scene {
	cases := newChart(plain.At(largest, 3), sayCase)
	cases.reply = sayCase(cases.here)

	far := plain.At(100, 37)
	win := far.WinningMoves()[0]
	question := widget.Question{
		Limit: text.Limit{Field: words.Say("field.take"), Min: 1, Max: far.Piles[win.Pile]},
		Judge: func(given int64) ui.Reply {
			if given == win.Take {
				return visit.Right(say("proof.answer", far))
			}
			refuted := piles.FindSafeMistake(far.After(nim.Move{Pile: win.Pile, Take: given})).Says
			if given == slices.Min(far.Piles) {
				refuted = text.Join(" ", say("proof.copied", far), refuted)
			}
			return ui.TryAgain(refuted)
		},
	}
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: view.El("div", view.Text(words.Say("proof.prose"))).Hook("why"),
			Stage: cases.view(ontoDiagonal(cases.here), words.Say("proof.show")),
			Task:  ui.Stack(question.View(say("proof.ask", far)), visit.Hints(terms(far)...)),
			Lab:   new(address.Game(far)),
		}
	}
}
