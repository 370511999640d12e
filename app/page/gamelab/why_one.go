package gamelab

import (
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// lone is the size of the one pile that can be played.
func (w *why) lone() int64 { return w.Piles[w.reason.Pile] }

func (w *why) takeAll() {
	if w.reason.Safe {
		w.say("last")
	} else {
		w.conclude("all" + w.ending)
	}
	w.strip()
}

func (w *why) bundles() {
	if w.reason.Safe && w.reason.Bundled.Quotient == 0 { // only the one set aside is left
		w.takeAll()
		return
	}
	key := "division"
	if w.reason.Strategy == nim.BundlesAndOne {
		key = "division.last"
	}
	w.say("bundles"+w.ending, "size", w.reason.Bundled.Divisor)
	w.equate(division(key, w.lone(), w.reason.Bundled))
	w.conclude("bundles")
	w.strip()
}

func (w *why) table() {
	w.say("set" + w.ending)
	w.conclude("set", "n", w.lone())
	w.strip()
	w.pattern(w.SafePattern(), false)
}

func division(key string, n int64, d nim.Division) text.Phrase {
	return whyWords.Say(key, "n", n, "count", d.Quotient, "size", d.Divisor, "over", d.Remainder)
}

// lineLength stacks the repeats of a short pattern in columns.
func lineLength(pattern nim.Pattern) int64 {
	const longest = 12
	if period := pattern.Period; period > 0 && period <= longest {
		return longest / period * period
	}
	return 10
}

// strip shows the numbers within reach of a pile, with the winning move or, from
// a safe pile, every move. It is left out when they are too many to read.
func (w *why) strip() {
	const farthest = 23
	n := w.lone()
	reach, columns := min(n, w.Take.Most()), lineLength(w.SafePattern())
	if reach > farthest && w.reason.Strategy != nim.Table {
		return
	}
	// A second line, where there are numbers for it, lets a pattern show.
	lines := max(reach, min(n, columns))/columns + 1
	strip := figure.StripAround(w.Rules, n, lines*columns)
	strip.Columns, strip.Here, strip.Turn = columns, n, w.lab.sayMover("facing")
	amounts := []int64{w.reason.Move.Take}
	if w.reason.Safe {
		amounts = w.Take.Amounts(n, nim.MaxAmount)
	}
	board := w.lab.board
	strip.Friends = board.TwoPeople()
	for _, amount := range amounts {
		strip.Hops = append(strip.Hops, figure.Hop{From: n, To: n - amount, Reply: board.Human(board.Game().Turn())})
	}
	w.box.Add(strip.Draw())
}

// pattern shows how a set's safe numbers, or its values, repeat. A long pattern
// is seen through a window.
func (w *why) pattern(pattern nim.Pattern, values bool) {
	const lines = 3
	key := "pattern.safe"
	if values {
		key = "pattern.values"
	}
	columns := lineLength(pattern)
	last := pattern.Preperiod + pattern.Period
	if pattern.Period == 0 {
		last = nim.SearchBound
		w.say("pattern.none", "max", last)
	} else {
		w.say(key, "most", w.Take.Most(), "from", pattern.Preperiod, "period", pattern.Period)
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
	w.box.Add(strip.Draw(), view.If(last >= width, view.El("div.row",
		slide("window.start", 0), slide("earlier", *window-1), slide("later", *window+1), slide("window.end", last/width))))
	w.reduce(pattern)
}

// reduce takes whole repeats off the piles that lie beyond the first.
func (w *why) reduce(pattern nim.Pattern) {
	var lines []text.Phrase
	for _, n := range w.Piles {
		if pattern.Period > 0 && n >= max(pattern.Preperiod+pattern.Period, w.Take.Least()) {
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
