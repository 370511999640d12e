package pilestep

import (
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// Answers is the table of how each move is answered on such a board. The
// rival's latest move stands out.
func Answers(board *widget.Board) *view.Node {
	var latest int64
	for _, turn := range board.Game.Review() {
		if turn.Player == board.Reader {
			latest = turn.Move.Take
		}
	}
	take := board.Game.Opening().Take
	size := take.Most() + 1
	theirs, yours, both := across("theirs"), across("yours"), across("both")
	for _, amount := range take.Amounts(size, nim.MaxAmount) {
		theirs.Add(cell("b.out", amount, amount == latest))
		yours.Add(cell("b.in", size-amount, amount == latest))
		both.Add(cell("b.in", size, amount == latest))
	}
	return view.El("table", view.El("tbody", theirs, yours, both))
}

// Course is the table of a whole game of one pile, which the reader starts and
// wins: a column for each of their moves. The move on show stands out.
func (r *Replay) Course() *view.Node {
	theirs, yours, left := across("theirs").Add(view.Say("td", text.Literal("—"))), across("yours"), across("left")
	for i, turn := range r.Turns() {
		shown := i+1 == r.Game.Played()
		if turn.Player == nim.Second {
			theirs.Add(cell("b.out", turn.Move.Take, shown))
			continue
		}
		yours.Add(cell("b", turn.Move.Take, shown))
		left.Add(cell("b.in", turn.After.Piles[0], shown))
	}
	return view.El("table", view.El("tbody", theirs, yours, left))
}

// across begins a row of a table with its heading.
func across(heading string) *view.Node {
	return ui.HeadedRow(words.Say("answers." + heading))
}

func cell(name string, n int64, marked bool) *view.Node {
	if marked {
		name = "mark"
	}
	return view.El("td", view.Say(name, text.Number(n)))
}
