package matches

import (
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
)

func openPlay(visit *lesson.Visit) func() lesson.Scene {
	game := pilestep.NewGame(visit, classic, pilestep.Exploring)
	return func() lesson.Scene { return game.Scene(prose("play", classic)) }
}

func openWin(visit *lesson.Visit) func() lesson.Scene {
	game := pilestep.NewGame(visit, classic, pilestep.Coached)
	game.Layout = figure.LayoutFor(classic)
	return func() lesson.Scene { return game.Scene(prose("win", classic)) }
}

func openForty(visit *lesson.Visit) func() lesson.Scene {
	forty := classic.At(40)
	game := pilestep.NewGame(visit, forty, pilestep.Unaided)
	return func() lesson.Scene { return game.Scene(prose("forty", forty)) }
}
