package josephus

import (
	"corro/app/lesson"
	"corro/app/ui"
	"corro/app/widget"
	"corro/solver/josephus"
)

func openRule(visit *lesson.Visit) func() lesson.Scene {
	stepper, tester := newStepper(visit, josephus.Classic(10)), widget.NewCircleRule(visit.Visit)
	tester.Show = func(c josephus.Circle, named int64) {
		visit.Solved()
		stepper.Followed = named
		stepper.Load(c, 0)
	}
	return func() lesson.Scene {
		return lesson.Scene{
			// The tester comes first, because its verdict sets the ring.
			Prose: ui.Stack(prose("rule"), tester.View(cave.K())),
			Stage: stepper.View(stepper.Ring().Draw()),
			Lab:   labAt(stepper.Ring()),
		}
	}
}
