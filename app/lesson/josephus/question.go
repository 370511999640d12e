package josephus

import (
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/josephus"
)

func pickable(r circle.Ring) circle.Ring {
	r.Pickable = true
	return r
}

// winnerOf asks for a circle's winner, and shows the moment at which a wrong seat goes wrong.
func winnerOf(c josephus.Circle, find func(josephus.Circle, int64) circle.Mistake) lesson.Number {
	return lesson.Number{
		Answer: c.Survivor(), Figure: pickable(circle.Ring{Circle: c}), Solved: circle.Ring{Circle: c, At: c.End()},
		Wrong: func(given int64) (text.Phrase, game.Figure) { return shown(find(c, given)) },
	}
}

func shown(m circle.Mistake) (text.Phrase, game.Figure) { return m.Says, pickable(m.Ring) }

// nextToLeave asks who says "two" after so many exits.
func nextToLeave(c josephus.Circle, at int64) lesson.Number {
	ring := circle.Ring{Circle: c, At: at}
	return lesson.Number{
		Answer: c.Out(at + 1), Min: 1, Max: c.N(),
		Figure: pickable(ring), Solved: circle.Ring{Circle: c, At: at + 1}.Counted(),
		Wrong: func(given int64) (text.Phrase, game.Figure) {
			switch turn := c.Turn(at); {
			case given == turn:
				return words.Say("next.turn", "given", given), nil
			case c.ExitOf(given) <= at:
				return words.Say("next.empty", "given", given), nil
			default:
				return words.Say("next.later", "given", given, "turn", turn), nil
			}
		},
	}
}

// largestPower asks for the largest power of two that fits in a circle.
func largestPower(c josephus.Circle) lesson.Number {
	why := c.Reduction()
	return lesson.Number{
		Answer: why.Power, Figure: circle.Ring{Circle: c},
		Wrong: func(given int64) (text.Phrase, game.Figure) {
			switch {
			case given == int64(why.Exponent):
				return words.Say("power.exponent", terms(c, "given", given)...), nil
			case given > why.N:
				return words.Say("power.large", "given", given, "n", why.N), nil
			case isPower(given):
				return words.Say("power.small", "given", given, "n", why.N), nil
			}
			return words.Say("power.other", "given", given, "n", why.N), nil
		},
	}
}
