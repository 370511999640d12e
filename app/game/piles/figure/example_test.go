package figure_test

import (
	"fmt"

	"corro/app/game/piles/figure"
	"corro/solver/nim"
)

// Each line is one beat of a proof.
func Example() {
	matches, sevens := []int64{37}, figure.Bundles(7)
	counters, twins, three := []int64{17}, []int64{5, 7}, []int64{3, 4, 5}
	for _, beat := range []figure.Piles{
		// Why 7.
		{Sizes: matches, Opening: matches, Count: true},
		{Sizes: matches, Opening: matches, Layout: sevens},
		{Sizes: []int64{35}, Opening: matches, Layout: sevens, Yours: nim.Move{Take: 2}},
		{Sizes: []int64{32}, Opening: matches, Layout: sevens, Theirs: nim.Move{Take: 3}},
		{Sizes: []int64{28}, Opening: matches, Layout: sevens, Theirs: nim.Move{Take: 3}, Yours: nim.Move{Take: 4}},
		// The shift by one. BothEndings, with Shift, shows it on a strip.
		{Sizes: counters, Opening: counters, Counters: true, Layout: figure.Bundles(4)},
		{Sizes: counters, Opening: counters, Counters: true, Layout: figure.BundlesAndLast(4)},
		// The mirror.
		{Sizes: twins, Opening: twins, Layout: figure.Mirror()},
		{Sizes: []int64{2, 2}, Opening: twins, Layout: figure.Mirror(), Theirs: nim.Move{Take: 3}, Yours: nim.Move{Pile: 1, Take: 3}},
		// Nim's columns.
		{Sizes: three, Layout: figure.Split()},
		{Sizes: three, Layout: figure.Binary().OnColumn(2).OnPile(0), Marked: nim.Move{Take: 2}},
		{Sizes: []int64{1, 4, 5}, Layout: figure.Binary(), Yours: nim.Move{Take: 2}},
	} {
		fmt.Println(beat.Describe().Plain("en"))
	}
	// Output:
	// 37 matches.
	// 37 matches, as 5 bundles of 7 and 2 left over.
	// 35 matches, as 5 bundles of 7 and none left over. You take 2.
	// 32 matches, as 4 bundles of 7 and 4 left over. Your opponent takes 3.
	// 28 matches, as 4 bundles of 7 and none left over. Your opponent takes 3. You take 4. 3 + 4 = 7.
	// 17 counters, as 4 bundles of 4 and 1 left over.
	// 17 counters, as the last one set aside, 4 bundles of 4 and none left over.
	// Pile 1: 5 matches. Pile 2: 7 matches. Pile 2 has 2 with no reflection in the other.
	// Pile 1: 2 matches. Pile 2: 2 matches. The piles mirror each other exactly. Your opponent takes 3 from pile 1. You take 3 from pile 2.
	// Pile 1: 3 matches, as 2 + 1. Pile 2: 4 matches, as 4. Pile 3: 5 matches, as 4 + 1.
	// Pile 1: 3 matches, as 2 + 1. Pile 2: 4 matches, as 4. Pile 3: 5 matches, as 4 + 1. A bundle has no partner in the column of 2. The column of 2 is picked out. Pile 1 is picked out.
	// Pile 1: 1 match, as 1. Pile 2: 4 matches, as 4. Pile 3: 5 matches, as 4 + 1. Every bundle has a partner. You take 2 from pile 1.
}
