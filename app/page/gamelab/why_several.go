package gamelab

import (
	"math/bits"
	"slices"

	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/solver/nim"
)

// measure turns the piles into those of plain Nim.
func (w *why) measure() {
	values := text.AndNumbers(w.reason.Values)
	switch w.reason.Measure {
	case nim.ByRemainder:
		w.say("remainders", "size", w.reason.Divisions[0].Divisor)
		var lines []text.Phrase
		for _, d := range w.reason.Divisions {
			lines = append(lines, division("division", d.N, d))
		}
		w.equate(lines...)
		w.say("counts-as", "values", values)
	case nim.ByValue:
		w.say("values")
		if pattern := w.Take.Pattern(); pattern.Period > 0 {
			w.repeats("pattern.values", pattern, true)
		} else {
			w.say("pattern.values.table")
			w.window(pattern, true)
		}
		w.say("counts-as", "values", values)
	case nim.BySize:
	}
}

func (w *why) mirror() {
	w.pair("mirror", figure.Mirror())
	w.say("pairing" + w.ending)
}

func (w *why) pairing() {
	w.pair("columns", figure.Binary())
	w.say("columns.proof")
	w.say("pairing" + w.ending)
}

// ones explains the end of a game that the last move loses.
func (w *why) ones() {
	w.measure()
	if w.reason.Measure == nim.BySize {
		w.say("ones.plain")
	} else {
		w.say("ones.valued")
	}
	if w.reason.Large > 0 {
		w.conclude("turning")
	} else {
		w.conclude("ones", "n", w.reason.Ones)
	}
}

// pair says how the piles pair off. Piles of any amount lie that way on the
// table itself; for others, their values are drawn, unless all are 0.
func (w *why) pair(key string, layout figure.Layout) {
	w.measure()
	w.say(key, "lead", whyWords.Say("lead"+w.ending), "things", whyWords.Say("things."+string(w.reason.Measure)))
	if w.reason.Measure != nim.BySize && slices.Max(w.reason.Values) > 0 {
		w.box.Add(figure.Piles{Sizes: w.reason.Values, Measure: w.reason.Measure, Layout: layout, Counters: true}.Draw())
	}
	w.conclude(key, "size", largestOdd(w.reason.Sum))
}

// largestOdd is the size of the largest odd column or, if that is long, its power of two.
func largestOdd(sum int64) text.Phrase {
	power := bits.Len64(uint64(sum) >> 1)
	if power > 9 {
		return text.Power(2, power)
	}
	return text.Number(1 << power)
}
