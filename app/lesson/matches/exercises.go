package matches

import (
	"corro/app/game"
	"corro/app/game/piles/exercise"
	"corro/solver/nim"
)

var exercises = exercise.Recipe(false, func(d *game.Dice, level int) nim.Position {
	most := d.Within(game.Span{{2, 4}, {4, 7}, {7, 12}}, level)
	return pile(d.Within(game.Span{{9, 20}, {22, 50}, {52, 99}}, level), most)
})
