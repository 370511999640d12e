package josephus

import (
	"slices"

	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

const tableRows = 16

// The circles that earlier steps settled, and those left to the reader.
var (
	settled   = []int64{1, 2, 4, 5, 8, 16}
	toRun     = []int64{3, 6, 7}
	toPredict = []int64{10, 13}
)

// table is the step in which the reader gathers the survivors of 1 to 16 people.
type table struct {
	visit    *lesson.Visit
	known    [tableRows + 1]bool
	stepper  *widget.Stepper
	question *widget.Question
	whole    ui.Reveal
}

func openTable(visit *lesson.Visit) func() lesson.Scene {
	t := &table{visit: visit, stepper: newStepper(visit, josephus.Classic(toRun[0]))}
	for _, n := range settled {
		t.known[n] = true
	}
	t.stepper.OnMove = func() {
		if t.stepper.Ended() {
			t.learn(t.size())
		}
	}
	t.question = seatQuestion(t.stepper.Circle(), t.judge)
	return t.scene
}

func (t *table) size() int64 { return t.stepper.Circle().N() }

// pending returns the next circle left to the reader, or 0.
func (t *table) pending() int64 {
	for _, n := range slices.Concat(toRun, toPredict) {
		if !t.known[n] {
			return n
		}
	}
	return 0
}

func (t *table) learn(n int64) {
	t.known[n] = true
	if t.pending() == 0 {
		for i := range t.known {
			t.known[i] = true
		}
		t.visit.Solved()
	}
}

func (t *table) open(n int64) {
	t.stepper.Load(josephus.Classic(n), 0)
	t.stepper.Followed = 0
	t.visit.FoldHints()
	t.question.Limit.Max = n
	t.question.Clear()
}

func (t *table) judge(seat int64) ui.Reply {
	c := t.stepper.Circle()
	t.stepper.Followed = seat
	if seat == c.Survivor() {
		t.stepper.Go(c.End())
		return ui.Reply{}
	}
	mistake := circle.FindCountingMistake(c, seat)
	t.stepper.Go(mistake.Ring.At)
	return mistake.Reply()
}

func (t *table) scene() lesson.Scene {
	ring, n := t.stepper.Ring().Counting(), t.size()
	drawing := ring.Draw()
	var ask, hints *view.Node
	switch {
	case t.known[n]:
	case slices.Contains(toPredict, n):
		drawing = answering(ring, t.question)
		ask, hints = t.question.View(words.Say("table.ask", "n", n)), t.visit.Hints("n", n, "seat", ring.Circle.Survivor())
	default:
		ask = view.Say("p.asks", words.Say("table.run", "n", n))
	}
	return lesson.Scene{
		// A phone shows the boxes, and what to do, before the ring.
		Prose: ui.Stack(prose("table"), t.cells(), ask),
		Stage: t.stepper.View(drawing),
		Task: ui.Stack(t.result().View(), t.onward(), hints,
			t.whole.Answer(t.visit.Visit, words.Say("table.whole"), wholeTable())),
		Lab: labAt(ring),
	}
}

// result says what the table holds for the circle on the stage, if anything.
func (t *table) result() ui.Reply {
	if !t.known[t.size()] {
		return ui.Reply{}
	}
	says := words.Say("table.cell", "n", t.size(), "seat", t.stepper.Circle().Survivor())
	if t.pending() == 0 {
		says = text.Join(" ", says, words.Say("table.full"))
	}
	return ui.Reply{Tone: ui.Right, Says: says}
}

// onward offers the next circle, once the one on the stage is in the table.
func (t *table) onward() *view.Node {
	next := t.pending()
	return view.If(next > 0 && t.known[t.size()], onward(next, func() {
		t.open(next)
		t.visit.Focus(sizeID(next))
	}))
}

func (t *table) cells() *view.Node {
	cells := view.El("div.cells").Set("role", "group").Label(words.Say("table.name"))
	for n := int64(1); n <= tableRows; n++ {
		label, value := words.Say("table.unknown", "n", n), text.Literal("?")
		if t.known[n] {
			seat := josephus.Classic(n).Survivor()
			label, value = words.Say("table.cell", "n", n, "seat", seat), text.Number(seat)
		}
		cells.Add(ui.Toggle(nil, n == t.size(), func() { t.open(n) }).Set("id", sizeID(n)).Add(
			view.Say("span", text.Number(n)).Bool("aria-hidden", true),
			view.Say("b", value).Class("in", t.known[n]).Bool("aria-hidden", true), view.Say("span.unseen", label)))
	}
	return cells
}

// wholeTable writes every circle in the arrow notation.
func wholeTable() *view.Node {
	var rows []*view.Node
	for n := int64(1); n <= tableRows; n++ {
		c := josephus.Classic(n)
		rows = append(rows, ui.HeadedRow(text.Number(n),
			view.El("td", widget.Notation(c.Stages())), view.El("td", view.Say("b.in", text.Number(c.Survivor())))))
	}
	return ui.Table(rows, words.Say("people"), words.Say("table.rounds"), words.Say("table.stays")).Class("rounds", true)
}
