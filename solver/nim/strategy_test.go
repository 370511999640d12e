package nim_test

import (
	"slices"
	"testing"

	"corro/solver/nim"

	"pgregory.net/rapid"
)

func TestEachPositionHasItsStrategy(t *testing.T) {
	wins := func(take nim.Take) nim.Rules { return nim.Rules{Take: take} }
	loses := func(take nim.Take) nim.Rules { return nim.Rules{Take: take, LastLoses: true} }
	for _, c := range []struct {
		position nim.Position
		strategy nim.Strategy
		measure  nim.Measure
		move     nim.Move
	}{
		{wins(set(3, 5)).At(1, 2), nim.Finished, nim.ByValue, nim.Move{}},
		{wins(nim.Any()).At(0, 9, 0), nim.TakeAll, nim.BySize, nim.Move{Pile: 1, Take: 9}},
		{loses(nim.Any()).At(9), nim.LeaveOne, nim.BySize, nim.Move{Take: 8}},
		{wins(upTo(6)).At(37), nim.Bundles, nim.ByRemainder, nim.Move{Take: 2}},
		{loses(upTo(3)).At(0, 16), nim.BundlesAndOne, nim.ByRemainder, nim.Move{Pile: 1, Take: 3}},
		{loses(set(1, 3, 4)).At(14), nim.Table, nim.ByValue, nim.Move{Take: 4}},
		{wins(set(2, 4, 7)).At(1, 2), nim.Table, nim.ByValue, nim.Move{Pile: 1, Take: 2}},
		{wins(nim.Any()).At(7, 8), nim.Mirror, nim.BySize, nim.Move{Pile: 1, Take: 1}},
		{wins(upTo(3)).At(5, 1), nim.Mirror, nim.ByRemainder, nim.Move{}},
		{wins(nim.Any()).At(3, 4, 5), nim.Pairing, nim.BySize, nim.Move{Take: 2}},
		{loses(nim.Any()).At(1, 1, 5), nim.Ones, nim.BySize, nim.Move{Pile: 2, Take: 4}},
		{loses(set(1, 3, 4)).At(100, 99), nim.Ones, nim.ByValue, nim.Move{}},
	} {
		if got := c.position.Reason(); got.Strategy != c.strategy || got.Measure != c.measure || got.Move != c.move {
			t.Errorf("%v, take %v: %s by %s, with %v", c.position.Piles, c.position.Take, got.Strategy, got.Measure, got.Move)
		}
	}
}

func TestTheSafeNumbersHaveAPatternOfTheirOwn(t *testing.T) {
	rules := nim.Rules{Take: set(2, 3, 5, 8, 9, 10)}
	if values, safe := rules.Take.Pattern().Period, rules.SafePattern().Period; values != 26 || safe != 13 {
		t.Errorf("the values repeat every %d, and the safe numbers every %d", values, safe)
	}
	rapid.Check(t, func(t *rapid.T) {
		rules := nim.Rules{Take: set(sets.Draw(t, "amounts")...), LastLoses: rapid.Bool().Draw(t, "last loses")}
		start, period := rules.SafePattern().Preperiod, rules.SafePattern().Period
		repeats := func(from, every int64) bool {
			for n := from; n < min(start+2*period+100, rules.Take.LargestPile()-every); n++ {
				if rules.At(n).Safe() != rules.At(n+every).Safe() {
					return false
				}
			}
			return true
		}
		if !repeats(start, period) || start > 0 && repeats(start-1, period) {
			t.Fatalf("a repeat every %d does not start at %d", period, start)
		}
		for shorter := int64(1); shorter < period; shorter++ {
			if repeats(start, shorter) {
				t.Fatalf("%d is a period, shorter than %d", shorter, period)
			}
		}
	})
}

func TestSafeNearListsNeighboursInTheTable(t *testing.T) {
	rules := nim.Rules{Take: set(1, 3, 4), LastLoses: true}
	for pile, want := range map[int64][]int64{1: nil, 10: {1, 3, 8}, 14: {1, 3, 8, 10}, 100: {87, 92, 94, 99}} {
		if got := rules.SafeNear(pile, 4); !slices.Equal(got, want) {
			t.Errorf("near %d: %v, want %v", pile, got, want)
		}
	}
}

func TestALostGameIsTracedToTheWinNeverHadBack(t *testing.T) {
	for _, c := range []struct {
		takes []int64
		want  int
	}{
		{nil, -1},
		{[]int64{5, 1}, -1},
		{[]int64{2}, 0},
		{[]int64{2, 1}, -1},
		{[]int64{2, 1, 1, 1, 3}, 2},
		{[]int64{2, 3, 6, 1, 1, 6, 1, 6, 4, 3, 3, 4}, 0},
	} {
		game := nim.MustGame(nim.Limited(6).At(40))
		for _, take := range c.takes {
			game = nim.Must(game.Play(nim.Move{Take: take}))
		}
		if got, found := game.LosingMove(nim.First); found != (c.want >= 0) || found && got != c.want {
			t.Errorf("%v: move %d, found %t", c.takes, got, found)
		}
	}
}

func TestThePlainestWinFromWythoffsEqualPilesTakesEverything(t *testing.T) {
	for n := int64(1); n < 40; n++ {
		if move := (nim.Rules{Take: nim.Named(nim.Wythoff)}).At(n, n).Reason().Move; move != (nim.Move{Pile: nim.Both, Take: n}) {
			t.Errorf("from %d and %d it is %+v", n, n, move)
		}
	}
}
