package circle

import (
	"slices"
	"strconv"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

// MaxSeats is the largest circle that a Ring can draw.
const MaxSeats = 100

// Ring is a circle drawn seat by seat after At exits, with a hand that points
// at the turn. Every other field is optional.
type Ring struct {
	Circle josephus.Circle
	At     int64

	// Followed is the reader's seat, drawn with a halo.
	Followed int64
	// Answer is drawn in gold, as the survivor always is at the end.
	Answer int64
	// Marked are seats that the reader has crossed out, as an answer.
	Marked []int64
	// Arc is how many of the first exits an arc spans.
	Arc int64
	// Inner numbers some seats afresh, inside the ring.
	Inner Numbering
	// Names label the seats, from seat 1. They take the place of Inner.
	Names []string
	// Pickable marks each seat with its number as data-pick.
	Pickable bool
	// Blank draws bare outlines to mark in pencil, whatever At is.
	Blank bool
}

// Numbering gives the numbers 1 to Count to the seats that were in after At
// exits, starting with the one that then had the turn.
type Numbering struct {
	At, Count int64
	// Fates colours the numbers on which the count is going to end.
	Fates bool
}

// Counting returns the ring with the count to its next exit written inside.
func (r Ring) Counting() Ring {
	if k := r.Circle.K(); k <= r.Circle.N()-r.At && r.At < r.Circle.End() {
		r.Inner = Numbering{At: r.At, Count: k, Fates: true}
	}
	return r
}

// ProofRing shows why a circle with k = 2 has its survivor: an arc over the
// first r exits, the 2^m who remain renumbered, and the turn in gold.
func ProofRing(c josephus.Circle) Ring {
	why := c.Reduction()
	return Ring{Circle: c, At: why.Rest, Arc: why.Rest, Inner: Numbering{At: why.Rest, Count: why.Power}, Answer: why.Survivor}
}

// Draw returns the ring as SVG. The circle has at most MaxSeats seats.
func (r Ring) Draw() *view.Node {
	if r.Blank {
		r = Ring{Circle: r.Circle, Blank: true}
	} else if r.At == r.Circle.End() {
		r.Answer = r.Circle.Survivor()
	}
	d := ringDrawing{Ring: r, ringLayout: layOutRing(r.Circle.N(), len(r.Names) > 0), now: r.Circle.Moment(r.At)}
	d.in = slices.Sorted(slices.Values(r.Circle.Queue(r.At)))
	if d.spokes {
		d.Inner = Numbering{}
	}

	seats := view.El("g").Num("font-size", d.seatType)
	for seat := range r.Circle.N() {
		seats.Add(d.seat(seat+1, d.seatRadius))
	}
	seats.Add(d.answer(), d.halo())

	return svg.Picture("svg.ring", ringSize, ringSize, d.description()).Class("blank", r.Blank).Add(
		view.El("g", svg.Disc("circle.track", 0, 0, d.radius), d.arc(), d.centre(), d.hand(), d.innerNumbers(), d.spokeLabels(), seats).
			Set("transform", svg.Translate(ringSize/2, ringSize/2)))
}

// ringDrawing is a Ring with what its parts need worked out once.
type ringDrawing struct {
	Ring
	ringLayout

	now josephus.Moment
	in  []int64 // ascending
}

func (d ringDrawing) isIn(seat int64) bool {
	_, found := slices.BinarySearch(d.in, seat)
	return found
}

func (d ringDrawing) seat(seat int64, radius float64) *view.Node {
	x, y := d.point(float64(seat-1), d.radius)
	g := view.El("g.seat",
		svg.Disc("circle", x, y, radius),
		view.If(d.seatType > 0, svg.Label("text", x, y, text.Number(seat)))).
		Class("gone", !d.isIn(seat)).Class("latest", seat == d.now.LastOut).
		Class("marked", slices.Contains(d.Marked, seat)).Class("gold", seat == d.Answer)
	if d.Pickable {
		g.Set("data-pick", strconv.FormatInt(seat, 10))
	}
	return g
}

// answer draws the gold seat again, larger and over its neighbours.
func (d ringDrawing) answer() *view.Node {
	return view.If(d.Answer > 0, d.seat(d.Answer, d.seatRadius+3))
}

func (d ringDrawing) halo() *view.Node {
	x, y := d.point(float64(d.Followed-1), d.radius)
	return view.If(d.Followed > 0,
		view.El("g.halo", svg.Disc("circle", x, y, d.seatRadius+1.5), svg.Disc("circle", x, y, d.seatRadius+5)))
}

func (d ringDrawing) centre() *view.Node {
	if d.Blank {
		return nil
	}
	number, caption := d.now.Remaining, "still-in"
	ended := d.At == d.Circle.End()
	switch {
	case ended: // a large "1" would be read as seat 1
		number, caption = d.Answer, "stays"
	case d.At == 0:
		caption = "people"
	}
	return view.El("g.centre",
		view.If(ended, svg.Box("rect", -66, -68, 132, 92, 22)),
		svg.Label("text.count", 0, -22, text.Number(number)).Class("gold", ended),
		svg.Label("text", 0, 42, ringWords.Say(caption, "n", number)))
}
