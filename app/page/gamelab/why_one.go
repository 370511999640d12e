package gamelab

import (
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// onePile explains a position in which only this pile can be played.
func (w *why) onePile(pile int) {
	n := w.Piles[pile]
	if len(w.Piles) > 1 {
		w.say("alone", "pile", pile+1)
	}
	switch kind := w.Take.Kind(); {
	case kind == nim.FromSet:
		w.say("set" + w.ending)
		w.conclude("set", "n", n)
		w.strip(n)
		w.pattern(false)
		return
	case w.LastLoses && n == 1:
		w.say("last")
	case kind == nim.AnyAmount:
		w.conclude("all" + w.ending)
	default:
		w.bundles(n)
	}
	w.strip(n)
}

func (w *why) bundles(n int64) {
	size := w.Take.Most() + 1
	w.say("bundles"+w.ending, "size", size)
	if w.LastLoses {
		w.equate(division("division.last", n, nim.Divide(n-1, size)))
	} else {
		w.equate(division("division", n, nim.Divide(n, size)))
	}
	w.conclude("bundles")
}

func division(key string, n int64, d nim.Division) text.Phrase {
	return whyWords.Say(key, "n", n, "count", d.Quotient, "size", d.Divisor, "over", d.Remainder)
}

// lineLength stacks the repeats of a short pattern in columns.
func (w *why) lineLength() int64 {
	const longest = 12
	if period := w.reason.Pattern.Period; period > 0 && period <= longest {
		return longest / period * period
	}
	return 10
}

// strip shows the numbers within reach of a pile, with the winning move or, from
// a safe pile, every move. It is left out when they are too many to read.
func (w *why) strip(n int64) {
	const farthest = 23
	reach, columns := min(n, w.Take.Most()), w.lineLength()
	if reach > farthest && w.Take.Kind() != nim.FromSet {
		return
	}
	// A second line, where there are numbers for it, lets a pattern show.
	lines := max(reach, min(n, columns))/columns + 1
	strip := figure.StripAround(w.Rules, n, lines*columns)
	strip.Columns, strip.Here, strip.Turn = columns, n, w.lab.sayMover("facing")
	amounts := []int64{w.move.Take}
	if w.reason.Safe {
		amounts = w.Take.Amounts(n, nim.MaxAmount)
	}
	board := w.lab.board
	for _, amount := range amounts {
		strip.Hops = append(strip.Hops, figure.Hop{From: n, To: n - amount, Reply: board.Human(board.Game.Turn())})
	}
	w.box.Add(strip.Draw())
}

// pattern shows how a set's safe numbers, or its values, repeat. A long pattern
// is seen through a window.
func (w *why) pattern(values bool) {
	const lines = 3
	pattern, columns := w.reason.Pattern, w.lineLength()
	last := pattern.Preperiod + pattern.Period
	if pattern.Period == 0 {
		last = nim.SearchBound
		w.say("pattern.none", "max", last)
	} else {
		w.say("pattern", "most", w.Take.Most(), "from", pattern.Preperiod, "period", pattern.Period)
	}

	window, width := &w.lab.window, lines*columns
	strip := figure.NewStrip(w.Rules, *window*width, min((*window+1)*width-1, nim.SearchBound))
	strip.Columns, strip.Values, strip.Period = columns, values, true
	if values { // with several piles, no number is safe by itself
		strip.Rows[0].Cell = func(int64) figure.Cell { return figure.Unsafe }
	}
	slide := func(key string, to int64) *view.Node {
		return ui.Button(words.Say(key), func() { *window = to }).Off(to < 0 || to*width > last || to == *window)
	}
	w.box.Add(strip.Draw(), view.If(last >= width, view.El("div.row.board-tools",
		slide("window.start", 0), slide("earlier", *window-1), slide("later", *window+1), slide("window.end", last/width))))
	w.reduce()
}

// reduce takes whole repeats off the piles that lie beyond the first.
func (w *why) reduce() {
	pattern := w.reason.Pattern
	var lines []text.Phrase
	for _, n := range w.Piles {
		if pattern.Period > 0 && n >= pattern.Preperiod+pattern.Period {
			d := nim.Divide(n-pattern.Preperiod, pattern.Period)
			d.Remainder += pattern.Preperiod
			lines = append(lines, division("division", n, d))
		}
	}
	if lines != nil {
		w.say("pattern.reduce", "period", pattern.Period)
		w.equate(lines...)
	}
}
