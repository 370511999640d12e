package josephus

import (
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

func openPattern(visit *lesson.Visit) func() lesson.Scene {
	const restart = 2 * tableRows
	shown := int64(tableRows)
	question := widget.Question{Limit: text.Limit{Field: words.Say("people"), Min: tableRows + 1, Max: 999}}
	question.Judge = func(n int64) ui.Reply {
		seat := josephus.Classic(n).Survivor()
		switch {
		case n == restart:
			shown = n
			return visit.Right(words.Say("pattern.right", "n", n))
		case n < restart:
			shown = max(shown, n)
			return ui.TryAgain(words.Say("pattern.climbing", "n", n, "seat", seat))
		case seat == 1:
			return ui.TryAgain(words.Say("pattern.later", "n", n))
		}
		return ui.TryAgain(words.Say("pattern.past", "n", n, "seat", seat))
	}
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: prose("pattern"),
			Stage: staircase(shown).Hook("figure"),
			Task: ui.Stack(question.View(words.Say("pattern.ask", "n", tableRows)),
				visit.Hints("n", restart)),
			Lab: labAt(circle.Ring{Circle: josephus.Classic(shown)}),
		}
	}
}

// staircase draws a bar for each circle up to last, as tall as its survivor's number.
func staircase(last int64) *view.Node {
	const width, floor, tallest = 600, 340, 300
	survivors, highest := make([]int64, last), int64(1)
	for i := range survivors {
		survivors[i] = josephus.Classic(int64(i + 1)).Survivor()
		highest = max(highest, survivors[i])
	}
	picture := svg.Picture("svg.staircase", width, 410,
		words.Say("pattern.picture", "n", last, "seats", text.JoinNumbers(", ", survivors)))
	pitch := width / float64(last)
	for i, seat := range survivors {
		n := int64(i + 1)
		x, height := pitch*(float64(i)+0.5), tallest*float64(seat)/float64(highest)
		// A longer staircase has room only for the numbers that matter.
		labelled := last == tableRows || seat == 1 && n > 1 || n == last
		picture.Add(view.El("g",
			svg.Box("rect", x-0.4*pitch, floor-height, 0.8*pitch, height, 4),
			view.If(labelled, svg.Label("text.in", min(x, width-14), floor-height-16, text.Number(seat))),
			view.If(labelled, svg.Label("text", min(x, width-14), floor+20, text.Number(n)))))
	}
	return picture.Add(svg.Label("text", width/2, floor+54, words.Say("pattern.across")),
		svg.Label("text.in.key", 4, 24, words.Say("pattern.up")))
}
