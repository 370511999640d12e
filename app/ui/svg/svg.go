// Package svg holds what all figures share. A figure draws: values in, SVG out. It has no state and no
// behaviour. It marks the parts that can be clicked with data-pick, and takes
// its colours from classes, so that themes and printing need only CSS.
package svg

import (
	"math"
	"strconv"

	"corro/app/text"
	"corro/app/view"
)

// Picture returns an empty picture of the given size, named as in view.El. The
// description tells a screen reader all that the picture shows; without one
// the picture is decoration.
func Picture(name string, width, height float64, description text.Phrase) *view.Node {
	picture := view.El(name).Set("viewBox", "0 0 "+view.Coord(width)+" "+view.Coord(height))
	if description == nil {
		return picture.Bool("aria-hidden", true)
	}
	return picture.Set("role", "img").Label(description)
}

// Layer is a group within a picture that the browser parses whole whenever any of it
// changes, which is far quicker than building it. Nothing in it can have a transition.
func Layer(classes string, shapes ...*view.Node) *view.Node {
	return view.El("svg", shapes...).Class(classes, true).StaticHTML()
}

// Label is text centred on a point.
func Label(name string, x, y float64, phrase text.Phrase) *view.Node {
	return view.Say(name, phrase).Num("x", x).Num("y", y)
}

// Box is a rectangle with rounded corners.
func Box(name string, x, y, width, height, radius float64) *view.Node {
	return view.El(name).Num("x", x).Num("y", y).Num("width", width).Num("height", height).Num("rx", radius)
}

// Disc is a circle.
func Disc(name string, x, y, radius float64) *view.Node {
	return view.El(name).Num("cx", x).Num("cy", y).Num("r", radius)
}

// PickedNumber returns the seat of a ring, or the number of a strip, that a pick stands for.
func PickedNumber(pick string) int64 {
	n, _ := strconv.ParseInt(pick, 10, 64) // the figure wrote it
	return n
}

// Path builds the outline of a path element.
type Path []byte

// To adds a command with its numbers: p.To('L', x, y).
func (p *Path) To(command byte, numbers ...float64) *Path {
	*p = append(*p, command)
	for i, number := range numbers {
		if i > 0 {
			*p = append(*p, ' ')
		}
		*p = append(*p, view.Coord(number)...)
	}
	return p
}

// Circle adds a circle.
func (p *Path) Circle(x, y, radius float64) {
	// Any radius too small for an arc grows to fit, so these two halves are exact however they are rounded.
	p.To('M', x-radius, y).To('A', 1, 1, 0, 0, 0, x+radius, y).To('A', 1, 1, 0, 0, 0, x-radius, y).To('z')
}

// Draw returns the path as an element, named as in view.El.
func (p *Path) Draw(name string) *view.Node { return view.El(name).Set("d", string(*p)) }

// Translate is the value of a transform attribute that moves to a point.
func Translate(x, y float64) string {
	return "translate(" + view.Coord(x) + " " + view.Coord(y) + ")"
}

// Arrowhead adds two barbs at a point reached in the direction dx, dy.
func (p *Path) Arrowhead(x, y, dx, dy, size float64) {
	scale := size / math.Hypot(dx, dy)
	dx, dy = dx*scale, dy*scale
	p.To('M', x-dx-dy/2, y-dy+dx/2).To('L', x, y).To('L', x-dx+dy/2, y-dy-dx/2)
}

// Rotate is the value of a transform attribute that turns about the origin.
func Rotate(degrees float64) string { return "rotate(" + view.Coord(degrees) + ")" }
