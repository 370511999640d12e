package nim_test

import (
	"testing"

	"corro/solver/nim"
)

// winners plays out every line, and reports whether some are won by the player to move, and some by the other.
func winners(p nim.Position) (mover, other bool) {
	if p.Over() {
		return p.LastLoses, !p.LastLoses
	}
	for _, pile := range p.Sources() {
		for _, amount := range p.Amounts(pile, 100) {
			theirs, mine := winners(p.After(nim.Move{Pile: pile, Take: amount}))
			mover, other = mover || mine, other || theirs
		}
	}
	return mover, other
}

func TestASmallGameIsSettledJustWhenEveryLineHasOneWinner(t *testing.T) {
	takes := []nim.Take{nim.Any(), nim.Limited(1).Take, nim.Limited(3).Take, nim.Must(nim.Set(1, 3)), nim.Must(nim.Set(2, 3)), nim.Must(nim.Set(4))}
	for _, name := range nim.Names() {
		takes = append(takes, nim.Named(name))
	}
	for _, take := range takes {
		for _, sizes := range [][]int64{{1}, {2}, {3}, {5}, {6}, {9}, {1, 1}, {0, 1}, {2, 2}, {3, 5}, {1, 1, 1}, {1, 2, 3}} {
			for _, lastLoses := range []bool{false, true} {
				p := nim.Rules{Take: take, LastLoses: lastLoses}.At(sizes...)
				if p.Check() != nil {
					continue
				}
				if mover, other := winners(p); p.Settled() != (mover != other) {
					t.Errorf("take %s from %v, last loses %t: settled is %t", take, sizes, lastLoses, p.Settled())
				}
			}
		}
	}
}

func TestAHugeGameIsSettledByParity(t *testing.T) {
	for take, want := range map[nim.Take]bool{
		nim.Named(nim.Odds): true, nim.Must(nim.Set(1, 3, 999)): true, nim.Must(nim.Set(3, 5)): false, nim.Limited(6).Take: false, nim.Any(): false,
	} {
		if got := (nim.Rules{Take: take}).At(9999, 252).Settled(); got != want {
			t.Errorf("take %s: %t", take, got)
		}
	}
}
