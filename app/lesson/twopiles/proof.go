package twopiles

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
)

// mirrored is the game in which each move is seen to have its reflection.
var mirrored = pilestep.NewDuel(level, mirror, nim.Move{Take: 2}, nim.Move{Pile: 1, Take: 3}, nim.Move{Take: 1})

// uncovered is a move, and the losing answer that "always take 1" gives to it.
var uncovered = [2]nim.Move{{Take: 3}, {Pile: 1, Take: 1}}

func why(v *lesson.Visit) []lesson.Beat {
	v.Fill(terms(level)...)
	left := level.After(uncovered[0]).After(uncovered[1])
	failed := figure.Piles{Sizes: left.Piles, Opening: level.Piles, Theirs: uncovered[0], Yours: uncovered[1]}
	return []lesson.Beat{
		v.Choose("enough", lesson.Choice{
			Options: []string{"yes", "no"}, Right: "no",
			Figure: pilestep.NewDuel(level, rows, nim.Move{Take: 1}).After(1), Shows: map[string]game.Figure{"yes": failed, "no": failed},
		}, "take", uncovered[0].Take, "left", piles.SayPiles(left)),
		v.Tell("every", figure.Piles{Sizes: level.Piles, Opening: level.Piles, Layout: mirror}),
		mirrored.Tell(v, "break", 0),
		mirrored.Tell(v, "mend", 1),
		mirrored.Tell(v, "switch", 2),
		mirrored.Tell(v, "follow", 3),
		mirrored.Tell(v, "empty", 4),
		mirrored.Tell(v, "last", 5),
		pilestep.Play(v, "try", piles.Board{Mode: piles.Demonstrating, Opening: level, Layout: mirror}),
		v.Tell("safe", pilestep.Laid(plain.At(12, 12), mirror)),
	}
}

// uneven is the proof's example, and far is too large to see.
var uneven, far = plain.At(9, 5), plain.At(100, 37)

// stairs is a game on the map, from the diagonal to the corner.
var stairs = pilestep.NewDuel(plain.At(5, 5), rows, nim.Move{Take: 2}, nim.Move{Take: 1}, nim.Move{Take: 2})

func leap(from, to nim.Position) figure.Leap {
	return figure.Leap{From: figure.PairOf(from), To: figure.PairOf(to), Reply: to.Safe()}
}

func proof(v *lesson.Visit) []lesson.Beat {
	v.Fill(terms(uneven)...)
	top := stairs.Turns[0].Before
	onto := figure.Grid{Size: top.Piles[0]}
	off, down := onto.Facing(figure.Pair{3, 3}), onto
	off.Moves = true
	for _, p := range []nim.Position{plain.At(5, 2), plain.At(1, 4)} {
		onto.Path = append(onto.Path, leap(p, p.After(p.Reason().Move)))
	}
	for _, turn := range stairs.Turns {
		down.Path = append(down.Path, leap(turn.Before, turn.After))
	}
	return []lesson.Beat{
		v.Ask("take", levelling(uneven)),
		v.Tell("gap", pilestep.Laid(uneven, mirror)),
		v.Tell("level", levelled(uneven)),
		v.Tell("onto", onto),
		v.Tell("off", off),
		v.Tell("down", down),
		v.Ask("far", levelling(far), terms(far)...),
		v.Tell("rule", pilestep.Laid(plain.At(8, 14), mirror)),
	}
}

// levelling asks how many to take from the larger pile.
func levelling(p nim.Position) lesson.Number {
	question := pilestep.HowMany(p, rows)
	refute := question.Wrong
	question.Wrong = func(given int64) (text.Phrase, game.Figure) {
		says, shown := refute(given)
		if given == slices.Min(p.Piles) {
			says = words.Say("leave-not-take", "small", given, "rest", slices.Max(p.Piles)-given)
		}
		return says, shown
	}
	return question
}
