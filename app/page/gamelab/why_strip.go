package gamelab

import (
	"slices"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// lineLength stacks the repeats of a short pattern in columns. Numbers from 1000 need wider ones.
func lineLength(pattern nim.Pattern, largest int64) int64 {
	longest, usual := int64(12), int64(10)
	if largest >= 1000 {
		longest, usual = 9, 8
	}
	if period := pattern.Period; period > 0 && period <= longest {
		return longest / period * period
	}
	return usual
}

// numbers is a strip of the sizes from least to most or, in a race, of the numbers said at them.
func (w *why) numbers(least, most, columns int64) figure.Strip {
	if w.Race > 0 {
		most = min(most, w.Race)
	}
	ends := piles.Spoken(w.Rules, least, most)
	strip := figure.NewStrip(w.Rules, ends[0], ends[1])
	strip.Columns = columns
	return strip
}

// strip shows the numbers within reach of a pile, with the winning move or, from
// a safe pile, every move. It is left out when they are too many to read, and
// reports whether it goes all the way to the end of the game.
func (w *why) strip() (whole bool) {
	n, amounts, farthest := w.lone(), []int64{w.reason.Move.Take}, int64(59)
	if w.reason.Bundled.Divisor > 0 || w.Take.Kind() == nim.AnyAmount { // the arithmetic says enough
		farthest = 23
	}
	reach := w.Reach(w.reason.Pile)
	if w.reason.Safe {
		amounts = w.Amounts(w.reason.Pile, int(farthest)+1)
	}
	if reach > farthest {
		reach = slices.Max(amounts)
	}
	if reach > farthest {
		return false
	}
	// A second line, where there are numbers for it, lets a pattern show.
	columns := lineLength(w.SafePattern(), piles.Spoken(w.Rules, n, max(n-reach, 0))[1])
	count := (max(reach, min(n, columns))/columns + 1) * columns
	least := max(n-count+1, 0)
	strip, board := w.numbers(least, least+count-1, columns), w.lab.board
	strip.Here, strip.Framed, strip.Friends = piles.Spoken(w.Rules, n)[0], true, board.TwoPeople()
	for _, amount := range amounts {
		strip.Hops = append(strip.Hops, figure.Hop{From: strip.Here, To: piles.Spoken(w.Rules, n-amount)[0], Reply: board.Human(board.Game().Turn())})
	}
	w.box.Add(strip.Draw())
	return least == 0
}

// repeats shows how a set's safe numbers, or its values, repeat.
func (w *why) repeats(key string, pattern nim.Pattern, values bool) {
	w.say(key, "most", w.Take.Most(), "from", pattern.Preperiod, "period", pattern.Period)
	w.window(pattern, values)
	var lines []text.Phrase
	for _, n := range w.Piles {
		if n >= max(pattern.Preperiod+pattern.Period, w.Take.Least()) {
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

// window shows the table a page at a time: to the end of its first repeat or,
// if it has none, to the largest pile.
func (w *why) window(pattern nim.Pattern, values bool) {
	const lines = 3
	last := pattern.Preperiod + pattern.Period
	if pattern.Period == 0 {
		last = slices.Max(w.Piles)
	}
	columns := lineLength(pattern, max(last, w.Race))
	window, width := &w.lab.window, lines*columns
	page := min(*window, last/width)
	strip := w.numbers(page*width, min((page+1)*width-1, w.Take.LargestPile()), columns)
	strip.Values, strip.Period = values, pattern.Period > 0 && w.Race == 0
	if values { // with several piles, no number is safe by itself
		strip.Rows[0].Cell = func(int64) figure.Cell { return figure.Unsafe }
	}
	w.box.Add(strip.Draw())
	if last < width {
		return
	}
	slide := func(key string, to int64) *view.Node {
		return ui.Button(words.Say(key), func() { *window = to }).Off(to < 0 || to*width > last || to == page)
	}
	first, earlier, later, end := int64(0), page-1, page+1, last/width
	if w.Race > 0 { // whose table starts at the goal
		first, earlier, later, end = end, later, earlier, first
	}
	w.offer(ui.Row(slide("window.start", first), slide("earlier", earlier), slide("later", later), slide("window.end", end)))
}
