package josephus

import (
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// sizeToggles lets the reader choose among circles of a few sizes.
func sizeToggles(sizes []int64, current int64, choose func(index int)) *view.Node {
	toggles := make([]*view.Node, len(sizes))
	for i, n := range sizes {
		toggles[i] = ui.Toggle(text.Number(n), n == current, func() { choose(i) }).Set("id", sizeID(n))
	}
	return ui.Group(words.Say("people"), toggles...)
}

func sizeID(n int64) string { return "people-" + text.Digits(n) }

func openDoubling(visit *lesson.Visit) func() lesson.Scene {
	sizes := []int64{8, 16, 32}
	trials := make([]*trial, len(sizes))
	for i, n := range sizes {
		trials[i] = newTrial(visit, josephus.Classic(n), "among-"+text.Digits(n))
	}
	current := 0
	return func() lesson.Scene {
		t := trials[current]
		after, next := words.Say("doubling.why"), (*view.Node)(nil)
		if current+1 < len(sizes) {
			after = words.Say("doubling.next", "n", sizes[current+1])
			next = view.If(t.finished, onward(sizes[current+1], func() {
				current++
				visit.Focus(sizeID(sizes[current]))
			}))
		}
		finding := words.Say("doubling.finding", "n", sizes[current], "seat", t.stepper.Circle().Survivor(), "after", after)
		scene := t.scene(ui.Stack(prose("doubling"), sizeToggles(sizes, sizes[current], func(i int) { current = i })), finding)
		scene.Task.Add(next)
		return scene
	}
}

func openHalving(visit *lesson.Visit) func() lesson.Scene {
	c := josephus.Must(16, 2, 6)
	stepper := newStepper(visit, c)
	stepper.ByRounds = true
	values := []any{"n", c.N(), "start", c.Start(), "seat", c.Survivor()}
	question := seatQuestion(c, func(seat int64) ui.Reply {
		stepper.Followed = seat
		if seat == c.Survivor() {
			return visit.Right(words.Say("halving.right", values...))
		}
		mistake := circle.FindCountingMistake(c, seat)
		stepper.Go(mistake.Ring.At)
		if seat == 1 {
			return ui.TryAgain(words.Say("halving.one", "mistake", mistake.Says))
		}
		return mistake.Reply()
	})
	return func() lesson.Scene {
		ring := stepper.Ring()
		// Each round is numbered from the turn, so the even numbers are seen to leave.
		if !stepper.Ended() {
			from := c.Progress(ring.At + 1).Previous
			ring.Inner = circle.Numbering{At: from, Count: c.N() - from, Fates: true}
		}
		return lesson.Scene{
			Prose: prose("halving"),
			Stage: stepper.View(answering(ring, question)),
			Task:  ui.Stack(question.View(words.Say("halving.ask", values...)), visit.Hints(values...)),
			Lab:   labAt(ring),
		}
	}
}
