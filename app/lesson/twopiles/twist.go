package twopiles

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
)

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
		v.Tell("plan", pilestep.Solved(twistEnd, rows)),
		v.Tell("corner", figure.Grid{Rules: lastLoses, Size: wideMapSize}).With(pilestep.RecallOption(v, guess, few)),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Coached, Opening: lastLoses.At(5, 7), Start: piles.ReaderChooses}),
	}
}
