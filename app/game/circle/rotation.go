package circle

import (
	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

// MaxRotated is the most binary digits that Rotation draws legibly.
const MaxRotated = 10

// Rotation is n in binary above the survivor's place, with the leading 1
// travelling to the end. Among seats from 0 it arrives as a 0.
type Rotation struct{ Circle josephus.Circle }

// Draw returns the two rows of digits as SVG.
func (r Rotation) Draw() *view.Node {
	const width, top, bottom = 600, 85, 275
	why := r.Circle.Reduction()
	digits, rotated := why.Binary()
	place, key := SeatNumber(r.Circle, why.Place), "rotation"
	if r.Circle.From() == 0 {
		rotated, key = digits[1:]+"0", "rotation.zero"
	}
	count := len(digits)
	pitch := min(72, 450/float64(count))
	column := func(i int) float64 { return 240 + pitch*(float64(i)-float64(count-1)/2) }

	picture := svg.Picture("svg.rotation", width, 360,
		ringWords.Say(key, "n", why.N, "digits", digits, "rotated", rotated, "place", place))
	var slides, jump svg.Path
	for i := 1; i < count; i++ {
		slides.To('M', column(i), top+34).To('L', column(i-1), bottom-34)
	}
	end := column(count - 1)
	jump.To('M', column(0), top+34).To('C', column(0), bottom-50, end, top+40, end, bottom-38).
		To('m', -9, -13).To('l', 9, 13).To('l', 9, -13)
	picture.Add(slides.Draw("path.out"), jump.Draw("path.in"))

	row := func(digits string, lead int, y, worthY float64) {
		for i := range count {
			picture.Add(view.El("g.digit",
				svg.Box("rect", column(i)-0.44*pitch, y-30, 0.88*pitch, 60, 10),
				svg.Label("text", column(i), y, text.Literal(digits[i:i+1]))).Class("in", i == lead).Class("out", i != lead),
				svg.Label("text.worth", column(i), worthY, text.Number(int64(1)<<(count-1-i))))
		}
	}
	row(digits, 0, top, top-52)
	row(rotated, count-1, bottom, bottom+52)
	// From any other start, the place is not the winner's seat.
	isSeat := why.Place == why.Survivor
	return picture.Add(
		svg.Label("text", 532, top, text.Join(" ", text.Literal("="), text.Number(why.N))),
		view.If(isSeat, svg.Box("rect", 472, bottom-28, 120, 56, 12)),
		svg.Label("text", 532, bottom, text.Join(" ", text.Literal("="), place)).Class("gold", isSeat))
}
