package nimlesson

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
)

func play(v *lesson.Visit) []lesson.Beat {
	v.Fill(terms(classic)...)
	move := nim.Move{Pile: 2, Take: 3}
	return []lesson.Beat{
		show(v, "table", classic, rows),
		v.Tell("move", pilestep.AfterYours(classic, move, rows), "take", move.Take),
		pilestep.WhoWins(v, "guess", "play", pilestep.Laid(classic, rows)),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Exploring, Opening: classic}),
	}
}

// The two ways to go for a mirror: make two piles equal, or empty one.
var levelling, emptying = nim.Move{Pile: 2, Take: 1}, nim.Move{Take: 3}

func mirror(v *lesson.Visit) []lesson.Beat {
	levelled, emptied, offered := classic.After(levelling), classic.After(emptying), plain.At(5, 2, 5)
	// The matches already taken keep their places, so that the rest stay still.
	answered := func(p nim.Position) figure.Piles {
		shown := punished(p, rows)
		shown.Opening = classic.Piles
		return shown
	}
	return []lesson.Beat{
		show(v, "two", plain.At(4, 4), figure.Mirror()),
		v.Tell("level", pilestep.AfterYours(classic, levelling, rows), terms(levelled)...),
		v.Tell("levelled", answered(levelled), terms(levelled)...),
		v.Tell("empty", pilestep.AfterYours(classic, emptying, rows), terms(emptied)...),
		v.Tell("emptied", answered(emptied), terms(emptied)...),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Coached, Opening: offered}, terms(offered)...).With(pilestep.Method(v.Say("method"))),
		show(v, "need", classic, rows),
	}
}

// smallest is the smallest game of three different piles.
var smallest = plain.At(1, 2, 3)

// firstMoves are all the moves from smallest: those that empty a pile, and those that make two equal.
var firstMoves = [2][]nim.Move{
	{{Take: 1}, {Pile: 1, Take: 2}, {Pile: 2, Take: 3}},
	{{Pile: 1, Take: 1}, {Pile: 2, Take: 1}, {Pile: 2, Take: 2}},
}

func small(v *lesson.Visit) []lesson.Beat {
	v.Fill(terms(smallest)...)
	return []lesson.Beat{
		pilestep.WhoWins(v, "guess", "small", pilestep.Laid(smallest, rows)),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Coached, Opening: smallest, Start: piles.ReaderChooses, Guessing: true}).With(pilestep.Method(v.Say("method"))),
		answers(v, "empties", firstMoves[0]),
		answers(v, "levels", firstMoves[1]),
		show(v, "safe", smallest, rows).With(pilestep.Recall(v, "small", smallest)),
	}
}

// answers lists some first moves, each with its answer, and draws the first.
func answers(v *lesson.Visit, name string, moves []nim.Move) lesson.Beat {
	var lines []text.Phrase
	for _, move := range moves {
		answer := pilestep.NewDuel(smallest, rows, move).Turns[1]
		lines = append(lines, v.Say("line", "theirs", sayPosition(answer.Before), "yours", sayPosition(answer.After)))
	}
	return v.Tell(name, pilestep.NewDuel(smallest, rows, moves[0]).After(1), "n", len(moves)).Captioned(text.Join(" ", lines...))
}
