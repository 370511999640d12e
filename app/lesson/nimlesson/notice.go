package nimlesson

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
)

func bundles(v *lesson.Visit) []lesson.Beat {
	const n = 13
	pile, sizes := plain.At(n), nim.Split(n)
	loose, tied := n-sizes[0], pilestep.Laid(pile, figure.Bundles(sizes[0]))
	v.Fill("n", n, "split", piles.SaySplit(n), "first", sizes[0], "loose", loose, "short", sizes[0]-1)
	return []lesson.Beat{
		show(v, "sizes", plain.At(15), split),
		v.Ask("largest", largestBundle(v, n, figure.Piles{Sizes: pile.Piles, Count: true}, tied)),
		v.Ask("next", largestBundle(v, loose, tied, pilestep.Laid(pile, split))),
		show(v, "tied", pile, split),
		show(v, "only", plain.At(sizes[0], sizes[0]-1), split),
		show(v, "three", classic, rows),
		show(v, "columns", classic, split),
	}
}

// largestBundle asks for the largest bundle that so many loose matches can make.
func largestBundle(v *lesson.Visit, loose int64, before, after game.Figure) lesson.Number {
	return lesson.Number{
		Answer: nim.Split(loose)[0], Min: 1, Figure: before, Solved: after,
		Wrong: func(given int64) (text.Phrase, game.Figure) {
			switch {
			case len(nim.Split(given)) != 1:
				return v.Say("no-size", "given", given), nil
			case given > loose:
				return v.Say("too-large", "given", given, "loose", loose), nil
			}
			return v.Say("too-small", "given", given), nil
		},
	}
}

var (
	// twins, smallest and paired are safe. The last refutes "two piles add up to the third".
	twins, paired = plain.At(5, 5), plain.At(3, 5, 6)
	// evenButUnsafe refutes "the total is even".
	evenButUnsafe = plain.At(1, 1, 2)
	// nearlyPaired has one odd column.
	nearlyPaired = plain.At(2, 5, 6)
)

func pattern(v *lesson.Visit) []lesson.Beat {
	return []lesson.Beat{
		show(v, "twins", twins, split),
		show(v, "smallest", smallest, split),
		v.Choose("rule", lesson.Choice{
			Options: []string{"total", "partners", "sum"}, Right: "partners", Figure: pilestep.Laid(paired, split),
			Shows: map[string]game.Figure{"total": pilestep.Laid(evenButUnsafe, split), "partners": pilestep.Laid(paired, columns)},
		}, terms(paired, "even", piles.SayPiles(evenButUnsafe))...),
		show(v, "paired", paired, columns),
		show(v, "unpaired", nearlyPaired, columns),
		show(v, "guess", smallest, columns),
	}
}
