package lastloses

import (
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

func newGame(visit *lesson.Visit, opening nim.Position, help pilestep.Help) *pilestep.Game {
	game := pilestep.NewGame(visit, opening, help)
	game.Counters = true
	return game
}

func openPlay(visit *lesson.Visit) func() lesson.Scene {
	return newGame(visit, classic, pilestep.Exploring).FirstGame(say("play.prose", classic))
}

// 3 is the smallest odd pile that is not safe.
var rule = pilestep.Rule{
	Like: classic, Counters: true, Early: true, Prose: words.Say("rule.prose"),
	Tempting: words.Say("rule.reveal"), Refutation: say("rule.finding", classic.At(3)),
}

func openWhy(visit *lesson.Visit) func() lesson.Scene {
	board, winner := pilestep.NewRival(visit, classic), pilestep.GuessWinner(visit, "play")
	board.Counters = true
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: view.El("div", view.Text(say("why.prose", classic)), ui.Equation(say("why.equation", classic))).Hook("why"),
			Stage: board.View(pilestep.Exchange(board)),
			Task:  ui.Stack(pilestep.Answers(board), view.El("div", view.Say("p", say("why.winner", classic)), winner.Recall())),
			Lab:   board.Lab(),
		}
	}
}

func openWin(visit *lesson.Visit) func() lesson.Scene {
	p := classic.At(19)
	game := newGame(visit, p, pilestep.Coached)
	game.ChooseStart = true
	var plan ui.Reveal
	return func() lesson.Scene {
		return game.Scene(view.Text(say("win.prose", p)), plan.Answer(visit.Visit, words.Say("win.reveal"), view.Say("p", say("win.plan", p))))
	}
}
