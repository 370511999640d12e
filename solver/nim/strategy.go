package nim

import "slices"

// Strategy names the argument that settles a position. Whatever explains a
// position, in words or in a picture, follows it and never looks at the rules.
type Strategy string

// The strategies, each with what it says is safe to leave.
const (
	// Finished: no move is left.
	Finished Strategy = "finished"

	// In these, one pile alone can be played.

	// TakeAll: 0.
	TakeAll Strategy = "take-all"
	// LeaveOne: 1.
	LeaveOne Strategy = "leave-one"
	// Bundles: whole bundles, each one piece too large to take at once.
	Bundles Strategy = "bundles"
	// BundlesAndOne: whole bundles and one piece more.
	BundlesAndOne Strategy = "bundles-and-one"
	// Table: the numbers found by working back from the end, with no short rule.
	Table Strategy = "table"
	// NoKnownRule: the same, under amounts with no end, so that nothing need repeat.
	NoKnownRule Strategy = "no-known-rule"
	// Threes: multiples of 3, since no amount is one, and 1 and 2 are amounts.
	Threes Strategy = "threes"
	// ThreesAndOne: one more than a multiple of 3.
	ThreesAndOne Strategy = "threes-and-one"
	// Parity: even numbers, since every amount is odd.
	Parity Strategy = "parity"
	// ParityAndOne: odd numbers.
	ParityAndOne Strategy = "parity-and-one"
	// NoMove: 0 and 1, which allow no even amount. Every other size reaches one of them.
	NoMove Strategy = "no-move"
	// OneMove: 2 and 3, which allow only the last move. Every larger size reaches one of them.
	OneMove Strategy = "one-move"
	// Halving: 1, 3, 7, 15, …, each one more than twice the last.
	Halving Strategy = "halving"
	// HalvingToTwo: 2, 5, 11, 23, …, likewise.
	HalvingToTwo Strategy = "halving-to-two"
	// Odd: odd numbers, whose divisors are all odd.
	Odd Strategy = "odd"
	// OddAndTwo: 2, and odd numbers from 5.
	OddAndTwo Strategy = "odd-and-two"
	// BinarySum: a sum of different powers of two whose smallest is out of reach.
	BinarySum Strategy = "binary-sum"
	// BinarySumAndOne: that, and one piece more.
	BinarySumAndOne Strategy = "binary-sum-and-one"
	// FibonacciSum: a [Zeckendorf] sum whose smallest term is out of reach.
	FibonacciSum Strategy = "fibonacci-sum"
	// FibonacciSumAndOne: that, and one piece more.
	FibonacciSumAndOne Strategy = "fibonacci-sum-and-one"

	// Pairs: Wythoff's pairs, which use each number once and each difference
	// once. [Position.Lines] has the facts.
	Pairs Strategy = "pairs"

	// In these, each of several piles counts as its [Measure] says.

	// Mirror: two equal piles.
	Mirror Strategy = "mirror"
	// Pairing: every binary column paired off.
	Pairing Strategy = "pairing"
	// Ones: an odd number of 1s and nothing larger. When the last move loses,
	// it takes over from the other two once at most one pile is above 1.
	Ones Strategy = "ones"
)

// Measure is what a pile counts as beside other piles.
type Measure string

// The measures. Each is a way to find [Take.Value].
const (
	BySize      Measure = "size"
	ByRemainder Measure = "remainder"
	ByValue     Measure = "value"
)

// argument is how a Take is explained: as a lone pile when the last move wins
// and when it loses, and beside other piles.
type argument struct {
	wins, loses Strategy
	measure     Measure
}

// arguments are for the kinds that are not named. A named rule has its own.
var arguments = [...]argument{
	AnyAmount: {TakeAll, LeaveOne, BySize},
	OneToMost: {Bundles, BundlesAndOne, ByRemainder},
	FromSet:   {Table, Table, ByValue},
}

// Reason holds a position's strategy, and the facts from which its verdict follows.
type Reason struct {
	Safe     bool
	Strategy Strategy
	// Move is the winning move that the strategy finds. Its Take is 0 if none wins.
	Move Move

	// Alone is whether just one pile can be played, and Pile is that one.
	Alone bool
	Pile  int
	// Bundled divides that pile, less any piece set aside, under the
	// strategies of bundles, threes and parity. Under the others it is zero.
	Bundled Division
	// Terms add up to that pile, less any piece set aside, under the strategies
	// of sums. The smallest is last.
	Terms []int64

	// The rest is left out under a rule for just one pile or two, and for a
	// lone pile that a table solves.
	Measure   Measure
	Values    []int64    // what each pile counts as
	Divisions []Division // ByRemainder: each pile by the period
	Sum       int64      // the xor of Values: the sizes of the unpaired columns, added up
	Ones      int        // how many of Values are 1
	Large     int        // and how many are above 1
}

// Reason explains why p is safe or is not.
func (p Position) Reason() Reason {
	var argument argument
	if p.Take.rule != nil {
		argument = p.Take.rule.argument
	} else {
		argument = arguments[p.Take.kind]
	}
	r := Reason{Safe: p.Safe(), Move: p.plainestWin(), Strategy: argument.wins}
	if p.LastLoses {
		r.Strategy = argument.loses
	}
	if p.valued() {
		r.measure(p, argument.measure)
	}
	var playable []int
	for i := range p.Piles {
		if p.Playable(i) {
			playable = append(playable, i)
		}
	}

	switch {
	case playable == nil:
		r.Strategy = Finished
	case r.Strategy == Pairs:
	case len(playable) == 1:
		r.Alone, r.Pile = true, playable[0]
		if argument.measure == ByRemainder {
			r.Bundled = Divide(p.Piles[r.Pile]-p.safeSum(0), p.Take.Pattern().Period)
		}
		if p.Take.kind == ByLastMove {
			r.Terms = p.terms()
		}
	case p.LastLoses && r.Large < 2:
		r.Strategy = Ones
	case len(p.Piles) == 2:
		r.Strategy = Mirror
	default:
		r.Strategy = Pairing
	}
	return r
}

// measure finds what each pile counts as.
func (r *Reason) measure(p Position, by Measure) {
	r.Measure = by
	r.Sum, r.Large = p.tally()
	for i, pile := range p.Piles {
		r.Values = append(r.Values, p.Take.Value(pile))
		if r.Values[i] == 1 {
			r.Ones++
		}
		if by == ByRemainder {
			r.Divisions = append(r.Divisions, Divide(pile, p.Take.Pattern().Period))
		}
	}
}

// plainestWin prefers a move that lowers its pile's value, as the proofs do, or
// one that empties both of Wythoff's piles, and then the smallest.
func (p Position) plainestWin() (win Move) {
	if !p.valued() {
		wins := p.WinningMoves()
		ending := slices.IndexFunc(wins, func(m Move) bool { return m.Pile == Both && p.After(m).Over() })
		return append(wins, win)[max(ending, 0)]
	}
	// Pile by pile, since all of them together may have thousands.
	for i, pile := range p.Piles {
		for _, win = range p.winsFrom(i) {
			if p.Take.Value(pile-win.Take) < p.Take.Value(pile) {
				return win
			}
		}
	}
	return win
}
