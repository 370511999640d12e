// Package nim solves games in which two players alternately take pieces from
// one of several piles.
//
// A position is safe (to leave) when whoever must move from it loses against
// best play. Any rule for one pile can be solved by a table worked back from the
// end, up to MaxTabled. A remainder, a period or a sum lifts that limit where one
// is proved, and then no answer costs more for a pile of 10¹⁸ than for one of 10.
// Beside other piles, each has a value, its Grundy number, and the values alone
// decide safety.
//
// Piles and moves are indexed from 0. All types are values: no method changes
// its receiver or a slice that it was given.
package nim

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// The limits of a game.
const (
	MaxPiles        = 12
	MaxPile   int64 = 1e18
	MaxAmount       = 50     // of a set that is solved by its period; "1 to m" goes to MaxPile
	MaxTabled       = 10_000 // of a pile that is solved by a table, and of any set's amounts
	MaxListed       = 1_000  // of the amounts in a set
)

// Kind is the shape of the amounts that a move may take.
type Kind int

// The kinds of Take.
const (
	AnyAmount Kind = iota
	OneToMost
	FromSet      // a list with an end
	FromSequence // a list with none, such as the squares
	ByPile       // they depend on the size of the one pile
	ByLastMove   // from 1 to a limit that the move before sets, with one pile
	OneOrBoth    // Wythoff's
)

// Take says how many pieces a move may take. The zero Take allows any amount.
// Two Takes built from the same amounts are ==.
type Take struct {
	kind    Kind
	most    int64   // OneToMost, FromSet
	set     string  // FromSet, FromSequence: byte a is 1 when a is allowed
	pattern Pattern // FromSet, unless it is tabled
	rule    *rule   // if it is named
}

// Any allows any amount.
func Any() Take { return Take{} }

// UpTo allows 1 to most. Its error is a *LimitError.
func UpTo(most int64) (Take, error) {
	if err := checkLimit(Amount, most, 1, MaxPile); err != nil {
		return Take{}, err
	}
	return Take{kind: OneToMost, most: most}, nil
}

// Set allows the given amounts, in any order and with any repeats; 1, 2, …, m
// is UpTo(m). Its error is a *LimitError.
func Set(amounts ...int64) (Take, error) {
	amounts = slices.Compact(slices.Sorted(slices.Values(amounts)))
	count := int64(len(amounts))
	if count > 0 && amounts[0] == 1 && amounts[count-1] == count {
		return UpTo(count)
	}
	if err := checkLimit(AmountCount, count, 1, MaxListed); err != nil {
		return Take{}, err
	}
	take := Take{kind: FromSet, most: amounts[count-1]}
	if err := cmp.Or(checkLimit(Amount, amounts[0], 1, MaxTabled), checkLimit(Amount, take.most, 1, MaxTabled)); err != nil {
		return Take{}, err
	}
	set := make([]byte, take.most+1)
	for _, amount := range amounts {
		set[amount] = 1
	}
	if take.set = string(set); !take.tabled() {
		take.pattern = findPattern(take.most, SearchBound, func(values []byte) byte { return nextValue(values, amounts) })
	}
	return take, nil
}

// Must returns v and panics on an error. It is for rules and games written in
// the program, not for input.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Kind returns the shape of the amounts.
func (t Take) Kind() Kind { return t.kind }

// tabled reports whether nothing but a table solves t.
func (t Take) tabled() bool {
	return t.kind == FromSequence || t.kind == ByPile || t.kind == FromSet && t.most > MaxAmount
}

// Most returns the largest amount allowed, or MaxPile if none is the largest.
func (t Take) Most() int64 { return cmp.Or(t.most, MaxPile) }

// Least returns the smallest amount allowed.
func (t Take) Least() int64 { return int64(max(strings.IndexByte(t.set, 1), 1)) }

// LargestPile returns the largest pile that can be solved: MaxPile, MaxTabled,
// or SearchBound under a set whose values show no period.
func (t Take) LargestPile() int64 {
	switch {
	case t.tabled():
		return MaxTabled
	case t.kind == FromSet && t.pattern.Period == 0:
		return SearchBound
	}
	return MaxPile
}

// PileCounts returns the fewest and the most piles that a game can have.
func (t Take) PileCounts() (fewest, most int) {
	switch t.kind {
	case ByPile, ByLastMove:
		return 1, 1
	case OneOrBoth:
		return 2, 2
	default:
		return 1, MaxPiles
	}
}

// Allows reports whether some position lets a move take amount. For a given
// one, ask [Position.Legal].
func (t Take) Allows(amount int64) bool {
	return amount >= 1 && amount <= t.Most() && (t.set == "" || amount < int64(len(t.set)) && t.set[amount] == 1)
}

// reach bounds the amounts of a first move from pile.
func (t *Take) reach(pile int64) int64 {
	switch t.kind {
	case ByPile:
		return pile / 2
	case ByLastMove:
		return max(pile-1, 0)
	default:
		return min(pile, t.Most())
	}
}

// fits reports whether an amount within reach can be taken from pile.
func (t *Take) fits(pile, amount int64) bool {
	if t.set != "" {
		return t.set[amount] == 1
	}
	return t.gapless() || t.rule.fits(pile, amount)
}

// gapless reports whether every amount within reach fits.
func (t *Take) gapless() bool { return t.set == "" && (t.rule == nil || t.rule.fits == nil) }

// Choices is [Position.Choices] for a first move from a lone pile.
func (t Take) Choices(pile int64) int64 { return Rules{Take: t}.At(pile).Choices(0) }

// Amounts is [Position.Amounts] for a first move from a lone pile.
func (t Take) Amounts(pile int64, limit int) []int64 {
	return Rules{Take: t}.At(pile).Amounts(0, limit)
}

// Runs returns a set's amounts as the first and last of each unbroken run of
// three or more. Any other amount is a run by itself.
func (t Take) Runs() [][2]int64 {
	var runs [][2]int64
	for _, amount := range t.Amounts(t.most, MaxListed) {
		if t.Allows(amount-1) && (t.Allows(amount-2) || t.Allows(amount+1)) {
			runs[len(runs)-1][1] = amount
		} else {
			runs = append(runs, [2]int64{amount, amount})
		}
	}
	return runs
}

// String returns the notation for t: "any", "1-6", "1,3,4", "5,10-99" or a Name.
func (t Take) String() string {
	switch {
	case t.rule != nil:
		return string(t.rule.name)
	case t.kind == AnyAmount:
		return "any"
	case t.kind == OneToMost:
		return "1-" + strconv.FormatInt(t.most, 10)
	}
	var items []string
	separator := ","
	for _, run := range t.Runs() {
		item := strconv.FormatInt(run[0], 10)
		if run[1] > run[0] {
			item += "-" + strconv.FormatInt(run[1], 10)
			if t.most >= 100 { // "1-3,100" would read as 1 to 3,100
				separator = ";"
			}
		}
		items = append(items, item)
	}
	return strings.Join(items, separator)
}
