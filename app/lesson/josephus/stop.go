package josephus

import (
	"slices"

	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/josephus"
)

func stopBeats(v *lesson.Visit) []lesson.Beat {
	const arrival = 20
	c, late := josephus.Classic(27), josephus.Classic(30)
	rest := josephus.Classic(late.N() - arrival)
	v.Fill(terms(c)...)
	arrived := circle.Ring{Circle: late, At: arrival}
	renumbered := arrived
	renumbered.Inner = circle.Numbering{At: arrival, Count: rest.N()}
	solved := renumbered
	solved.Answer = late.Survivor()
	lateTerms := terms(rest, "winner", late.Survivor())
	return []lesson.Beat{
		callStop(v, c),
		v.Tell("known", circle.ProofRing(c)),
		v.Ask("late", lesson.Number{
			Answer: late.Survivor(), Min: 1, Max: late.N(), Figure: pickable(arrived), Solved: solved,
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				switch place := int64(slices.Index(late.Queue(arrival), given) + 1); {
				case given == rest.Survivor():
					return words.Say("unturned", "given", given), nil
				case place == 0:
					return words.Say("next.empty", "given", given), nil
				case place == 1:
					return v.Say("late.turn", lateTerms...), nil
				default:
					return v.Say("late.other", terms(rest, "given", given, "place", place)...), pickable(renumbered)
				}
			},
		}, lateTerms...),
		v.Tell("anew", solved, lateTerms...),
	}
}

// callStop has the reader count people out, and call "stop" at the first power of two.
func callStop(v *lesson.Visit, c josephus.Circle) lesson.Beat {
	why, stepper := c.Reduction(), circle.Stepper{Circle: c}
	stepper.Run = lesson.Keep(v, "run", circle.Run{}, stepper.Fits)
	called := lesson.Keep(v, "called", int64(-1), nil)
	stopAt := func(at int64) {
		stepper.Run.Go(at)
		*called = at
	}
	return v.Do("call", *called == why.Rest, func() game.Scene {
		scene, at := stepper.Scene(), stepper.Run.At
		scene.Controls.Add(ui.Button(v.Say("call.button"), func() { stopAt(stepper.Run.At) }))
		scene.Reveal = func() { stopAt(why.Rest) }
		switch left := c.N() - at; {
		case *called != at:
		case at == why.Rest:
			scene.Reply = ui.Confirm(v.Say("call.right"))
		case at < why.Rest:
			scene.Reply = ui.TryAgain(v.Say("call.early", "left", left))
		case isPower(left):
			scene.Reply = ui.TryAgain(v.Say("call.smaller", "left", left))
		default:
			scene.Reply = ui.TryAgain(v.Say("call.late", "left", left))
		}
		return scene
	})
}
