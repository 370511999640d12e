package josephus

import (
	"slices"

	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/josephus"
)

func recurrencesBeats(v *lesson.Visit) []lesson.Beat {
	half := josephus.Classic(6)
	even, odd, asked := josephus.Classic(2*half.N()), josephus.Classic(2*half.N()+1), josephus.Classic(2*cave.N())
	v.Fill("half", half.N(), "known", half.Survivor())
	renumbered := func(c josephus.Circle, answer int64) circle.Ring {
		at := c.N() - half.N()
		return circle.Ring{Circle: c, At: at, Inner: circle.Numbering{At: at, Count: half.N()}, Answer: answer}
	}
	var chain []int64
	for n := asked.N(); n > 0; n /= 2 {
		chain = slices.Insert(chain, 0, n)
	}
	known := cave.Survivor()
	doubled := terms(asked, "half", cave.N(), "known", known)
	return []lesson.Beat{
		v.Tell("letter", circle.Ring{Circle: half, At: half.End()}),
		v.Tell("inner", renumbered(even, 0), terms(even)...),
		v.Tell("even", renumbered(even, even.Survivor()), terms(even)...).Captioned(v.Say("even.sum")),
		v.Tell("odd", renumbered(odd, odd.Survivor()), terms(odd)...).Captioned(v.Say("odd.sum")),
		v.Ask("double", lesson.Number{
			Answer: asked.Survivor(), Figure: winnersOf(2, chain[:len(chain)-1], cave.N()), Solved: winnersOf(2, chain, asked.N()),
			Stays: true,
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				switch given {
				case 2*known + 1:
					return v.Say("double.odd", doubled...), nil
				case 2 * known:
					return v.Say("double.even", doubled...), nil
				case known:
					return v.Say("double.inner", doubled...), nil
				}
				return shown(circle.FindCountingMistake(asked, given))
			},
		}, doubled...),
		v.Tell("chain", winnersOf(2, chain, asked.N()), doubled...),
	}
}
