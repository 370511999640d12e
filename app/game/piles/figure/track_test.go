package figure_test

import (
	"slices"
	"testing"

	"corro/app/game/piles/figure"
	"corro/app/pagetest"
	"corro/solver/nim"
)

func TestATrackShowsTheLegalMovesAndMarksTheWinningOnes(t *testing.T) {
	for _, take := range []nim.Take{nim.Must(nim.UpTo(10)), nim.Named(nim.Squares), nim.Named(nim.Double)} {
		for left := range int64(40) {
			p := nim.Rules{Take: take, Race: 40, LastLoses: left%3 == 0}.At(left)
			picture := figure.Track{Position: p, InPlay: true, Judged: true}.Draw()
			pagetest.Check(t, picture)
			safe, open := pileParts(picture, "safe"), pileParts(picture, "unknown")
			for i, stone := range pileParts(picture, "cell") {
				move := nim.Move{Take: min(p.Said(), 30) + int64(i) - p.Said()}
				wins := p.Legal(move) && p.After(move).Safe()
				if p.Legal(move) && slices.Contains(safe, stone) != wins || slices.Contains(open, stone) != (p.Legal(move) && !wins) ||
					(figure.PickedMove(stone.Attr("data-pick")).Take == move.Take && move.Take > 0) != p.Legal(move) {
					t.Fatalf("%v with %d to go: the stone for adding %d is wrong", take, left, move.Take)
				}
			}
		}
	}
}

func TestOnlyThePartsWithinReachArePickedOut(t *testing.T) {
	picture := figure.Parts{Terms: nim.Zeckendorf(20), Reach: 5}.Draw()
	if pagetest.Check(t, picture); len(pileParts(picture, "reached")) != 2 || len(pileParts(picture, "cell")) != 3 {
		t.Error("of 13, 5 and 2, the last two should be within reach")
	}
}
