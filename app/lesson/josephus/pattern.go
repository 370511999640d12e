package josephus

import (
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/josephus"
)

func patternBeats(v *lesson.Visit) []lesson.Beat {
	why := cave.Reduction()
	top, later := why.Power-1, josephus.Classic(2*why.Power+why.Rest)
	v.Fill(terms(cave, "known", tabled, "top", top, "double", 2*why.Power, "later", later.N())...)

	// size asks for the first circle, from a size onwards, in which a certain seat wins.
	size := func(name string, from, answer int64, wanted func(n int64) int64) lesson.Beat {
		return v.Ask(name, lesson.Number{
			Answer: answer, Min: from, Max: 999,
			Figure: staircase{known: from - 1, last: from - 1}, Solved: staircase{known: answer, last: answer},
			Wrong: func(n int64) (text.Phrase, game.Figure) {
				c := josephus.Classic(n)
				if c.Survivor() == wanted(n) {
					return v.Say("sooner", terms(c)...), nil
				}
				return v.Say("other", terms(c)...), circle.Ring{Circle: c, At: c.End()}
			},
		})
	}
	return []lesson.Beat{
		v.Tell("steps", staircase{known: tabled, last: tabled}),
		size("top", tabled+1, top, func(n int64) int64 { return n }),
		v.Tell("fall", staircase{known: top + 1, last: top + 1}),
		size("later", cave.N()+1, later.N(), func(int64) int64 { return why.Survivor }),
		v.Tell("forever", staircase{known: later.N(), last: later.N(), marked: cave.N()}),
	}
}
