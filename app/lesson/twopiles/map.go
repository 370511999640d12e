package twopiles

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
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
	square := known(mapSize, -1).Facing(figure.PairOf(here))
	square.Turn = nil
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

var lastLoses = nim.Rules{LastLoses: true}

// twistEnd is where copying stops working when the last match loses.
var twistEnd = lastLoses.At(1, 3)

func twist(v *lesson.Visit) []lesson.Beat {
	const few = 1
	guess := lesson.OptionGuess{
		Name: "twist", Options: []text.Phrase{v.Say("none"), v.Say("few"), v.Say("all")}, Figure: figure.Grid{Size: mapSize},
	}
	v.Fill(terms(twistEnd)...)
	return []lesson.Beat{
		v.GuessOption("guess", guess),
		pilestep.MarkGrid(v, "mark", piles.Survey{Rules: lastLoses, Size: mapSize}),
		v.Ask("end", pilestep.HowMany(twistEnd, rows)),
		v.Tell("plan", pilestep.AfterYours(twistEnd, twistEnd.Reason().Move, rows)),
		v.Tell("corner", figure.Grid{Rules: lastLoses, Size: wideMapSize}).With(pilestep.RecallOption(v, guess, few)),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Coached, Opening: lastLoses.At(5, 7), Start: piles.ReaderChooses}),
	}
}
