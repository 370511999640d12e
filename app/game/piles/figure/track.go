package figure

import (
	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/nim"
)

// The stones of a Track lie in one line, as a Strip's numbers do, so that they do not pass for the move's buttons.
const (
	stoneHeight = 50.0
	stonesTop   = 132.0
	roadY       = 104.0
	roadMargin  = 30.0
)

// Track is a race: the whole road to the goal, and the next numbers as stones.
type Track struct {
	nim.Position

	// Added is the move just made, and Marked one about to be.
	Added, Marked int64
	// InPlay picks out the stones that a move reaches, and lets them be picked. PickedMove reads the pick.
	InPlay bool
	// Judged shows which numbers are safe to say.
	Judged bool
	// Example is for a track beside the game on the table, which alone has the hook.
	Example bool
}

// Draw draws the track. What is still to add has the hook "pile".
func (t Track) Draw() *view.Node {
	along := func(n int64) float64 { return roadMargin + (stripWidth-2*roadMargin)*float64(n)/float64(t.Race) }
	road := func(name string, from, to int64) *view.Node {
		return new(svg.Path).To('M', along(from), roadY).To('H', along(to)).Draw(name)
	}
	said, goal := t.Said(), along(t.Race)
	left := view.Say("tspan", text.Number(t.Piles[0]))
	if !t.Example {
		left.Hook("pile")
	}
	size := func(n int64, largest float64) float64 { return min(largest, 400/float64(len([]rune(text.Digits(n))))) }
	return svg.Picture("svg.strip.track", stripWidth, stonesTop+stoneHeight+stripMargin, t.describe()).Add(
		svg.Label("text.said", stripMargin, 34, text.Number(said)).Num("font-size", size(said, 56)),
		view.El("g.goal", svg.Label("text", stripWidth-stripMargin, 16, stripWords.Say("track.goal", "n", t.Race)),
			svg.Label("text", stripWidth-stripMargin, 42, stripWords.Say("track.left", "n", t.Piles[0])).Add(left),
		).Num("font-size", size(t.Race, 22)),
		road("path.road", 0, t.Race), road("path.road.in", 0, said), view.If(t.Added > 0, road("path.road.out", said-t.Added, said)),
		new(svg.Path).To('M', goal, roadY).To('v', -40).To('l', 24, 10).To('l', -24, 10).Draw("path.flag"),
		svg.Disc("circle.runner", 0, roadY, 13).Set("transform", svg.Translate(along(said), 0)),
		t.stones())
}

// places is how many stones fit the line: fewer, once their numbers are long.
func (t Track) places() int64 {
	if min(t.Said()+10, t.Race) >= 1000 {
		return 8
	}
	return 11
}

// shown returns the first and last stones: from the number reached, as far as the goal allows.
func (t Track) shown() (first, last int64) {
	stones := t.places()
	first = max(min(t.Said(), t.Race-stones+1), 0)
	return first, min(first+stones-1, t.Race)
}

// safe reports whether n is shown as safe to say. Where the last move matters,
// that is known only of a number one move away.
func (t Track) safe(n int64) bool {
	if move := (nim.Move{Take: n - t.Said()}); t.Take.Kind() == nim.ByLastMove {
		return t.Judged && t.Legal(move) && t.After(move).Safe()
	}
	return t.Judged && t.At(t.Race-n).Safe()
}

func (t Track) stones() *view.Node {
	first, last := t.shown()
	stoneWidth := (stripWidth - 2*stripMargin) / float64(t.places())
	group := view.El("g").Num("font-size", cellFont(stoneWidth, first, last))
	for n := first; n <= last; n++ {
		move, cell := nim.Move{Take: n - t.Said()}, Unsafe
		switch {
		case t.safe(n):
			cell = Safe
		case t.InPlay && t.Legal(move):
			cell = Unknown
		}
		x := stripMargin + (float64(n-first)+.5)*stoneWidth
		stone := drawCell(cell, x, stonesTop+stoneHeight/2, stoneWidth, stoneHeight, text.Literal(cellText(n, first))).
			Class("stood", move.Take == 0).Class("last", n == t.Race).Class("reached", cell == Unknown && move.Take == t.Marked)
		if t.InPlay && t.Legal(move) {
			stone.Set("data-pick", MovePick(move))
		}
		group.Add(stone)
	}
	return group
}

func (t Track) describe() text.Phrase {
	var safe []text.Phrase
	for n, last := t.shown(); n <= last; n++ {
		if t.safe(n) {
			safe = append(safe, text.Number(n))
		}
	}
	return text.Join(" ", stripWords.Say("say.track", "goal", t.Race, "said", t.Said(), "left", t.Piles[0]), sayList("say.safe.race", safe))
}
