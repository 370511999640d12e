package piles

import (
	"slices"
	"strconv"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

var surveyWords = text.Open(files, "survey")

// Chart is the state of a Survey. The zero Chart has nothing marked.
type Chart struct {
	Marked []figure.Pair `json:"marked,omitempty"`
	// Tried is the cell last marked, rightly or not, which the reply is about.
	Tried *figure.Pair `json:"tried,omitempty"`
	Help  ui.Help      `json:"help,omitzero"`

	lists [2]string
}

// Survey is a grid of two piles on which the reader marks the safe cells. Each
// mark is answered at once. It speaks of a move only as going from one cell to
// another, so it serves any rules.
type Survey struct {
	State *Chart
	Rules nim.Rules
	// Size is the largest pile. Up to 4, a phone's cells are wide enough for a finger.
	Size int64
	// Given are safe cells that are marked from the start.
	Given []figure.Pair
}

// Fits reports whether the marks could have been made on this grid.
func (s Survey) Fits() bool {
	return (s.State.Tried == nil || s.holds(*s.State.Tried)) &&
		!slices.ContainsFunc(s.State.Marked, func(cell figure.Pair) bool { return !s.holds(cell) || !s.at(cell).Safe() })
}

// Solved reports whether every safe cell is marked.
func (s Survey) Solved() bool { return len(s.missing()) == 0 }

func (s Survey) holds(cell figure.Pair) bool {
	return min(cell[0], cell[1]) >= 0 && max(cell[0], cell[1]) <= s.Size
}

func (s Survey) at(cell figure.Pair) nim.Position { return s.Rules.At(cell[:]...) }

func (s Survey) marked(cell figure.Pair) bool {
	return slices.Contains(s.State.Marked, cell) || slices.Contains(s.Given, cell)
}

// missing lists the safe cells still to mark. None leads to a later one.
func (s Survey) missing() (cells []figure.Pair) {
	for i := range (s.Size + 1) * (s.Size + 1) {
		if cell := (figure.Pair{i / (s.Size + 1), i % (s.Size + 1)}); !s.marked(cell) && s.at(cell).Safe() {
			cells = append(cells, cell)
		}
	}
	return cells
}

// mark answers a pick, and keeps its cell marked if it is safe.
func (s Survey) mark(pick string) {
	cell, ok := figure.PickedPair(pick)
	if !ok || !s.holds(cell) {
		return
	}
	chart := s.State
	if s.at(cell).Safe() && !s.marked(cell) {
		chart.Marked = append(slices.Clip(chart.Marked), cell)
	}
	chart.Tried, chart.Help.Shown, chart.lists = &cell, 0, [2]string{}
}

// answer replies to a cell, and draws on the grid what bears the reply out.
func (s Survey) answer(cell figure.Pair, grid *figure.Grid) ui.Reply {
	p := s.at(cell)
	if p.Over() && p.Safe() {
		return ui.Confirm(surveyWords.Say("safe.end", "cell", cell.Say()))
	}
	if p.Over() {
		return ui.TryAgain(surveyWords.Say("wrong.end", "cell", cell.Say()))
	}
	*grid = grid.Facing(cell)
	if p.Safe() {
		grid.Moves = true
		return ui.Confirm(surveyWords.Say("safe", "cell", cell.Say()))
	}
	left := figure.PairOf(p.After(p.Reason().Move))
	grid.Path = []figure.Leap{{From: cell, To: left}}
	values := []any{"cell", cell.Say(), "left", left.Say()}
	switch {
	case s.at(left).Over():
		return ui.TryAgain(surveyWords.Say("wrong.wins", values...))
	case s.marked(left):
		return ui.TryAgain(surveyWords.Say("wrong.safe", values...))
	}
	return ui.TryAgain(surveyWords.Say("wrong.ahead", values...))
}

// Scene draws the grid, and the lists that stand in for a finger. Reveal marks all the safe cells.
func (s Survey) Scene() game.Scene {
	chart, missing := s.State, s.missing()
	grid := figure.Grid{Rules: s.Rules, Size: s.Size}
	scene := game.Scene{Help: &chart.Help, Lab: new(address.Game(s.Rules.At(s.Size, s.Size)))}
	if len(missing) == 0 {
		scene.Figure, scene.Reply = grid.Draw(), ui.Confirm(surveyWords.Say("all"))
		return scene
	}
	answering := chart.Tried != nil && chart.Help.Shown == 0
	if answering {
		scene.Reply = s.answer(*chart.Tried, &grid)
	}
	grid.Pickable = true
	if figure.HasQueen(s.Rules) { // her lines are too many to keep in mind
		grid = grid.Crossing(slices.Concat(s.Given, chart.Marked)...)
	}
	grid.Cell = func(cell figure.Pair) figure.Cell {
		switch {
		case s.marked(cell):
			return figure.Safe
		case answering && cell == *chart.Tried:
			return figure.Wrong
		}
		return figure.Unknown
	}
	scene.Figure = grid.Draw().OnPick(s.mark)
	scene.Controls = ui.Form("form.marking.survey", func() { s.mark(chart.lists[0] + "," + chart.lists[1]) },
		s.list(0), s.list(1), ui.Submit(surveyWords.Say("mark")))
	scene.Hints = []text.Phrase{
		surveyWords.Say("hint.nudge"), surveyWords.Say("hint.method"), surveyWords.Say("hint.mark", "cell", missing[0].Say()),
	}
	scene.Reveal = func() { *chart = Chart{Marked: slices.Concat(chart.Marked, missing)} }
	return scene
}

// list chooses the size of a pile, starting from the cell last tried.
func (s Survey) list(pile int) *view.Node {
	chosen := &s.State.lists[pile]
	if *chosen == "" {
		*chosen = "0"
		if tried := s.State.Tried; tried != nil {
			*chosen = strconv.FormatInt(tried[pile], 10)
		}
	}
	var sizes []ui.Option
	for size := range s.Size + 1 {
		sizes = append(sizes, ui.Option{Value: strconv.FormatInt(size, 10), Label: text.Number(size)})
	}
	return ui.Labelled(figure.PileName(pile), ui.Select("pile"+strconv.Itoa(pile+1), chosen, sizes...))
}
