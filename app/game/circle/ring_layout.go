package circle

import "math"

const (
	ringSize = 600
	// ringEdge is how far the seats reach from the centre; the arc runs outside it.
	ringEdge = 281
	// maxNumberedSeats is how many seats can hold their numbers legibly on a phone.
	maxNumberedSeats = 50
	// spokeLength is the room for a name, written from its seat towards the centre.
	spokeLength = 114
)

// ringLayout is where the parts of a ring lie, around the origin.
type ringLayout struct {
	seats              float64
	radius, seatRadius float64
	seatType           float64 // font size inside a seat; 0 when its number is on a spoke
	spokes             bool
}

func layOutRing(n int64, named bool) ringLayout {
	l := ringLayout{seats: float64(n), spokes: named || n > maxNumberedSeats}
	// Neighbours would touch at ringEdge·s/(1+s).
	s := math.Sin(math.Pi / max(l.seats, 2))
	l.seatRadius = min(0.96*ringEdge*s/(1+s), 32+60/max(l.seats, 4))
	if named {
		l.seatRadius = min(l.seatRadius, 26)
	}
	l.radius = ringEdge - l.seatRadius
	if n <= maxNumberedSeats {
		l.seatType = min(1.12*l.seatRadius, 14+0.62*l.seatRadius)
	}
	return l
}

// inside is the distance from the centre at which the seats begin.
func (l ringLayout) inside() float64 { return l.radius - l.seatRadius }

// degrees is the angle of a place, counted in seats clockwise from seat 1 at the top.
func (l ringLayout) degrees(place float64) float64 { return 360 * place / l.seats }

func (l ringLayout) point(place, radius float64) (x, y float64) {
	sin, cos := math.Sincos(2 * math.Pi * place / l.seats)
	return radius * sin, -radius * cos
}

// typeAt is the largest font size, up to limit, for labels that stand side by side at a radius.
func (l ringLayout) typeAt(radius, limit float64) float64 {
	return min(limit, 0.95*2*math.Pi*radius/l.seats)
}
