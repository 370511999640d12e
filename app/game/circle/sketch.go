package circle

import (
	"math"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

var sketchWords = text.Open(files, "sketch")

// Sketch is a circle for paper: bare numbers to cross out with a pencil, which
// stay legible where a Ring's people would not.
type Sketch struct {
	Circle josephus.Circle
	// At is how many exits are crossed out already. At the end, the winner is ringed.
	At int64
}

// Draw returns the sketch as SVG.
func (s Sketch) Draw() *view.Node {
	n := s.Circle.N()
	// Chairs and their numbers shrink together, since the browser loads a font anew for each size.
	const half = 64
	scale := min(math.Floor(96*touching(n)/half)/100, 1)
	radius := ringEdge/scale - half
	place := func(seat int64) (x, y float64) { return polar(360*float64(seat-1)/float64(n), radius) }
	// A sheet has over a hundred chairs, which cost the browser far less as one path.
	var chairs svg.Path
	var numbers []*view.Node
	for seat := int64(1); seat <= n; seat++ {
		x, y := place(seat)
		chairs.Circle(x, y, half)
		numbers = append(numbers, svg.Label("text", x, y, text.Number(seat)))
	}
	x, y := place(s.Circle.Survivor())
	seats := view.El("g", svg.Disc("circle", 0, 0, radius), chairs.Draw("path.chairs"),
		view.If(s.At == s.Circle.End(), svg.Disc("circle.last", x, y, half))).Add(numbers...).
		Set("transform", svg.Translate(ringSize/2, ringSize/2)+scaled(scale))
	var strokes svg.Path
	for exit := range s.At {
		x, y := place(s.Circle.Out(exit + 1))
		strokes.To('M', x-half, y+half).To('l', 2*half, -2*half)
	}
	description := sketchWords.Say("blank", "n", n)
	if s.At > 0 {
		description = sketchWords.Say("crossed", "n", n, "left", text.AndNumbers(s.Circle.Queue(s.At)))
	}
	return svg.Picture("svg.sketch", ringSize, ringSize, description).Add(
		svg.Label("text.size", ringSize/2, ringSize/2, text.Number(n)), seats.Add(view.If(s.At > 0, strokes.Draw("path"))))
}
