package josephus

import (
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/solver/josephus"
)

func fourBeats(v *lesson.Visit) []lesson.Beat {
	c := josephus.Classic(4)
	t := trial{v, "four", c}
	v.Fill(terms(c, "first", c.Out(1), "second", c.Out(2), "third", c.Out(3))...)
	return []lesson.Beat{
		t.guess("guess"),
		t.run("count"),
		v.Tell("round", t.ring(2)).With(roundsUpTo(c, 2)),
		t.result("winner").With(roundsUpTo(c, c.End())),
	}
}

func fiveBeats(v *lesson.Visit) []lesson.Beat {
	c := josephus.Classic(5)
	t := trial{v, "five", c}
	v.Fill(terms(c, "first", c.Out(1), "second", c.Out(2), "third", c.Out(3), "turn", c.Turn(2))...)
	return []lesson.Beat{
		t.guess("guess"),
		v.Ask("next", nextToLeave(c, 2)),
		v.Tell("carry", circle.Ring{Circle: c, At: 3}.Counted()),
		t.run("count"),
		t.result("winner").With(roundsUpTo(c, c.End())),
	}
}

// roundsUpTo sets the table of rounds under a scene's ring.
func roundsUpTo(c josephus.Circle, at int64) func(*game.Scene) {
	return func(scene *game.Scene) { scene.Caption = circle.Rounds{Circle: c, At: at, Compact: true}.Draw() }
}
