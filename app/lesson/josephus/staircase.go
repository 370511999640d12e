package josephus

import (
	"slices"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

// staircase has a bar for each circle up to known, as tall as its winner's
// number, and room for those up to last. One more bar may be marked.
type staircase struct{ known, last, marked int64 }

func (s staircase) Draw() *view.Node {
	const width, floor, tallest, margin = 600, 400, 340, 16
	seats := josephus.Classic(s.known).Survivors(upTo(s.known))
	pitch, unit := (width-2*margin)/float64(s.last), tallest/float64(slices.Max(seats))
	picture := svg.Picture("svg.staircase", width, 480, words.Say("staircase", "n", s.known, "seats", text.JoinNumbers(", ", seats)))
	labels := view.El("g")
	var bars, lowest, marked, axis svg.Path
	for _, n := range upTo(s.last) {
		x, height, label := margin+pitch*(float64(n)-0.5), 0.0, text.Literal("?")
		// A long staircase has room only for the numbers that matter.
		short, singled := s.last == tabled, n == s.last || n == s.marked
		if n <= s.known {
			height, label = unit*float64(seats[n-1]), text.Number(seats[n-1])
			path := &bars
			if isPower(n) {
				path = &lowest
			} else if singled && !short {
				path = &marked
			}
			path.To('M', x, floor).To('v', -height)
		}
		if short || singled && !isPower(n) {
			labels.Add(svg.Label("text.in", x, floor-height-18, label).Class("singled", !short))
		}
		if short || singled || isPower(n) && n > s.last/8 {
			labels.Add(svg.Label("text", x, floor+22, text.Number(n)).Class("power", isPower(n)))
		}
	}
	axis.To('M', margin, floor).To('H', width-margin)
	thick := 0.8 * pitch
	return picture.Add(
		bars.Draw("path").Num("stroke-width", thick), lowest.Draw("path.power").Num("stroke-width", thick),
		marked.Draw("path.marked").Num("stroke-width", thick), axis.Draw("path.power"), labels,
		svg.Label("text", width/2, floor+58, words.Say("staircase.across")), svg.Label("text.in.key", 4, 18, words.Say("staircase.up")))
}
