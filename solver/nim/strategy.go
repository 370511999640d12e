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

// arguments holds how each kind of Take is explained: as a lone pile when the
// last move wins and when it loses, and beside other piles.
var arguments = [...]struct {
	wins, loses Strategy
	measure     Measure
}{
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
	// Bundled divides that pile, less any piece set aside, under the two
	// strategies of bundles. Under the others it is zero.
	Bundled Division

	Measure   Measure
	Values    []int64    // what each pile counts as
	Divisions []Division // ByRemainder: each pile by m + 1
	Sum       int64      // the xor of Values: the sizes of the unpaired columns, added up
	Ones      int        // how many of Values are 1
	Large     int        // and how many are above 1
}

// Reason explains why p is safe or is not.
func (p Position) Reason() Reason {
	argument := arguments[p.Take.kind]
	r := Reason{Safe: p.Safe(), Move: p.plainestWin(), Measure: argument.measure}
	r.Sum, r.Large = p.tally()
	var playable []int
	for i, pile := range p.Piles {
		r.Values = append(r.Values, p.Take.Value(pile))
		if r.Values[i] == 1 {
			r.Ones++
		}
		if r.Measure == ByRemainder {
			r.Divisions = append(r.Divisions, Divide(pile, p.Take.most+1))
		}
		if pile >= p.Take.Least() {
			playable = append(playable, i)
		}
	}

	switch r.Alone = len(playable) == 1; {
	case playable == nil:
		r.Strategy = Finished
	case r.Alone && p.LastLoses:
		r.Strategy, r.Pile = argument.loses, playable[0]
	case r.Alone:
		r.Strategy, r.Pile = argument.wins, playable[0]
	case p.LastLoses && r.Large < 2:
		r.Strategy = Ones
	case len(p.Piles) == 2:
		r.Strategy = Mirror
	default:
		r.Strategy = Pairing
	}
	if r.Strategy == Bundles {
		r.Bundled = r.Divisions[r.Pile]
	}
	if r.Strategy == BundlesAndOne {
		r.Bundled = Divide(p.Piles[r.Pile]-1, p.Take.most+1)
	}
	return r
}

// plainestWin prefers a move that lowers its pile's value, as the proofs do.
func (p Position) plainestWin() (win Move) {
	for _, win = range p.WinningMoves() {
		if pile := p.Piles[win.Pile]; p.Take.Value(pile-win.Take) < p.Take.Value(pile) {
			break
		}
	}
	return win
}

// SafeNear lists up to count safe sizes of a lone pile, ascending and none above
// the pile. They are neighbours in the [Table], and include the size that the
// pile's Reason leaves.
func (r Rules) SafeNear(pile int64, count int) []int64 {
	var sizes []int64
	target := pile - r.At(pile).plainestWin().Take
	for n := pile; n >= 0 && (n >= target || len(sizes) < count); n-- {
		if r.safeAlone(n) {
			sizes = append(sizes, n)
		}
	}
	slices.Reverse(sizes)
	return sizes[:min(len(sizes), count)]
}
