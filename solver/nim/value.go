package nim

import (
	"bytes"
	"math/bits"
)

// SearchBound is the largest pile whose value is worked out in search of a
// set's period.
const SearchBound = 100_000

// Pattern describes the values, or the safety, of piles 0, 1, 2, …: from pile
// Preperiod on, they repeat every Period. Both are as small as can be. Period is
// 0 when no repeat shows within SearchBound.
type Pattern struct {
	Preperiod, Period int64
	values            string // a byte for each pile, up to the end of the first period
}

// Pattern returns how the values repeat. Under Any they never do.
func (t Take) Pattern() Pattern {
	if t.kind == OneToMost {
		return Pattern{Period: t.most + 1}
	}
	return t.pattern
}

// SafePattern returns how the safe sizes of a lone pile repeat, which may be
// sooner and more often than the values do.
func (r Rules) SafePattern() Pattern {
	if r.Take.kind != FromSet {
		return r.Take.Pattern()
	}
	return findPattern(r.Take.most, func(before []byte) byte {
		if r.safeAlone(int64(len(before))) {
			return 1
		}
		return 0
	})
}

// Value returns the Grundy value of a pile: the smallest number that is not
// the value of a pile one move away. The pile must pass Position.Check.
func (t Take) Value(pile int64) int64 {
	switch t.kind {
	case AnyAmount:
		return pile
	case OneToMost:
		return pile % (t.most + 1)
	default:
		p := t.pattern
		if pile >= int64(len(p.values)) {
			pile = p.Preperiod + (pile-p.Preperiod)%p.Period
		}
		return int64(p.values[pile])
	}
}

// amountsTo lists the amounts that leave pile with the given value, from the
// smallest. Except under Any, that value may be higher than the pile's own.
func (t Take) amountsTo(pile, value int64) []int64 {
	if t.kind == FromSet {
		var amounts []int64
		for amount := int64(1); amount <= min(pile, t.most); amount++ {
			if t.Allows(amount) && t.Value(pile-amount) == value {
				amounts = append(amounts, amount)
			}
		}
		return amounts
	}
	if value > min(pile, t.Most()) {
		return nil
	}
	if amount := t.Value(pile - value); amount > 0 {
		return []int64{amount}
	}
	return nil
}

// findPattern works out a sequence until it repeats. Each term depends only on
// the window before it, as long as the largest amount, so one repeated window
// proves that everything after it repeats.
func findPattern(most int64, next func(before []byte) byte) Pattern {
	window := int(most)
	var values []byte
	for size := 4 * window; len(values) <= SearchBound; size *= 2 {
		for len(values) < min(size, SearchBound+1) {
			values = append(values, next(values))
		}
		last := len(values) - window
		start := bytes.LastIndex(values[:len(values)-1], values[last:])
		if start < 0 {
			continue
		}
		period := last - start
		for start > 0 && values[start-1] == values[start-1+period] {
			start--
		}
		return Pattern{int64(start), int64(period), string(values[:start+period])}
	}
	return Pattern{values: string(values)}
}

// nextValue returns the value of a pile of len(values). With at most
// MaxAmount moves no value exceeds 50, so those in reach fit one word.
func nextValue(values []byte, amounts []int64) byte {
	var reached uint64
	for _, amount := range amounts {
		if int(amount) > len(values) {
			break
		}
		reached |= 1 << values[len(values)-int(amount)]
	}
	return byte(bits.TrailingZeros64(^reached))
}
