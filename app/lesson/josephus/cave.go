package josephus

import (
	"cmp"

	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/josephus"
)

func againBeats(v *lesson.Visit) []lesson.Beat {
	first, second, stages := trial{v, firstGuess, cave}, trial{v, secondGuess, cave}, cave.Stages()
	v.Fill(terms(cave, "turn", stages[1].Turn, "out", cave.Out(stages[1].At+1), "companion", cave.RunnerUp())...)
	return []lesson.Beat{
		second.guess("guess"),
		second.run("run"),
		second.result("winner").With(func(scene *game.Scene) {
			if seat := first.seat(); seat > 0 && seat != second.seat() {
				scene.Reply = ui.Reply{Tone: cmp.Or(scene.Reply.Tone, ui.Noted), Says: text.Join(" ", scene.Reply.Says, v.Say("first", "first", seat))}
			}
		}),
		v.Tell("row", circle.Rounds{Circle: cave, At: stages[1].At}),
		v.Tell("table", circle.Rounds{Circle: cave, Whole: true}),
	}
}

func whyBeats(v *lesson.Visit) []lesson.Beat {
	why := cave.Reduction()
	v.Fill(terms(cave)...)
	stage := func(name string, stage circle.Stage) lesson.Beat {
		return halved(v, name, circle.Halving{Circle: cave, Stage: stage})
	}
	beats := []lesson.Beat{
		stage("whole", circle.Whole), stage("nine", circle.Trimmed), stage("closed", circle.Closed), stage("pairs", circle.Paired),
	}
	for i, name := range []string{"sixteen", "eight", "four", "two", "one"} {
		beats = append(beats, halved(v, name, circle.Halving{Circle: cave, Stage: circle.Halved(i + 1)}, "left", why.Power>>(i+1)))
	}
	return append(beats, v.Tell("sum", trimmed(cave)).Captioned(sums(cave)))
}

// trimmed is a circle at its first power of two, with an arc over the exits so far.
func trimmed(c josephus.Circle) circle.Ring {
	ring := circle.ProofRing(c)
	ring.Inner = circle.Numbering{}
	return ring
}

func companionBeats(v *lesson.Visit) []lesson.Beat {
	why, eight := cave.Reduction(), josephus.Classic(8)
	inner := josephus.Classic(why.Power).RunnerUp()
	v.Fill(terms(cave, "inner", inner, "half", inner-1, "companion", cave.RunnerUp())...)
	renumbered := circle.ProofRing(cave)
	renumbered.Arc = 0
	return []lesson.Beat{
		v.Tell("eight", circle.Ring{Circle: eight, At: eight.End() - 1}, terms(eight, "companion", eight.RunnerUp())...),
		v.Tell("gaps", circle.Rounds{Circle: josephus.Classic(tabled), At: tabled - 2}, "n", tabled),
		v.Ask("seat", lesson.Number{
			Answer: cave.RunnerUp(), Min: 1, Max: cave.N(),
			Figure: pickable(renumbered), Solved: circle.Ring{Circle: cave, At: cave.End() - 1},
			Stays: true,
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				switch given {
				case inner:
					return v.Say("seat.inner"), nil
				case why.Survivor:
					return v.Say("seat.taken"), nil
				}
				return shown(circle.Exit(cave, given))
			},
		}),
		v.Tell("opposite", circle.Halving{Circle: cave, Stage: circle.Closed}),
	}
}
