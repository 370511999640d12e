package lastloses

import (
	"corro/app/game"
	"corro/app/game/piles/exercise"
	"corro/solver/nim"
)

var exercises = exercise.Recipe(true, func(d *game.Dice, level int) nim.Position {
	most := d.Within(game.Span{{2, 3}, {3, 6}, {6, 11}}, level)
	return pile(d.Within(game.Span{{7, 18}, {20, 45}, {50, 99}}, level), most)
})
