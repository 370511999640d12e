// Package nim solves games in which two players alternately take pieces from
// one of several piles.
//
// A position is safe (to leave) when whoever must move from it loses against
// best play. Every pile has a value, its Grundy number, and the values alone
// decide safety, so no answer costs more for a pile of 10¹⁸ than for one of 10.
//
// Piles and moves are indexed from 0. All types are values: no method changes
// its receiver or a slice that it was given.
package nim

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// The limits of a game.
const (
	MaxPiles        = 12
	MaxPile   int64 = 1e18
	MaxAmount       = 50 // of a set; "1 to m" goes to MaxPile
)

// Kind is the shape of the amounts that a move may take.
type Kind int

// The kinds of Take.
const (
	AnyAmount Kind = iota
	OneToMost
	FromSet
)

// Take says how many pieces a move may take. The zero Take allows any amount.
// Two Takes built from the same amounts are ==.
type Take struct {
	kind    Kind
	most    int64
	set     uint64  // FromSet: bit a is on when a is allowed
	pattern Pattern // FromSet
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
	if count == 0 {
		return Take{}, checkLimit(AmountCount, count, 1, MaxAmount)
	}
	take := Take{kind: FromSet, most: amounts[count-1]}
	if amounts[0] == 1 && take.most == count {
		return UpTo(count)
	}
	for _, amount := range amounts {
		if err := checkLimit(Amount, amount, 1, MaxAmount); err != nil {
			return Take{}, err
		}
		take.set |= 1 << amount
	}
	take.pattern = findPattern(take.most, func(values []byte) byte { return nextValue(values, amounts) })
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

// Most returns the largest amount allowed, which is MaxPile for Any.
func (t Take) Most() int64 {
	if t.kind == AnyAmount {
		return MaxPile
	}
	return t.most
}

// Least returns the smallest amount allowed.
func (t Take) Least() int64 {
	if t.kind == FromSet {
		return int64(bits.TrailingZeros64(t.set))
	}
	return 1
}

// LargestPile returns the largest pile that can be solved: MaxPile, or
// SearchBound under a set whose values show no period.
func (t Take) LargestPile() int64 {
	if t.kind == FromSet && t.pattern.Period == 0 {
		return SearchBound
	}
	return MaxPile
}

// Allows reports whether a move may take amount from a large enough pile.
func (t Take) Allows(amount int64) bool {
	if amount < 1 || amount > t.Most() {
		return false
	}
	return t.kind != FromSet || t.set&(1<<amount) != 0
}

// Choices returns how many different amounts can be taken from pile.
func (t Take) Choices(pile int64) int64 {
	if t.kind == FromSet {
		return int64(len(t.Amounts(pile, MaxAmount)))
	}
	return min(pile, t.Most())
}

// Amounts lists the amounts that can be taken from pile, from the smallest,
// and stops after limit of them.
func (t Take) Amounts(pile int64, limit int) []int64 {
	var amounts []int64
	for amount := int64(1); amount <= min(pile, t.Most()) && len(amounts) < limit; amount++ {
		if t.Allows(amount) {
			amounts = append(amounts, amount)
		}
	}
	return amounts
}

// String returns the notation for t: "any", "1-6" or "1,3,4".
func (t Take) String() string {
	switch t.kind {
	case AnyAmount:
		return "any"
	case OneToMost:
		return "1-" + strconv.FormatInt(t.most, 10)
	default:
		var amounts []string
		for _, amount := range t.Amounts(MaxAmount, MaxAmount) {
			amounts = append(amounts, strconv.FormatInt(amount, 10))
		}
		return strings.Join(amounts, ",")
	}
}
