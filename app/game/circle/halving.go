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

var halvingWords = text.Open(files, "halving")

// Stage is how far a Halving has gone. The numbers here are for 41 seats.
type Stage int

// The stages before the first halving. Those after it come from Halved.
const (
	// Whole is all 41, with nothing given away.
	Whole Stage = iota
	// Trimmed has let 9 leave, so that 32 are in. The turn, 19, is gold from here on.
	Trimmed
	// Closed has closed the gaps, and turned 19 to the top.
	Closed
	// Paired has the 32 in 16 pairs.
	Paired
)

// Halved is the stage after so many halvings, in pairs again: 16 people after
// one, and the winner alone after Reduction().Exponent.
func Halved(times int) Stage { return Paired + Stage(times) }

// Halving shows why the winner wins, in a circle with k = 2 and at most
// MaxSeats seats. Drawn in the place of another stage, or of a Ring of the same
// circle, it moves there. Its halvings start at the winner, so they are not rounds.
type Halving struct {
	Circle josephus.Circle
	Stage  Stage

	// Counting has the next two say "one, two".
	Counting bool
	// Leaving shows the second of each pair as gone, before the ring closes over them.
	Leaving bool
	// Still leaves out those who have gone from sight, for a picture that never moves to another stage.
	Still bool
}

// Stages lists the stages that differ for this circle, in order: a power of two needs no trimming.
func (h Halving) Stages() []Stage {
	why := h.Circle.Reduction()
	stages := []Stage{Whole}
	if why.Rest > 0 {
		stages = append(stages, Trimmed)
	}
	if why.Rest > 0 || h.Circle.Start() > 1 {
		stages = append(stages, Closed)
	}
	for times := 0; times <= why.Exponent && why.N > 1; times++ {
		stages = append(stages, Halved(times))
	}
	return stages
}

func (h Halving) times() int { return int(max(h.Stage-Paired, 0)) }

// Draw returns the stage as SVG.
func (h Halving) Draw() *view.Node {
	halvings := h.Circle.Halvings()
	now := halvings[h.times()]
	ring := Ring{Circle: h.Circle, At: now.At, Answer: now.Seats[0]}
	paired := h.Stage >= Paired && len(now.Seats) > 1
	switch {
	case h.Stage == Whole:
		ring = Ring{Circle: h.Circle}
	case h.Leaving && paired:
		ring.At = halvings[h.times()+1].At
	}
	if h.Counting {
		ring = ring.Counting()
	}
	d := ring.drawing()
	if h.Stage >= Closed {
		d.paired = paired
		d.close(halvings[0].Seats, now.Seats)
	}
	if d.still = h.Still; h.Stage >= Paired {
		d.onStage = halvings[max(h.times()-1, 0)].Seats
	}
	return d.draw().Class("halving", true)
}

// close spaces the seats of the first halving evenly, with the winner at the
// top, and shows only some of them. Nobody overtakes anybody on the way.
func (d *ringDrawing) close(first, shown []int64) {
	n, winner := d.Circle.N(), first[0]
	top := 360 * math.Round(d.angles[winner-1]/360)
	step, place := 360/float64(len(first)), -1.0
	for i := range n {
		seat := (winner-1+i)%n + 1
		if slices.Contains(first, seat) {
			place = math.Floor(place) + 1
		} else {
			place += 0.5
		}
		d.angles[seat-1] = top + step*place
		if seat < winner {
			d.angles[seat-1] -= 360
		}
	}
	// The hand goes with the winner, and then once round for each halving.
	laps := (d.Circle.Start() - 1 + d.placesBetween(d.Circle.Start(), winner)) / n
	d.handAngle = top + 360*(float64(laps)+math.Log2(float64(len(first)/len(d.in))))

	d.closed = shown
	if count := int64(len(shown)); d.people {
		d.ringLayout = layOutPeople(count)
	} else {
		d.ringLayout = layOutDiscs(count, false)
	}
	if !d.paired {
		return
	}
	// The second of each pair steps up to the first, which parts the pairs.
	d.ringLayout = d.shrunk(0.85)
	for pair := range slices.Chunk(shown, 2) {
		d.angles[pair[1]-1] -= 0.15 * d.degrees(1)
	}
}

// inPairs returns the seats that are shown in pairs, in counting order.
func (d ringDrawing) inPairs() []int64 {
	switch {
	case d.paired:
		return d.closed
	case d.Linked:
		return d.Circle.Queue(d.At)[:len(d.in)/2*2]
	}
	return nil
}

// pairs draws a band under each pair.
func (d ringDrawing) pairs() *view.Node {
	seats, width := d.inPairs(), 2.45*d.seatRadius
	if len(seats) == 0 {
		return nil
	}
	if !d.paired { // the pairs have not stepped apart, so full bands would run together
		width /= 2
	}
	var bands svg.Path
	for pair := range slices.Chunk(seats, 2) {
		x, y := polar(d.angles[pair[0]-1], d.radius)
		bands.To('M', x, y)
		x, y = polar(d.angles[pair[1]-1], d.radius)
		bands.To('A', d.radius, d.radius, 0, 0, 1, x, y)
	}
	return bands.Draw("path.pairs").Num("stroke-width", width).Key(strconv.Itoa(len(seats)))
}

// Line is the sizes reached so far, as "32 → 16 → ? → ? → ? → ?", for a caption.
// It is nil at the stage Whole.
func (h Halving) Line() *view.Node {
	if h.Stage == Whole {
		return nil
	}
	var sizes []text.Phrase
	for i, halving := range h.Circle.Halvings() {
		size := text.Number(len(halving.Seats))
		if i == h.times() {
			size = halvingWords.Say("size", "n", size)
		} else if i > h.times() {
			size = text.Literal("?")
		}
		sizes = append(sizes, size)
	}
	return view.Say("p.halvings", text.Join(" → ", sizes...))
}

// Says tells what has just happened, in a sentence or two.
func (h Halving) Says() text.Phrase {
	why := h.Circle.Reduction()
	left := why.Power >> h.times()
	say := func(key string) text.Phrase {
		return halvingWords.Say(key, "n", why.N, "start", SeatNumber(h.Circle, h.Circle.Start()),
			"r", why.Rest, "left", left, "seat", SeatNumber(h.Circle, why.Survivor))
	}
	switch {
	case h.Stage == Whole:
		return say("whole")
	case h.Stage == Trimmed:
		return say("trimmed")
	case h.Stage == Closed && why.Rest == 0:
		return say("turned")
	case h.Stage == Closed:
		return say("closed")
	case left == 1:
		return say("won")
	case h.Stage == Paired:
		return say("paired")
	}
	return say("halved")
}

// Action names the button that leads to this stage from the one before.
func (h Halving) Action() text.Phrase {
	switch h.Stage {
	case Whole:
		return halvingWords.Say("whole.action")
	case Trimmed:
		return halvingWords.Say("trimmed.action", "r", h.Circle.Reduction().Rest)
	case Closed:
		return halvingWords.Say("closed.action")
	case Paired:
		return halvingWords.Say("paired.action")
	}
	return halvingWords.Say("halved.action")
}
