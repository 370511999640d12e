package twopiles

import (
	"strconv"

	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// largest is the largest pile on a grid, whose cells are then wide enough for a finger.
const largest = 5

// chart is a grid whose cells are picked by touch, or from a list for each pile.
type chart struct {
	rules nim.Rules
	// onPick replies to a cell.
	onPick func(nim.Position) ui.Reply

	lists [2]string
	here  nim.Position
	reply ui.Reply
}

func newChart(here nim.Position, onPick func(nim.Position) ui.Reply) *chart {
	c := &chart{rules: here.Rules, onPick: onPick}
	c.moveTo(figure.PairOf(here))
	return c
}

func (c *chart) moveTo(pair figure.Pair) {
	c.here = c.rules.At(pair[:]...)
	c.lists = [2]string{strconv.FormatInt(pair[0], 10), strconv.FormatInt(pair[1], 10)}
}

func (c *chart) pick(pick string) {
	if pair, ok := figure.PickedPair(pick); ok {
		c.moveTo(pair)
		c.reply = c.onPick(c.here)
	}
}

func (c *chart) view(grid figure.Grid, button text.Phrase) *view.Node {
	grid.Rules, grid.Size, grid.Pickable = c.rules, largest, true
	var sizes []ui.Option
	for size := range largest + 1 {
		sizes = append(sizes, ui.Option{Value: strconv.Itoa(size), Label: text.Number(size)})
	}
	list := func(pile int) *view.Node {
		return ui.Labelled(figure.PileName(pile), ui.Select("pile"+strconv.Itoa(pile+1), &c.lists[pile], sizes...))
	}
	return ui.Stack(grid.Draw().Hook("figure").OnPick(c.pick),
		ui.Form("form.row.marking", func() { c.pick(c.lists[0] + "," + c.lists[1]) }, list(0), list(1), ui.Submit(button)),
		c.reply.View())
}
