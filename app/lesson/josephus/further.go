package josephus

import (
	"strconv"

	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

func binaryTerms(c josephus.Circle) []any {
	digits, rotated := c.Reduction().Binary()
	return append(terms(c), "digits", digits, "rotated", rotated)
}

func openBinary(visit *lesson.Visit) func() lesson.Scene {
	asked := josephus.Classic(100)
	why, values := asked.Reduction(), binaryTerms(asked)
	question := widget.Question{Limit: text.Limit{Field: words.Say("seat"), Max: 9_999_999}}
	question.Judge = func(seat int64) ui.Reply {
		switch _, rotated := why.Binary(); {
		case seat == why.Survivor:
			return visit.Right(words.Say("binary.right", values...))
		case rotated == strconv.FormatInt(seat, 10):
			return ui.TryAgain(words.Say("binary.digits", values...))
		}
		return circle.FindMistake(asked, seat).Reply()
	}
	return func() lesson.Scene {
		shown := cave
		if question.Solved() {
			shown = asked
		}
		return lesson.Scene{
			Prose: prose("binary", binaryTerms(cave)...),
			Stage: circle.Rotation(shown.Reduction()).Hook("figure"),
			Task:  ui.Stack(question.View(words.Say("binary.ask", values...)), visit.Hints(values...)),
			Lab:   labAt(circle.Ring{Circle: shown}),
		}
	}
}

func openRecurrences(visit *lesson.Visit) func() lesson.Scene {
	const half = 10
	sizes := []int64{2 * half, 2*half + 1}
	n, asked := sizes[0], josephus.Classic(2*cave.N())
	known := cave.Survivor()
	values := []any{"n", asked.N(), "half", cave.N(), "known", known, "seat", asked.Survivor()}

	question := widget.Question{Limit: circle.SurvivorLimit(asked), Judge: func(seat int64) ui.Reply {
		switch seat {
		case asked.Survivor():
			return visit.Right(words.Say("recurrences.right", values...))
		case 2*known + 1:
			return ui.TryAgain(words.Say("recurrences.odd", values...))
		case 2 * known:
			return ui.TryAgain(words.Say("recurrences.even", values...))
		case known:
			return ui.TryAgain(words.Say("recurrences.inner", values...))
		}
		return circle.FindMistake(asked, seat).Reply()
	}}
	return func() lesson.Scene {
		c := josephus.Classic(n)
		ring := circle.Ring{Circle: c, At: n - half, Inner: circle.Numbering{At: n - half, Count: half}, Answer: c.Survivor()}
		sign := [2]string{"−", "+"}[n%2]
		sum := words.Say("recurrences.sum", "n", n, "half", half, "sign", sign, "seat", c.Survivor())
		return lesson.Scene{
			Prose: view.El("div", prose("recurrences"), ui.Equation(words.Say("recurrences.rule.even"), words.Say("recurrences.rule.odd"))),
			Stage: ui.Stack(ring.Draw().Hook("figure"), ui.Status("div.sizes", ui.Equation(sum)),
				sizeToggles(sizes, n, func(i int) { n = sizes[i] }).Class("sizes", true)),
			Task: ui.Stack(question.View(words.Say("recurrences.ask", values...)), visit.Hints(values...)),
			Lab:  labAt(ring),
		}
	}
}

func openEveryThird(visit *lesson.Visit) func() lesson.Scene {
	c := josephus.Must(cave.N(), 3, 1)
	t := newTrial(visit, c, "every-third")
	finding := words.Say("every-third.finding", "seat", c.Survivor(), "companion", c.RunnerUp())
	growth := c.Growth(int(c.End()), 0)
	places := []int64{growth.First[0].From}
	for _, move := range growth.First {
		places = append(places, move.To)
	}
	var method ui.Reveal
	return func() lesson.Scene {
		scene := t.scene(prose("every-third", "n", c.N(), "seat", cave.Survivor()), finding)
		scene.Task.Add(method.Answer(visit.Visit, words.Say("every-third.how"),
			view.Text(words.Say("every-third.growth", "n", c.N(), "places", text.JoinNumbers(", ", places)))))
		return scene
	}
}
