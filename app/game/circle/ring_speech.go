package circle

import (
	"math"
	"slices"
	"strconv"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

// maxSpoken is the longest count that is said in words.
const maxSpoken = 6

// spoken is a number of the count, as it is said.
func spoken(c josephus.Circle, number int64) text.Phrase {
	switch {
	case c.Rhyme() != "":
		return text.Literal(beat(c, number))
	case number > maxSpoken:
		return text.Number(number)
	}
	return ringWords.Say("count." + strconv.FormatInt(number, 10))
}

// count is how far the count that is being said goes.
func (d ringDrawing) count() int64 { return d.Circle.Count(max(d.saying, 1)) }

// box is a rectangle, by its middle and half its sides.
type box struct{ x, y, halfWidth, halfHeight float64 }

func (b box) overlaps(other box) bool {
	return math.Abs(b.x-other.x) < b.halfWidth+other.halfWidth && math.Abs(b.y-other.y) < b.halfHeight+other.halfHeight
}

// bubble is a number that a seat says, with a tail that ends at tipX, tipY.
type bubble struct {
	box

	seat, number int64
	tipX, tipY   float64
}

// bubbles places the count, or returns nil if it is not said or there is no room
// for it. Someone whom the count passes twice says only the later number. Of a
// rhyme it places as much as fits: of its end once said, and before that of its start.
func (d ringDrawing) bubbles() []bubble {
	k, rhymed := d.count(), d.Circle.Rhyme() != ""
	if d.saying == 0 || k > maxSpoken && !rhymed || d.Inner.Count > 0 {
		return nil
	}
	queue, taken := d.Circle.Queue(d.saying-1), d.obstacles()
	if rhymed && d.saying > d.At {
		// The last beat has the largest bubble, so a rhyme that fits whole is placed from there.
		if whole := d.placeFrom(k, -1, queue, taken); int64(len(whole)) == k {
			return whole
		}
		return d.placeFrom(1, 1, queue, taken)
	}
	return d.placeFrom(k, -1, queue, taken)
}

// placeFrom places a lap of the count at most, from a number on or back, and returns it in the order said.
func (d ringDrawing) placeFrom(number, step int64, queue []int64, taken []box) (placed []bubble) {
	k, rhymed := d.count(), d.Circle.Rhyme() != ""
	for range min(k, int64(len(queue))) {
		b, found := bubble{seat: queue[(number-1)%int64(len(queue))], number: number}, true
		if d.spokes { // their labels leave room for one beat only, in the centre
			b.box = box{0, 0, d.halfWidth(number), bubbleHalfHeight}
			b.tipX, b.tipY = polar(d.angles[b.seat-1], d.inside()-spokeLength)
			return []bubble{b}
		}
		if !d.chanting() {
			b, found = d.place(b.seat, number, taken)
		}
		if !found && rhymed {
			break
		} else if !found {
			return nil
		}
		placed, taken = append(placed, b), append(taken, box{b.x, b.y, b.halfWidth + 3, b.halfHeight + 3})
		number += step
	}
	if step < 0 {
		slices.Reverse(placed)
	}
	return placed
}

// obstacles are what a bubble must not cover: the centre, the hand and the seats.
func (d ringDrawing) obstacles() []box {
	taken := []box{{0, 0, 58, 58}}
	if d.saying == d.At {
		tip, tail := d.handSpan()
		for reach := tail; reach < tip; reach += 12 {
			x, y := polar(d.handAngle, reach)
			taken = append(taken, box{x, y, 10, 10})
		}
	}
	for i, angle := range d.angles {
		x, y := polar(angle, d.radius)
		switch {
		case d.isAway(int64(i + 1)):
		case d.people:
			taken = append(taken, box{x, y, personHalfWidth * d.scale, d.seatRadius})
		default:
			taken = append(taken, box{x, y, 0.85 * d.seatRadius, 0.85 * d.seatRadius})
		}
	}
	return taken
}

const bubbleHalfHeight = 23

// halfWidth fits a bubble to what it says, in any language.
func (d ringDrawing) halfWidth(number int64) float64 {
	switch {
	case d.Circle.Rhyme() != "" && number == d.count():
		return 26 + 15*ems(beat(d.Circle, number))
	case d.Circle.Rhyme() != "":
		return max(bubbleHalfHeight, 14+15*ems(beat(d.Circle, number)))
	case d.count() > 2:
		return 62
	}
	return 50
}

// place finds the nearest free spot for a bubble: over a person's head for
// choice, and from a disc towards the centre, fanned out in the order of the count.
func (d ringDrawing) place(seat, number int64, taken []box) (b bubble, found bool) {
	const halfHeight, turnStep = bubbleHalfHeight, 15
	halfWidth := d.halfWidth(number)
	x, y := polar(d.angles[seat-1], d.radius)
	head, best, widest := d.seatRadius, d.angles[seat-1]+180+50*float64(d.count()-number)-10, 6
	if d.people {
		y, head, best, widest = y+headY*d.scale, (headRadius+4)*d.scale, 0, 12
	}
	for gap := 14.0; gap < 150; gap += 16 {
		for try := range 2*widest + 1 {
			dx, dy := polar(best+float64(turnStep*((try+1)/2)*(1-try%2*2)), 1)
			spot := box{x + dx*(head+gap+halfWidth), y + dy*(head+gap+halfHeight), halfWidth, halfHeight}
			fits := max(math.Abs(spot.x)+halfWidth, math.Abs(spot.y)+halfHeight) < ringSize/2-2
			// A tail that crossed a neighbour, or another bubble, would seem to be theirs.
			tail := box{x + dx*(head+gap*0.7), y + dy*(head+gap*0.7), 1, 1}
			if fits && !slices.ContainsFunc(taken, spot.overlaps) && (gap < 20 || !slices.ContainsFunc(taken, tail.overlaps)) {
				return bubble{spot, seat, number, x + dx*head, y + dy*head}, true
			}
		}
	}
	return b, false
}

func (d ringDrawing) speech(bubbles []bubble) *view.Node {
	if bubbles == nil {
		return nil
	}
	if d.chanting() {
		return d.chant(bubbles)
	}
	// A layer is made anew for each count, so the stylesheet has its numbers said in turn.
	speech := svg.Layer("speech")
	for _, b := range bubbles {
		says, last := spoken(d.Circle, b.number), b.number == d.count()
		if last {
			says = ringWords.Say("count.last", "number", says)
		}
		// The tail starts from the nearest point of the bubble's long axis.
		x := min(max(b.tipX, b.x-b.halfWidth+b.halfHeight), b.x+b.halfWidth-b.halfHeight)
		dx, dy := b.tipX-x, b.tipY-b.y
		spread := 15 / math.Hypot(dx, dy)
		var tail svg.Path
		tail.To('M', x-dy*spread, b.y+dx*spread).To('L', b.tipX, b.tipY).To('L', x+dy*spread, b.y-dx*spread)
		speech.Add(view.El("g", tail.Draw("path"),
			svg.Box("rect", b.x-b.halfWidth, b.y-b.halfHeight, 2*b.halfWidth, 2*b.halfHeight, b.halfHeight),
			svg.Label("text", b.x, b.y-1, says)).Class("out", last))
	}
	return speech
}
