package nimlesson

import (
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

func openPlay(visit *lesson.Visit) func() lesson.Scene {
	return pilestep.NewGame(visit, classic, pilestep.Exploring).FirstGame(say("play.prose", classic))
}

func openMirror(visit *lesson.Visit) func() lesson.Scene {
	// The two ways to go for a mirror: make two piles equal, or empty one.
	tries := []nim.Move{{Pile: 2, Take: 1}, {Pile: 0, Take: 3}}
	var (
		tried int
		fold  ui.Reveal
	)
	game := pilestep.NewGame(visit, classic, pilestep.Coached)
	game.Method = method("mirror.method")
	game.Script = func(g nim.Game) (nim.Move, bool) { return tries[tried], g.Played() == 0 }
	remark(visit, game, either("mirror.kept", "mirror.missed"))
	try := func(i int) {
		tried = i
		follow(game, classic, tries[i])
	}
	try(0)
	return func() lesson.Scene {
		return playing(game, words.Say("mirror.prose"), tabs("mirror", tried, try, sayEach("mirror.equal", "mirror.empty")...),
			finding(&fold, visit, "mirror", nil))
	}
}

// smallest is the smallest game of three different piles.
var smallest = plain.At(1, 2, 3)

func openSmall(visit *lesson.Visit) func() lesson.Scene {
	game, winner := pilestep.NewGame(visit, smallest, pilestep.Unaided), pilestep.GuessWinner(visit, "small")
	var fold ui.Reveal
	game.ChooseStart, game.Method = true, method("small.method")
	return func() lesson.Scene {
		return playing(game, say("small.prose", smallest), winner.View(words.Say("small.ask")),
			finding(&fold, visit, "small", terms(smallest), winner.Recall(), answers(smallest)))
	}
}

// answers is a table of every move from a safe position, and a winning reply to each.
func answers(p nim.Position) *view.Node {
	var rows []*view.Node
	for pile, size := range p.Piles {
		for take := range size {
			opened := p.After(nim.Move{Pile: pile, Take: take + 1})
			answered := opened.After(opened.WinningMoves()[0])
			rows = append(rows, view.El("tr", view.Say("td", sayPosition(opened)), view.Say("td.in", sayPosition(answered))))
		}
	}
	return ui.Table(rows, sayEach("small.opening", "small.answer")...)
}
