package twopiles

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
)

// The largest pile on a map to mark, and on one that is only looked at.
const mapSize, wideMapSize = 4, 7

// known draws a map on which only the piles up to a size have their verdict.
func known(size, upTo int64) figure.Grid {
	return figure.Grid{Size: size, Cell: func(cell figure.Pair) figure.Cell {
		if max(cell[0], cell[1]) > upTo {
			return figure.Unknown
		}
		return figure.Verdict(plain.At(cell[:]...))
	}}
}

func chart(v *lesson.Visit) []lesson.Beat {
	here := plain.At(3, 2)
	v.Fill(terms(here)...)
	square := known(mapSize, -1)
	square.Here = new(figure.PairOf(here))
	moves := square
	moves.Moves = true
	return []lesson.Beat{
		v.Tell("square", square),
		v.Tell("moves", moves),
		v.Tell("safe", known(mapSize, 0)),
		pilestep.MarkGrid(v, "mark", piles.Survey{Size: mapSize, Given: []figure.Pair{{0, 0}}}),
		v.Tell("diagonal", known(wideMapSize, mapSize)),
	}
}
