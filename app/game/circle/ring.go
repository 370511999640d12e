package circle

import (
	"slices"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

// MaxSeats is the largest circle that is drawn seat by seat.
const MaxSeats = 100

// Ring is a circle after At exits, with a hand that points at the turn. Every
// other field is optional. Beyond MaxSeats it is drawn in outline.
type Ring struct {
	Circle josephus.Circle
	At     int64

	// Followed is the reader's seat. It is gold or, if Answer is another seat, circled.
	Followed int64
	// Answer is gold, as the winner always is at the end.
	Answer int64
	// Marked are seats that the reader has crossed out, as an answer.
	Marked []int64
	// Kept are seats that should be the last ones in. They are circled.
	Kept []int64
	// Arc is how many of the first exits an arc spans.
	Arc int64
	// Inner numbers some seats afresh, inside the ring, where the count would be said.
	Inner Numbering
	// Linked joins those still in two by two, from the turn. In an odd circle one is left over.
	Linked bool
	// Names label the seats, from seat 1. They take the place of Inner and of the count, but for the end of a rhyme.
	Names []string
	// Guesses holds a seat for each of a class's guesses. Their counts take that place too.
	Guesses []int64
	// Pickable marks each seat with its number as data-pick.
	Pickable bool

	// turned is how many seats a Turning has moved the start on.
	turned int64
	// saying is the exit whose count is said aloud, or 0.
	saying int64
}

// Numbering numbers Count of the seats that were in after At exits afresh,
// starting with the one that then had the turn.
type Numbering struct {
	At, Count int64
	// Fates colours the numbers on which the count is going to end.
	Fates bool
}

// Counting returns the ring with its people saying the count to the next exit.
func (r Ring) Counting() Ring {
	if r.At < r.Circle.End() {
		r.saying = r.At + 1
	}
	return r
}

// Counted returns the ring with its people saying the count that led to the latest exit.
func (r Ring) Counted() Ring {
	r.saying = r.At
	return r
}

// ProofRing shows why a circle with k = 2 has its winner: an arc over the
// first r exits, the 2^m who remain renumbered, and the turn in gold.
func ProofRing(c josephus.Circle) Ring {
	why := c.Reduction()
	return Ring{Circle: c, At: why.Rest, Arc: why.Rest, Inner: Numbering{At: why.Rest, Count: why.Power}, Answer: why.Survivor}
}

// Draw returns the ring as SVG.
func (r Ring) Draw() *view.Node {
	if r.Circle.N() > MaxSeats {
		return r.outline(r.Circle.Window(r.At, windowBehind, windowAhead)).Draw()
	}
	return r.drawing().draw()
}

func (r Ring) outline(m josephus.Moment) largeRing {
	large := largeRing{Circle: r.Circle, Moment: m, Followed: r.Followed, Answer: r.Answer}
	if r.Arc > 0 {
		large.ArcTo = r.Circle.Out(r.Arc)
	}
	return large
}

// ringDrawing is a Ring with what its parts need worked out once.
type ringDrawing struct {
	Ring
	ringLayout

	now josephus.Moment
	in  []int64 // ascending
	// angles holds each seat's, from seat 1, and handAngle the hand's: degrees clockwise from the top.
	angles    []float64
	handAngle float64
	badges    []badge
	// closed is the seats on show, in counting order, once a Halving has closed the gaps.
	closed []int64
	paired bool
	// onStage, if set, is those seats and the ones that are fading out. The rest need no drawing.
	onStage []int64
	still   bool
}

func (r Ring) drawing() ringDrawing {
	c := r.Circle
	if r.At == c.End() {
		r.Answer = c.Survivor()
	}
	d := ringDrawing{Ring: r, now: c.Moment(r.At), in: slices.Sorted(slices.Values(c.Queue(r.At)))}
	if c.N() <= maxPeople && len(r.Names) == 0 {
		d.ringLayout = layOutPeople(c.N())
	} else {
		d.ringLayout = layOutDiscs(c.N(), len(r.Names) > 0)
	}
	for place := range c.N() {
		d.angles = append(d.angles, d.degrees(place))
	}
	d.handAngle, d.badges = d.degrees(d.turnPlace()), d.placeBadges()
	return d
}

// draw keeps every part, and every seat, at one position among its siblings,
// so that the stylesheet can move it from one drawing to the next.
func (d ringDrawing) draw() *view.Node {
	if d.spokes || d.badges != nil {
		d.Inner = Numbering{}
	}
	if d.badges != nil || d.spokes && (d.Circle.Rhyme() == "" || d.ended()) || d.saying == 1 && d.Circle.OutFirst() {
		d.saying = 0
	}
	bubbles := d.bubbles()
	if k := d.count(); bubbles == nil && d.saying > 0 && d.Inner.Count == 0 && k <= d.Circle.N()-d.saying+1 {
		d.Inner = Numbering{At: d.saying - 1, Count: k, Fates: true}
	}
	seats := view.El("g.seats")
	for seat := range d.Circle.N() {
		seats.Add(d.seat(seat + 1))
	}
	hand := d.hand().Class("away", bubbles != nil && d.saying > d.At || d.turned > 0)
	centre := d.centre().Class("away", bubbles != nil && d.spokes)
	return svg.Picture("svg.ring", ringSize, ringSize, d.description(bubbles)).
		Class("closed", d.closed != nil).Add(
		view.El("g", svg.Disc("circle.track", 0, 0, d.radius).Class("ground", d.people && !d.paired && !d.Linked),
			d.pairs(), d.arc(), hand, d.innerNumbers(), d.spokeLabels(), d.guessBadges(), centre, d.speech(bubbles), seats, d.arrows()).
			Set("transform", svg.Translate(ringSize/2, ringSize/2)))
}

func (d ringDrawing) isIn(seat int64) bool {
	_, found := slices.BinarySearch(d.in, seat)
	return found
}

func (d ringDrawing) ended() bool { return d.now.Remaining == 1 }

func (d ringDrawing) centre() *view.Node {
	count, caption := d.now.Remaining, ringWords.Say("still-in")
	switch {
	case d.ended(): // a large "1" would be read as seat 1
		return d.podium()
	case d.badges != nil:
		return d.guessesCentre()
	case d.paired && len(d.closed) == len(d.in):
		caption = ringWords.Say("pairs", "n", count/2)
	case d.At == 0:
		caption = ringWords.Say("people", "n", count)
	}
	return view.El("g.centre", svg.Label("text.count", 0, -20, text.Number(count)), svg.Label("text", 0, 40, caption))
}

// podium names the winner, and gives a body to one who has only been a disc.
func (d ringDrawing) podium() *view.Node {
	winner, wins := d.now.Turn, ringWords.Say("wins")
	if name := d.name(winner); name != "" {
		return namedPodium(name)
	}
	if d.people || d.spokes || d.badges != nil || d.closed != nil || d.Circle.N() > MaxSeats {
		return view.El("g.centre", svg.Box("rect", -66, -68, 132, 88, 22),
			svg.Label("text.count.gold", 0, -24, SeatNumber(d.Circle, winner)), svg.Label("text", 0, 44, wins))
	}
	return view.El("g.centre",
		view.El("g", d.person(winner, true).Class("gold", true)).Set("transform", svg.Translate(0, -16)+scaled(1.6)),
		svg.Label("text", 0, 80, wins))
}
