package josephus

import (
	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

// staircase has a bar for each circle up to known, as tall as its winner's
// number, and room for those up to last.
type staircase struct{ known, last int64 }

func (s staircase) Draw() *view.Node {
	const width, floor, tallest, margin = 600, 400, 330, 16
	seats := josephus.Classic(s.known).Survivors(upTo(s.known))
	pitch, unit := (width-2*margin)/float64(s.last), tallest/float64(s.last)
	picture := svg.Picture("svg.staircase", width, 480, words.Say("staircase", "n", s.known, "seats", text.JoinNumbers(", ", seats)))
	var bars, lowest svg.Path
	for _, n := range upTo(s.last) {
		x, height, label := margin+pitch*(float64(n)-0.5), 0.0, text.Literal("?")
		if n <= s.known {
			height, label = unit*float64(seats[n-1]), text.Number(seats[n-1])
			path := &bars
			if isPower(n) {
				path = &lowest
			}
			path.To('M', x, floor).To('v', -height)
		}
		// A long staircase has room only for the numbers that matter.
		if crowded := n < s.last/8 || s.last-n < 2; s.last == tabled || n == s.last || isPower(n) && n <= s.known && !crowded {
			picture.Add(svg.Label("text.in", x, floor-height-18, label), svg.Label("text", x, floor+22, text.Number(n)).Class("power", isPower(n)))
		}
	}
	return picture.Add(bars.Draw("path").Num("stroke-width", 0.8*pitch), lowest.Draw("path.power").Num("stroke-width", 0.8*pitch),
		svg.Label("text", width/2, floor+58, words.Say("staircase.across")), svg.Label("text.in.key", 4, 24, words.Say("staircase.up")))
}
