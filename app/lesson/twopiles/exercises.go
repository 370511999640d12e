package twopiles

import (
	"corro/app/game"
	"corro/app/game/piles/exercise"
	"corro/solver/nim"
)

// The piles of level 3 are too large to compare by eye.
var exercises = exercise.Recipe(false, func(d *game.Dice, level int) nim.Position {
	sizes := game.Span{{3, 8}, {9, 24}, {21, 45}}
	return plain.At(d.Within(sizes, level), d.Within(sizes, level))
})
