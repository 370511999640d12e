package figure

import (
	"math"

	"corro/app/ui/svg"
	"corro/app/view"
)

// Heaps is a lesson's cover: a few small piles side by side, each a fan of
// matches or a pyramid of counters. It is decoration, and has no text.
func Heaps(counters bool, sizes ...int64) *view.Node {
	const width, height = 200.0, 120.0
	picture := svg.Picture("svg.piles", width, height, nil).Class("counters", counters).
		Add(view.El("ellipse.mat").Num("cx", width/2).Num("cy", 92).Num("rx", 98).Num("ry", 26))
	for pile, size := range sizes {
		centre := width / 2 * (1 + 1.8*((float64(pile)+0.5)/float64(len(sizes))-0.5))
		for i := range size {
			place := matchInFan(centre, float64(i)-float64(size-1)/2, 14-3*float64(len(sizes)))
			if counters {
				place = counterInPyramid(centre, float64(i))
			}
			picture.Add(pieceShape(view.El("g.piece").Set("transform", place), counters))
		}
	}
	return picture
}

// matchInFan leans a match by so many places from the middle, about a point below its foot.
func matchInFan(centre, places, degreesApart float64) string {
	return svg.Translate(centre, 118) + "rotate(" + view.Coord(places*degreesApart) + ")" + svg.Translate(0, -62)
}

func counterInPyramid(centre, index float64) string {
	row := math.Floor((math.Sqrt(8*index+1) - 1) / 2)
	column := index - row*(row+1)/2
	return svg.Translate(centre+28*(column-row/2), 18+24.5*row)
}
