package josephus

import (
	"slices"

	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

const tabled = 16

func tableBeats(v *lesson.Visit) []lesson.Beat {
	known := []int64{1, 2, 4, 5, 8, tabled}
	beats := []lesson.Beat{v.Tell("known", winners(known, 0))}
	for _, n := range []int64{3, 6, 7} {
		c := josephus.Classic(n)
		known = append(known, n)
		count := winnerOf(c, circle.FindCountingMistake)
		count.Solved = winners(known, n)
		beats = append(beats, v.Ask("count-"+text.Digits(n), count, terms(c)...))
	}
	c := josephus.Classic(13)
	filledTo := func(last int64) game.Drawing { return winners(append(upTo(last), tabled), c.N()) }
	predict := lesson.Number{
		Answer: c.Survivor(), Min: 1, Max: c.N(), Figure: filledTo(10), Solved: filledTo(tabled),
		Wrong: func(given int64) (text.Phrase, game.Figure) {
			return v.Say("predict.wrong", "given", given, "place", c.ExitOf(given)), filledTo(12)
		},
	}
	return append(beats,
		v.Ask("predict", predict, terms(c)...),
		v.Tell("restart", staircase{known: tabled, last: tabled}),
		v.Tell("hunch", staircase{known: tabled, last: cave.N()}, "known", tabled, "n", cave.N()))
}

func upTo(last int64) []int64 {
	sizes := make([]int64, last)
	for i := range sizes {
		sizes[i] = int64(i + 1)
	}
	return sizes
}

// winners is the table of the circles up to 16, with one of them in gold.
func winners(known []int64, gold int64) game.Drawing {
	return func() *view.Node {
		tables := view.El("div.facts")
		for sizes := range slices.Chunk(upTo(tabled), tabled/2) {
			tables.Add(facts(words.Say("people"), words.Say("wins"), sizes, gold, func(n int64) text.Phrase {
				if !slices.Contains(known, n) {
					return text.Literal("?")
				}
				return text.Number(josephus.Classic(n).Survivor())
			}))
		}
		return tables
	}
}

// winnersOf is one line of such a table, for any sizes and any count.
func winnersOf(k int64, sizes []int64, gold int64) game.Drawing {
	return func() *view.Node {
		return view.El("div.facts", facts(words.Say("people"), words.Say("wins"), sizes, gold, func(n int64) text.Phrase {
			return text.Number(josephus.Must(n, k, 1).Survivor())
		}))
	}
}

// facts is a table of two rows: some numbers, and what goes with each.
func facts(above, below text.Phrase, numbers []int64, gold int64, fact func(int64) text.Phrase) *view.Node {
	top, bottom := ui.HeadedRow(above), ui.HeadedRow(below)
	for _, n := range numbers {
		top.Add(view.Say("td", text.Number(n)))
		bottom.Add(view.Say("td", fact(n)).Class("gold", n == gold))
	}
	return view.El("table", view.El("tbody", top, bottom))
}
