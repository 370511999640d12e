package josephus

// Halving is a circle with k = 2 at a moment when a power of two is left.
// Halvings are counted from the survivor, so they are not the rounds, which
// are counted from the start seat.
type Halving struct {
	At int64
	// Seats are in counting order, so they fall into pairs, and the second of
	// each pair is missing from the next Halving. The first is the survivor.
	Seats []int64
}

// Halvings goes from the largest power of two down to the survivor alone. It
// is for circles with k = 2 that are small enough to list.
func (c Circle) Halvings() []Halving {
	var halvings []Halving
	for left := c.Reduction().Power; left > 0; left /= 2 {
		halvings = append(halvings, Halving{c.n - left, c.Queue(c.n - left)})
	}
	return halvings
}
