package nimlesson

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/solver/nim"
)

// No earlier step has these piles.
var openings = []nim.Position{
	plain.At(6, 9, 12), plain.At(7, 9, 14), plain.At(7, 10, 11), plain.At(5, 8, 11), plain.At(6, 11, 13), plain.At(4, 9, 14),
}

// uncopied is a move from smallest that no other pile is large enough to copy.
var uncopied = nim.Move{Pile: 2, Take: 3}

func challenge(v *lesson.Visit) []lesson.Beat {
	p := pilestep.Opening(v, openings...)
	left := p
	if !p.Safe() {
		left = p.After(p.Reason().Move)
	}
	theirs := nim.Move{Pile: slices.Index(left.Piles, slices.Max(left.Piles)), Take: 3}
	faced := left.After(theirs)
	again := faced.After(faced.Reason().Move)

	beats := []lesson.Beat{pilestep.Win(v, "game", piles.Board{Opening: p}, terms(p)...)}
	spoilt := v.Choose("break", lesson.Choice{
		Options: []string{"trick", "one", "odd"}, Right: "one", Figure: pilestep.Laid(left, columns),
		Shows: map[string]game.Figure{
			"one": pilestep.AfterTheirs(left, theirs, columns), "odd": pilestep.AfterTheirs(left, nim.Move{Pile: theirs.Pile, Take: 2}, columns),
		},
	}, terms(left)...)
	// The reader finds one winning move: the first of the game, or else their first answer.
	if p.Safe() {
		beats = append(beats, side(v, p, "wait"), spoilt, findMove(v, faced))
	} else {
		beats = append(beats, side(v, p, "start"), findMove(v, p), spoilt)
	}
	return append(beats,
		v.Choose("mend", lesson.Choice{
			Options: []string{"copy", "largest", "retie"}, Right: "retie", Figure: pilestep.AfterTheirs(left, theirs, columns),
			Shows: map[string]game.Figure{
				"copy":    pilestep.AfterTheirs(smallest, uncopied, columns),
				"largest": pilestep.Laid(classic, columns.OnPile(classic.Reason().Move.Pile)),
				"retie":   pilestep.Solved(faced, columns),
			},
		}, terms(faced, "smallest", piles.SayPiles(smallest), "all", uncopied.Take, "classic", piles.SayPiles(classic))...),
		v.Choose("end", lesson.Choice{
			Options: []string{"empty", "more", "worked"}, Right: "empty", Figure: pilestep.Laid(again, columns),
			Shows: map[string]game.Figure{"empty": wholeGame.After(len(wholeGame.Turns) - 1)},
		}, terms(again)...),
		show(v, "whole", left, columns),
	)
}

// side asks why the reader should start, or wait. The picture leaves the columns for them to count.
func side(v *lesson.Visit, p nim.Position, name string) lesson.Beat {
	choice := lesson.Choice{
		Options: []string{"unequal", "columns", "total"}, Right: "columns", Figure: pilestep.Laid(p, split),
		Shows: map[string]game.Figure{
			"columns": pilestep.Laid(p, columns), "total": pilestep.Laid(evenButUnsafe, columns), "unequal": pilestep.Laid(smallest, columns),
		},
	}
	if p.Safe() {
		choice.Options, choice.Shows["unequal"] = []string{"total", "unequal", "columns"}, pilestep.Laid(classic, columns)
	}
	return v.Choose(name, choice,
		terms(p, "even", piles.SayPiles(evenButUnsafe), "smallest", piles.SayPiles(smallest), "classic", piles.SayPiles(classic))...)
}

func findMove(v *lesson.Visit, p nim.Position) lesson.Beat {
	return v.Ask("take", pilestep.HowMany(p, columns.OnPile(p.Reason().Move.Pile)), terms(p)...)
}
