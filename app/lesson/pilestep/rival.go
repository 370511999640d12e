package pilestep

import (
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/widget"
	"corro/solver/nim"
)

// NewRival returns a board on which the reader moves for their rival, and sees
// the strategy answer every move. If the opening is not safe, the winning move
// has been made. Playing to the end solves the step.
func NewRival(visit *lesson.Visit, opening nim.Position) *widget.Board {
	board := widget.NewBoard(visit.Visit, opening)
	board.ForRival, board.Layout = true, figure.LayoutFor(opening)
	if wins := opening.WinningMoves(); len(wins) > 0 {
		board.Reader = nim.Second
		board.Play(wins[0])
	}
	board.OnMove = func(turn nim.Turn) {
		if turn.After.Over() {
			visit.Solved()
		}
	}
	return board
}
