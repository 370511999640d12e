package ui

import (
	"math"

	"corro/app/view"
)

// Gradual draws a long page that holds no controls a part at a time, so that its
// top is painted first. Each drawing asks for the parts in order, and then for Rest.
type Gradual struct {
	// Due is the index of the last part on show. At first it should reach the foot of the screen.
	Due int

	parts []*view.Node
	// asked counts the parts of this drawing.
	asked int
	// painted is set once the top has had time to be.
	painted bool
}

// Part returns the next part, which it draws only once, or nil if its turn has not come.
func (g *Gradual) Part(draw func() *view.Node) *view.Node {
	i := g.asked
	if g.asked++; i > g.Due {
		return nil
	} else if i == len(g.parts) {
		g.parts = append(g.parts, draw().StaticHTML())
	}
	return g.parts[i]
}

// Rest stands in for the parts still to come, if there are any, and brings on the next two:
// one would cost less than the frame that shows it.
func (g *Gradual) Rest() *view.Node {
	last := g.asked - 1
	if g.asked = 0; last <= g.Due {
		return nil
	}
	wait := view.AfterPaint
	if g.painted {
		wait = 0
	}
	return Waiting().After(wait, [2]any{g, g.Due}, func() { g.Due, g.painted = g.Due+2, true })
}

// Finish makes every part due, as printing and a prerendered page need.
func (g *Gradual) Finish() { g.Due = math.MaxInt32 }
