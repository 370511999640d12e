package circle

import (
	"slices"
	"strconv"

	"corro/app/ui/svg"
	"corro/app/view"
)

// A seat is drawn about the origin at these sizes, and then scaled.
const (
	discRadius = 20
	// personHalfWidth and personHalfHeight are the box round a person.
	personHalfWidth, personHalfHeight = 29, 46
	headY, headRadius                 = -27, 17
)

// The outlines of a person.
const (
	torso    = "M-29 46c0-34 9-57 29-57s29 23 29 57z"
	arms     = "M-17 6l-20-30M17 6l20-30"
	face     = "M-6-28v1M6-28v1M-5-19q5 4 10 0"
	laughter = "M-9-27q3-4 6 0M3-27q3-4 6 0M-7-21h14q-7 12-14 0"
)

var hairstyles = [...]string{
	"M-18-27a18 19 0 0 1 36 0q-6-5-9-11-11 8-27 11",
	"M-21-12q-5-35 21-34t21 34h-6q4-17-15-27-19 10-15 27",
	"M-17-26a7 7 0 0 1 0-13 8 8 0 0 1 11-7 9 9 0 0 1 12 0 8 8 0 0 1 11 7 7 7 0 0 1 0 13q-2-12-17-11t-17 11",
}

// person is someone with a seat's number on their body.
func (r Ring) person(seat int64, cheering bool) *view.Node {
	shape := func(name, outline string) *view.Node { return view.El(name).Set("d", outline) }
	look := face
	if cheering {
		look = laughter
	}
	return view.El("g.seat.someone.skin"+strconv.FormatInt(seat%5, 10),
		view.If(cheering, shape("path.arms", arms)), shape("path.torso", torso),
		view.El("ellipse").Int("cy", headY).Int("rx", headRadius).Int("ry", headRadius),
		shape("path.hair", hairstyles[seat%int64(len(hairstyles))]), shape("path.face", look),
		view.Say("text", SeatNumber(r.Circle, seat)).Int("y", 23)).Class("cheering", cheering)
}

// seat is placed by a turn, a step outwards and the turn undone. A transition
// between two such transforms goes round the ring, and keeps the number upright.
func (d ringDrawing) seat(seat int64) *view.Node {
	if d.still && d.isAway(seat) {
		return nil
	}
	if d.onStage != nil && !slices.Contains(d.onStage, seat) {
		return view.El("g.seat.gone.away")
	}
	g, size, halo := view.El("g.seat"), d.scale, discRadius+5.0
	wins := d.ended() && seat == d.now.Turn
	if d.people || wins && d.closed != nil {
		g, halo = d.person(seat, wins), personHalfHeight+8
		size = min(size, (ringSize/2-d.radius)/personHalfHeight)
	} else {
		g.Add(view.El("circle").Int("r", discRadius), view.If(d.numbered, view.Say("text", SeatNumber(d.Circle, seat))))
	}
	gold := seat == d.Answer || seat == d.Followed && d.Answer == 0
	if seat == d.Followed && !gold || slices.Contains(d.Kept, seat) {
		g.Add(view.El("circle.halo").Num("r", halo))
	}
	if d.Pickable {
		g.Int("data-pick", seat)
	}
	angle := d.angles[seat-1]
	return g.Class("gone", !d.isIn(seat)).Class("latest", seat == d.now.LastOut && d.closed == nil).
		Class("away", d.isAway(seat)).Class("marked", slices.Contains(d.Marked, seat)).Class("gold", gold).
		Set("transform", svg.Rotate(angle)+svg.Translate(0, -d.radius)+svg.Rotate(-angle)+scaled(size))
}

// isAway reports whether the ring has closed over a seat.
func (d ringDrawing) isAway(seat int64) bool {
	return d.closed != nil && !slices.Contains(d.closed, seat)
}

func scaled(by float64) string { return "scale(" + strconv.FormatFloat(by, 'f', 2, 64) + ")" }
