// Package josephus is the lesson on the circle in which every second person leaves.
package josephus

import (
	"embed"

	"corro/app/address"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "josephus")

// Lesson goes from a guess among 41 seats to the proof of 2r + 1.
var Lesson = &lesson.Lesson{
	Name:      "josephus",
	Words:     words,
	Notes:     notes,
	Exercises: exercises,
	Cover:     cover,
	Steps: []lesson.Step{
		{Name: "pick", Open: openPick},
		{Name: "legend", Open: openLegend},
		{Name: "four", Open: openFour},
		{Name: "five", Open: openFive},
		{Name: "doubling", Open: openDoubling},
		{Name: "halving", Open: openHalving},
		{Name: "table", Open: openTable},
		{Name: "pattern", Open: openPattern},
		{Name: "stop", Open: openStop},
		{Name: "proof", Open: openProof},
		{Name: "again", Open: openAgain},
		{Name: "why", Open: openWhy},
		{Name: "companion", Open: openCompanion},
		{Name: "challenge", Open: openChallenge},
		{Name: "rule", Part: lesson.Further, Open: openRule},
		{Name: "binary", Part: lesson.Further, Open: openBinary},
		{Name: "recurrences", Part: lesson.Further, Open: openRecurrences},
		{Name: "every-third", Part: lesson.Further, Open: openEveryThird},
	},
}

// cave is the circle of the legend.
var cave = josephus.Classic(41)

func newStepper(visit *lesson.Visit, c josephus.Circle) *widget.Stepper {
	s := widget.NewStepper(c)
	if visit.PlayOnly() {
		s.Rounds = widget.RoundsWithheld
	}
	return s
}

// onward is the button that leads to a step's next circle.
func onward(n int64, open func()) *view.Node {
	return ui.Row(ui.Button(words.Say("onward", "n", n), open).Class("primary", true).Clicker(view.Forward).CatchFocus())
}

// labAt is the address of the ring's position in the circle lab.
func labAt(r circle.Ring) *address.Address {
	return new(address.CirclePosition{Circle: r.Circle, At: r.At, Seat: r.Followed}.Address())
}

// seatQuestion asks for one of the circle's seats.
func seatQuestion(c josephus.Circle, judge func(seat int64) ui.Reply) *widget.Question {
	return &widget.Question{Limit: text.Limit{Field: words.Say("seat"), Min: 1, Max: c.N()}, Judge: judge}
}

// answering draws a ring on which touching a seat answers the question.
func answering(r circle.Ring, q *widget.Question) *view.Node {
	r.Pickable = true
	return r.Draw().OnPick(func(pick string) { q.Answer(svg.PickedNumber(pick)) })
}

func prose(step string, values ...any) *view.Node {
	return view.Text(words.Say(step+".prose", values...))
}

// terms are the numbers of a circle's proof, named as the entries name them.
func terms(c josephus.Circle) []any {
	why := c.Reduction()
	return []any{
		"n", why.N, "twoToM", text.Power(2, why.Exponent), "power", why.Power,
		"r", why.Rest, "lastOut", 2 * why.Rest, "seat", why.Survivor,
	}
}

// equations are n = 2^m + r and 2r + 1 in a circle's own numbers.
func equations(c josephus.Circle) *view.Node {
	return ui.Equation(words.Say("equation.split", terms(c)...), words.Say("equation.seat", terms(c)...))
}
