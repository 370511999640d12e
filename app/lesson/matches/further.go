package matches

import (
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// openOneWin has the reader beat a plan that once won: after a good first move
// it always takes the same amount, which answers only one of the rival's moves.
func openOneWin(visit *lesson.Visit) func() lesson.Scene {
	const habit = 3
	opening := classic.At(16)
	lucky := pilestep.Division(opening).Divisor - habit
	plan := func(game nim.Game) (nim.Move, bool) {
		if game.Played() == 0 {
			return opening.WinningMoves()[0], true
		}
		return nim.Move{Take: min(habit, game.Position().Piles[0])}, true
	}
	won := nim.MustGame(opening)
	for !won.Position().Over() {
		move, _ := plan(won)
		if won.Turn() == nim.Second {
			move.Take = lucky
		}
		won = nim.Must(won.Play(move))
	}
	tell := func(key string) text.Phrase {
		return say("one-win."+key, opening, "habit", habit, "lucky", lucky, "game", piles.SayCourse(won),
			"slip", opening.Piles[0]-pilestep.Division(opening).Remainder-1-habit)
	}

	board := widget.NewBoard(visit.Visit, opening)
	board.Reader, board.Script = nim.Second, plan
	board.Play(opening.WinningMoves()[0])
	board.OnMove = func(nim.Turn) {
		if board.Won() {
			visit.Solved()
		}
	}
	board.Coach = func(nim.Game) ui.Reply {
		if board.Won() {
			return ui.Reply{Tone: ui.Right, Says: tell("beaten")}
		}
		return ui.Reply{}
	}
	proves := widget.Choice{Judge: func(option int) ui.Reply {
		if option == 0 {
			return ui.TryAgain(tell("uncovered"))
		}
		return ui.Reply{Tone: ui.Right, Says: tell("right")}
	}}
	var answer ui.Reveal
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: view.Text(tell("prose")),
			Stage: board.View(),
			Task: ui.Stack(proves.View(tell("ask"), tell("yes"), tell("no")),
				answer.Answer(visit.Visit, words.Say("reveal"), view.Text(tell("uncovered")))),
			Lab: board.Lab(),
		}
	}
}

// gapped has no move of 3, so bundles of one more than the limit fail.
var gapped = nim.Rules{Take: nim.Must(nim.Set(1, 2, 4))}.At(20)

var rule = pilestep.Rule{
	Like: gapped, Prose: words.Say("rule.prose", "amounts", piles.SayAmounts(gapped.Take)),
	Tempting:   words.Say("rule.reveal"),
	Refutation: words.Say("rule.finding", "period", gapped.SafePattern().Period),
}
