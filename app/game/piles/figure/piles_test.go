package figure_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"corro/app/game/piles/figure"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/nim"
)

// pileParts returns the nodes of a picture that have a class, or all for "".
func pileParts(n *view.Node, class string) []*view.Node {
	if n == nil {
		return nil
	}
	var found []*view.Node
	if class == "" || slices.Contains(strings.Fields(n.Classes), class) {
		found = append(found, n)
	}
	for _, child := range n.Children {
		found = append(found, pileParts(child, class)...)
	}
	return found
}

func TestPilesShowAndSayTheirLayout(t *testing.T) {
	for _, c := range []struct {
		piles                        figure.Piles
		pieces, ghosts, whole, loose int
		says                         string
	}{
		{figure.Piles{Sizes: []int64{37}}, 37, 0, 0, 0, "37 matches."},
		{
			figure.Piles{Sizes: []int64{30}, Opening: []int64{37}, Taken: nim.Move{Take: 5}, Layout: figure.Bundles(7)},
			37, 7, 4, 1, "30 matches, as 4 bundles of 7 and 2 left over. 5 have just been taken.",
		},
		{
			figure.Piles{Sizes: []int64{17}, Counters: true, Layout: figure.BundlesAndLast(4)},
			17, 0, 4, 0, "17 counters, as the last one set aside, 4 bundles of 4 and none left over.",
		},
		{figure.Piles{Sizes: []int64{4, 5}, Layout: figure.Mirror()}, 9, 0, 2, 1, "Pile 2 has 1 with no reflection"},
		{figure.Piles{Sizes: []int64{3, 4, 5}, Layout: figure.Binary()}, 12, 0, 4, 1, "5 matches, as 4 + 1. A bundle has no partner in the column of 2."},
		{figure.Piles{Sizes: []int64{1000}, Layout: figure.Bundles(7)}, 6, 0, 1, 1, "142 bundles of 7 and 6 left over"},
	} {
		picture := c.piles.Draw()
		for class, want := range map[string]int{"piece": c.pieces, "ghost": c.ghosts, "whole": c.whole, "loose": c.loose} {
			if got := len(pileParts(picture, class)); got != want {
				t.Errorf("%v: %d of class %s, want %d", c.piles.Sizes, got, class, want)
			}
		}
		if says := c.piles.Describe().Plain("en"); !strings.Contains(says, c.says) {
			t.Errorf("%v says %q, want %q", c.piles.Sizes, says, c.says)
		}
	}
}

func TestAnyPilesFitThePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 7))
	for range 1500 {
		limit := []int64{2, 9, 40, 120, nim.MaxPile}[random.IntN(5)]
		size := 2 + random.Int64N(limit)
		piles := figure.Piles{
			Counters: random.IntN(2) == 0, Offer: new(nim.Any()),
			Layout: []figure.Layout{
				figure.Rows(), figure.Bundles(size), figure.BundlesAndLast(size), figure.Mirror(), figure.Binary(),
			}[random.IntN(5)],
		}
		for range []int{1, 2, 3, 6, 12}[random.IntN(5)] {
			opening := random.Int64N(limit + 1)
			piles.Opening, piles.Sizes = append(piles.Opening, opening), append(piles.Sizes, random.Int64N(opening+1))
		}
		picture := piles.Draw()
		pagetest.Check(t, picture)
		if nodes := len(pileParts(picture, "")); nodes > 1500 {
			t.Fatalf("%+v takes %d nodes", piles, nodes)
		}
		frame := numbersIn(picture.Attr("viewBox"))
		for _, piece := range pileParts(picture, "piece") {
			at := numbersIn(piece.Attr("transform"))
			if !(at[0] > 0 && at[0] < frame[2] && at[1] > 0 && at[1] < frame[3] && at[2] > .2) {
				t.Fatalf("%+v has a piece at %v in %v", piles, at, frame)
			}
			if pick := piece.Attr("data-pick"); pick != "" && !(nim.Rules{}).At(piles.Sizes...).Legal(figure.PickedMove(pick)) {
				t.Fatalf("%+v offers %s", piles, pick)
			}
		}
	}
}

func numbersIn(attribute string) []float64 {
	var numbers []float64
	for _, word := range strings.FieldsFunc(attribute, func(r rune) bool { return strings.ContainsRune("() ", r) }) {
		if number, err := strconv.ParseFloat(word, 64); err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
