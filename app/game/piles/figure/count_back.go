package figure

import (
	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
)

const (
	countsAcross = 6
	countSide    = (stripWidth - 2*stripMargin) / countsAcross
)

// CountBack is a race's safe numbers as stones, with the steps that lead back to them from the goal.
type CountBack struct {
	// The stones go down from Top in steps of Step, to no less than Said. They have six digits at most.
	Said, Top, Step, Goal int64
}

// Draw draws the stones. Of many, it shows those at each end.
func (c CountBack) Draw() *view.Node {
	const top, side = 2*captionLine + 30, countSide - 12
	steps := (c.Top - c.Said) / c.Step
	var safe []text.Phrase
	var arcs svg.Path
	stones := view.El("g").Num("font-size", min(32, 115/float64(len([]rune(text.Digits(c.Top))))))
	for place := range min(steps+1, countsAcross) {
		x, n := stripWidth-stripMargin-(float64(place)+.5)*countSide, c.Top-place*c.Step
		if place > 2 {
			n -= max(steps+1-countsAcross, 0) * c.Step
		}
		label, cell := text.Number(n), Safe
		if place == 3 && steps >= countsAcross {
			label, cell = text.Literal("…"), Unsafe
		}
		safe = append(safe, label)
		stones.Add(drawCell(cell, x, top+side/2, side, side, label).Class("last", n == c.Goal))
		if place > 0 {
			arcs.To('M', x+countSide-8, top-3).To('Q', x+countSide/2, top-40, x+8, top-3).Arrowhead(x+8, top-3, -1, 1, 10)
			stones.Add(svg.Label("text.in", x+countSide/2, top-40, text.Literal("−"+text.Digits(c.Step))).Set("font-size", ".75em"))
		}
	}
	return svg.Picture("svg.strip.track", stripWidth, top+side+stripMargin, stripWords.Say("say.safe.race", "list", text.Join(", ", safe...))).Add(
		view.El("g.goal", svg.Label("text", stripWidth-stripMargin, 14, stripWords.Say("track.goal", "n", c.Goal))).Num("font-size", 22),
		stones, arcs.Draw("path.in"))
}
