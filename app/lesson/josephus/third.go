package josephus

import (
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/solver/josephus"
)

func everyThirdBeats(v *lesson.Visit) []lesson.Beat {
	const k = 3
	inThrees := func(n int64) josephus.Circle { return josephus.Must(n, k, 1) }
	c, small, larger := inThrees(cave.N()), inThrees(7), inThrees(cave.N()+1)
	t := trial{v, "every-third", c}
	v.Fill("n", c.N(), "ours", cave.Survivor(), "seat", c.Survivor(), "companion", c.RunnerUp(), "larger", larger.N(), "next", larger.Survivor())
	return []lesson.Beat{
		v.Tell("count", circle.Ring{Circle: small}.Counting()),
		t.guess("guess"),
		t.run("run"),
		t.result("winner"),
		v.Tell("smaller", circle.Ring{Circle: small, At: 1, Inner: circle.Numbering{At: 1, Count: small.N() - 1}},
			"n", small.N(), "left", small.N()-1, "turn", small.Turn(1)),
		v.Tell("growth", winnersOf(k, upTo(small.N()+1), 0)),
		v.Ask("larger", winnerOf(larger, circle.FindCountingMistake)),
		v.Tell("onwards", winnersOf(k, []int64{c.N() - 2, c.N() - 1, c.N(), larger.N()}, larger.N())),
	}
}
