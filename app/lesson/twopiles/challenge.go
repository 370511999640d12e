package twopiles

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/solver/nim"
)

// No earlier step has these piles.
var openings = []nim.Position{plain.At(11, 6), plain.At(10, 10), plain.At(4, 12), plain.At(9, 7), plain.At(11, 11), plain.At(6, 10)}

// The smallest games that the first player loses, and wins.
var firstLoses, firstWins = plain.At(1, 1), plain.At(1, 2)

func challenge(v *lesson.Visit) []lesson.Beat {
	p := pilestep.Opening(v, openings...)
	small := slices.Min(p.Piles)
	equal := plain.At(small, small)
	duel := pilestep.NewDuel(equal, mirror, nim.Move{Take: small/3 + 2})
	theirs := duel.Turns[0].Move
	v.Fill(append(terms(p), duel.Terms(0)...)...)

	beats := []lesson.Beat{pilestep.Win(v, "game", piles.Board{Opening: p})}
	side := lesson.Choice{Figure: pilestep.Laid(p, rows), Shows: map[string]game.Figure{
		"always": pilestep.Laid(firstLoses, mirror), "parity": levelled(evenTotal), "equal": pilestep.Laid(p, mirror),
	}, Right: "equal"}
	if p.Safe() {
		side.Options, side.Shows["always"] = []string{"parity", "equal", "always"}, levelled(firstWins)
		beats = append(beats, v.Choose("wait", side))
	} else {
		side.Options = []string{"always", "parity", "equal"}
		beats = append(beats, v.Choose("start", side), v.Ask("take", levelling(p)))
	}
	return append(beats,
		v.Choose("break", lesson.Choice{
			Options: []string{"trick", "one", "few"}, Right: "one", Figure: pilestep.Laid(equal, mirror),
			Shows: map[string]game.Figure{"one": duel.After(0), "few": pilestep.AfterTheirs(equal, nim.Move{Take: small}, mirror)},
		}),
		v.Choose("mend", lesson.Choice{
			Options: []string{"untouched", "single", "worked"}, Right: "untouched", Figure: duel.After(0),
			Shows: map[string]game.Figure{"untouched": duel.After(1), "single": pilestep.AfterYours(equal.After(theirs), nim.Move{Pile: 1, Take: 1}, mirror)},
		}),
		v.Choose("end", lesson.Choice{
			Options: []string{"more", "zero"}, Right: "zero", Figure: duel.After(1),
			Shows: map[string]game.Figure{"zero": pilestep.NewDuel(equal, mirror, theirs, nim.Move{Take: small - theirs.Take}).After(3)},
		}, duel.Terms(1)...),
		v.Tell("whole", pilestep.Laid(equal, mirror)),
	)
}
