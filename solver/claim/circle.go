package claim

import (
	"cmp"

	"corro/solver/josephus"
)

// Sizes says which circles a claim is about.
type Sizes string

// The kinds of Sizes.
const (
	AllSizes   Sizes = "all"
	EvenSizes  Sizes = "even"
	OddSizes   Sizes = "odd"
	Powers     Sizes = "power"
	BelowPower Sizes = "below-power"
)

func (s Sizes) include(n int64) bool {
	switch s {
	case EvenSizes:
		return n%2 == 0
	case OddSizes:
		return n%2 == 1
	case Powers:
		return isPower(n)
	case BelowPower:
		return isPower(n + 1)
	default:
		return true
	}
}

// Winner says who a claim expects to win. In the last four, n = 2^m + r.
type Winner string

// The kinds of Winner.
const (
	GivenSeat   Winner = "seat"
	LastSeat    Winner = "last"
	LastOddSeat Winner = "last-odd"
	AnOddSeat   Winner = "odd"
	AnEvenSeat  Winner = "even"
	SeatR       Winner = "r"
	Seat2R      Winner = "2r"
	Seat2RPlus1 Winner = "2r+1"
	// Seat2ROrLast is the last seat where r is 0.
	Seat2ROrLast Winner = "2r-or-last"
)

// The largest circle that is tried, and the largest seat that a claim can name.
const (
	CircleBound = 10_000
	MaxSeat     = 1000
)

// Circle claims that in circles of two or more, counted from the first seat, with
// every K-th leaving, a certain seat wins. It speaks of the numbers written on the seats.
type Circle struct {
	K      int64
	Sizes  Sizes
	Winner Winner
	// Seat is the GivenSeat. Circles too small to have it are left out.
	Seat int64
	// FromZero numbers the seats from 0, and OutFirst sends the first seat out before the count starts.
	FromZero, OutFirst bool
}

// Among returns the claim's circle of n seats.
func (c Circle) Among(n int64) josephus.Circle {
	circle := josephus.Must(n, c.K, 1)
	if c.FromZero {
		circle = circle.WithFrom(0)
	}
	if c.OutFirst {
		circle = circle.WithFirstOut(1)
	}
	return circle
}

// CircleResult is the outcome of testing a Circle claim.
type CircleResult struct {
	// Refuted says that Example is the smallest circle in which the claim
	// fails. Otherwise Example is one, small enough to draw, in which it holds.
	Refuted bool
	Example josephus.Circle
	Proof   Proof
}

// Predicts returns the number that the claim names among n, if it names just one. No seat need have it.
func (c Circle) Predicts(n int64) (seat int64, single bool) {
	r, last := josephus.Classic(n).Reduction().Rest, c.Among(n).Number(n)
	switch c.Winner {
	case GivenSeat:
		return c.Seat, true
	case LastSeat:
		return last, true
	case LastOddSeat:
		return last - 1 + last%2, true
	case SeatR:
		return r, true
	case Seat2R:
		return 2 * r, true
	case Seat2RPlus1:
		return 2*r + 1, true
	case Seat2ROrLast:
		return cmp.Or(2*r, last), true
	default:
		return 0, false
	}
}

func (c Circle) allows(n, survivor int64) bool {
	if seat, single := c.Predicts(n); single {
		return seat == survivor
	}
	return (survivor%2 == 1) == (c.Winner == AnOddSeat)
}

// Test tries every circle up to CircleBound.
func (c Circle) Test() CircleResult {
	var sizes []int64
	lone := c.Among(1)
	for n := int64(2); n <= CircleBound; n++ {
		if c.Sizes.include(n) && (c.Winner != GivenSeat || n >= lone.Seat(c.Seat)) {
			sizes = append(sizes, n)
		}
	}
	// A dozen seats or so show a pattern without crowding it.
	const exampleSize = 12
	example := sizes[0]
	for i, survivor := range lone.Survivors(sizes) {
		if !c.allows(sizes[i], lone.Number(survivor)) {
			return CircleResult{Refuted: true, Example: c.Among(sizes[i])}
		}
		if example < exampleSize {
			example = sizes[i]
		}
	}
	return CircleResult{Example: c.Among(example), Proof: c.proof()}
}

// proof names the argument for a claim that no small circle refutes. With k = 1
// or 2 the survivor has a formula, and each claim that is left follows from it.
func (c Circle) proof() Proof {
	switch {
	case c.K == 1:
		return InOrder
	case c.K == 2 && c.OutFirst && !c.FromZero && c.Winner == Seat2ROrLast:
		return Dealing
	case c.K > 2 || c.OutFirst:
		return Unproved
	case c.Winner == AnOddSeat || c.Winner == AnEvenSeat:
		return EvensLeave
	case c.Winner == Seat2RPlus1 || c.Winner == Seat2R:
		return Reducing
	case c.Sizes == Powers:
		return Halving
	case c.Sizes == BelowPower:
		return AllButOne
	}
	return Unproved
}
