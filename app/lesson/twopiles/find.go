package twopiles

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/solver/nim"
)

func play(v *lesson.Visit) []lesson.Beat {
	v.Fill(terms(level)...)
	table, move := pilestep.Laid(level, rows), nim.Move{Take: 4}
	return []lesson.Beat{
		v.Tell("table", table),
		v.Tell("move", pilestep.AfterYours(level, move, rows), "take", move.Take),
		pilestep.WhoWins(v, "guess", "play", table),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Exploring, Opening: level}),
	}
}

// watched is the game in which the reader spots the trick.
var watched = pilestep.NewDuel(level, rows, nim.Move{Take: 1}, nim.Move{Pile: 1, Take: 2}, nim.Move{Take: 2})

func trick(v *lesson.Visit) []lesson.Beat {
	const asked = 5
	v.Fill(terms(level)...)
	yours := pilestep.HowMany(watched.Turns[asked].Before, rows)
	yours.Figure, yours.Solved = watched.After(asked-1), watched.After(asked)
	copied := watched
	copied.Layout = mirror
	return []lesson.Beat{
		watched.Tell(v, "first", 1),
		watched.Tell(v, "second", 3),
		v.Ask("yours", yours, watched.Terms(asked)...),
		copied.Tell(v, "copy", asked),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Coached, Opening: level, Start: piles.ReaderChooses, Layout: mirror}),
		v.Tell("winner", pilestep.Laid(level, mirror)).With(pilestep.Recall(v, "play", level)),
	}
}

// Each has one match more in its second pile.
var nearlyLevel, largerNearlyLevel = plain.At(8, 9), plain.At(13, 14)

func oneMore(v *lesson.Visit) []lesson.Beat {
	p := nearlyLevel
	v.Fill(terms(p)...)
	return []lesson.Beat{
		pilestep.WhoWins(v, "guess", "one-more", pilestep.Laid(p, rows)),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Coached, Opening: p, Start: piles.ReaderChooses, Guessing: true}),
		v.Tell("extra", pilestep.Laid(p, mirror)),
		v.Tell("level", levelled(p)).With(pilestep.Recall(v, "one-more", p)),
		v.Tell("any", pilestep.Laid(largerNearlyLevel, mirror), terms(largerNearlyLevel)...),
	}
}

// levelled draws the reader's winning move in the mirror.
func levelled(p nim.Position) figure.Piles { return pilestep.Solved(p, mirror) }

// evenTotal adds up to an even number, as equal piles do, and is not safe.
var evenTotal = plain.At(1, 3)

func rule(v *lesson.Visit) []lesson.Beat {
	v.Fill(terms(evenTotal)...)
	return []lesson.Beat{
		pilestep.TryRule(v, "test", piles.Tester{Like: plain.At(3, 8), NoProof: true}),
		pilestep.Play(v, "even", piles.Board{Mode: piles.Coached, Opening: evenTotal}),
		v.Tell("parity", levelled(evenTotal)),
	}
}
