package josephus

import (
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/solver/josephus"
)

// halved is a beat on a stage of the halving, with the sizes so far under it.
func halved(v *lesson.Visit, name string, h circle.Halving, values ...any) lesson.Beat {
	return v.Tell(name, h, values...).With(func(scene *game.Scene) { scene.Caption = h.Line() })
}

func doublingBeats(v *lesson.Visit) []lesson.Beat {
	small, middle, moved := josephus.Classic(8), josephus.Classic(16), josephus.Must(16, 2, 6)
	eight := trial{v, "among-8", small}
	oneRound := func(name string, c josephus.Circle) lesson.Beat {
		return v.Tell(name, circle.Halving{Circle: c, Stage: circle.Paired, Leaving: true}, terms(c, "half", c.N()/2, "double", 2*c.N())...)
	}
	v.Fill(terms(small, "half", small.N()/2)...)
	return []lesson.Beat{
		eight.guess("eight"),
		v.Tell("pairs", circle.Halving{Circle: small, Stage: circle.Paired, Counting: true}),
		oneRound("leave", small),
		halved(v, "half", circle.Halving{Circle: small, Stage: circle.Halved(1)}),
		halved(v, "won", circle.Halving{Circle: small, Stage: circle.Halved(small.Reduction().Exponent)}).With(eight.showFate),
		oneRound("sixteen", middle),
		v.Tell("powers", circle.Rounds{Circle: middle, At: middle.End()}).Captioned(v.Say("powers.product", terms(middle)...)),
		v.Ask("moved", winnerOf(moved, circle.FindCountingMistake), terms(moved, "start", moved.Start())...),
		v.Tell("law", circle.Halving{Circle: moved, Stage: circle.Paired}, terms(moved)...),
	}
}

// halvingBeats shows what the argument by pairs needs, and what it does not.
func halvingBeats(v *lesson.Visit) []lesson.Beat {
	c, moved := josephus.Classic(12), josephus.Must(12, 2, 7)
	t, stages := trial{v, "among-12", c}, c.Stages()
	even, odd := stages[1], stages[2]
	v.Fill(terms(c, "even", len(even.Seats), "odd", len(odd.Seats), "out", c.Out(odd.At+1), "spare", c.Turn(odd.At+1),
		"start", moved.Start(), "moved", moved.Survivor())...)
	linked := func(at int64) circle.Ring { return circle.Ring{Circle: c, At: at, Followed: t.seat(), Linked: true} }
	renumbered := circle.Ring{Circle: moved, Inner: circle.Numbering{Count: moved.N()}, Answer: moved.Survivor()}
	return []lesson.Beat{
		t.guess("guess"),
		v.Tell("pairs", linked(0)),
		v.Tell("even", linked(even.At)),
		v.Tell("odd", linked(odd.At)),
		v.Tell("spare", t.ring(odd.At+1).Counting()),
		t.result("winner"),
		v.Ask("moved", winnerOf(moved, func(moved josephus.Circle, given int64) circle.Mistake {
			if given == c.Survivor() {
				return circle.Mistake{Says: words.Say("unturned", "given", given), Ring: circle.Ring{Circle: moved}}
			}
			return circle.FindCountingMistake(moved, given)
		})),
		v.Tell("renumbered", renumbered),
	}
}
