package matches

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
)

// The steps that find the rule. No match is tied in a bundle yet.

func play(v *lesson.Visit) []lesson.Beat {
	return []lesson.Beat{pilestep.Play(v, "game", classic.Board(piles.Exploring), classic.Terms()...)}
}

func small(v *lesson.Visit) []lesson.Beat {
	few, trap := classic.Of(5), classic.Of(classic.BundleSize())
	v.Fill(trap.Terms()...)
	return []lesson.Beat{
		pilestep.Play(v, "few", few.Board(piles.Exploring), few.Terms()...),
		v.Ask("smallest", lesson.Number{
			Answer: classic.BundleSize(), Min: 1, Max: classic.Piles[0], Figure: few.Rows(), Solved: trap.Rows(),
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				p, key := classic.Of(given), "smallest.wins"
				if p.Safe() {
					key = "smallest.later"
				} else if p.Goal() == 0 {
					key = "smallest.fits"
				}
				picture := p.Rows()
				picture.Marked = p.Reason().Move
				return v.Say(key, p.Terms()...), picture
			},
		}),
		pilestep.Play(v, "escape", trap.Board(piles.Exploring)),
		v.Tell("trap", trap.Exchange()),
	}
}

func backwards(v *lesson.Visit) []lesson.Beat {
	size, n := classic.BundleSize(), classic.Piles[0]
	v.Fill(classic.Terms("twice", 2*size)...)
	near := classic.Strip(classic.Goal()-size, n)
	taking := func(take int64) figure.Strip {
		return near.Following(pilestep.Punished(nim.MustGame(classic.Position, nim.Move{Take: take})), nim.First)
	}
	take := classic.Reason().Move.Take
	return []lesson.Beat{
		v.Tell("safe", classic.Strip(0, size).Facing(size, false)),
		pilestep.Mark(v, "mark", piles.Marker{Rules: classic.Rules, To: n, Given: size + 1}),
		v.Tell("same", classic.Of(2*size).Exchange()),
		v.Tell("multiples", classic.Descent()),
		v.Ask("first", lesson.Number{
			Answer: take, Min: 1, Max: classic.Take.Most(), Figure: near.Facing(n, true), Solved: taking(take),
			Wrong: func(given int64) (text.Phrase, game.Figure) { return leaving(given), taking(given) },
		}),
	}
}

// leaving answers a first move that loses.
func leaving(take int64) text.Phrase {
	return words.Say("leaving", classic.Of(classic.Piles[0]-take).Terms()...)
}
