package figure_test

import (
	"fmt"
	"maps"
	"math"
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

// matchCentres lists a picture's matches by their classes, each as x and y.
func matchCentres(picture *view.Node) map[string][]float64 {
	centres := map[string][]float64{}
	for _, piece := range pileParts(picture, "piece") {
		place, scale, _ := strings.Cut(piece.Attr("transform"), "scale(")
		by, _ := strconv.ParseFloat(strings.TrimSuffix(scale, ")"), 64)
		found := numbersIn(place)
		for _, outline := range strings.Split(piece.Children[0].Attr("d"), "M")[1:] {
			centre, _, _ := strings.Cut(outline, "m")
			start := numbersIn(centre)
			found = append(found, start[0]*by, start[1]*by)
		}
		centres[piece.Classes] = append(centres[piece.Classes], found...)
	}
	return centres
}

func TestAStillPictureHasEveryMatchInItsPlace(t *testing.T) {
	for opening := int64(7); opening <= 100; opening++ {
		piles := figure.Piles{
			Sizes: []int64{opening/2 - 3}, Opening: []int64{opening}, Theirs: nim.Move{Take: 2}, Yours: nim.Move{Take: 1},
			Layout: figure.Bundles(2 + opening%12),
		}
		want := matchCentres(piles.Draw())
		piles.Still = true
		still := piles.Draw()
		near := func(a, b []float64) bool {
			return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Abs(x-y) < .2 })
		}
		if got := matchCentres(still); !maps.EqualFunc(got, want, near) || len(pileParts(still, "piece")) > 5 {
			t.Fatalf("%d matches in %d shapes:\n got %v\nwant %v", opening, len(pileParts(still, "piece")), got, want)
		}
	}
}

func TestAnyPilesFitThePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 7))
	for range 4000 {
		limit := []int64{2, 9, 40, 120, nim.MaxPile}[random.IntN(5)]
		size := 2 + random.Int64N(limit)
		piles := figure.Piles{
			Counters: random.IntN(2) == 0,
			Layout: []figure.Layout{
				figure.Rows(), figure.Bundles(size), figure.BundlesAndLast(size), figure.Mirror(), figure.Binary(),
			}[random.IntN(5)],
		}
		for range max(random.IntN(nim.MaxPiles+1)>>random.IntN(3), 1) {
			opening := random.Int64N(limit + 1)
			piles.Opening, piles.Sizes = append(piles.Opening, opening), append(piles.Sizes, random.Int64N(opening+1))
		}
		if pile := random.IntN(len(piles.Sizes)); random.IntN(2) == 0 {
			gone := piles.Opening[pile] - piles.Sizes[pile]
			piles.Theirs, piles.Yours = nim.Move{Pile: pile, Take: gone / 2}, nim.Move{Pile: pile, Take: gone - gone/2}
		}
		piles.Offer = new(nim.Rules{}.At(piles.Sizes...))
		picture := piles.Draw()
		pagetest.Check(t, picture)
		if nodes := len(pileParts(picture, "")); nodes > 1500 {
			t.Fatalf("%+v takes %d nodes", piles, nodes)
		}
		checkTrays(t, piles, picture)
		frame := numbersIn(picture.Attr("viewBox"))
		for _, piece := range pileParts(picture, "piece") {
			if x, y, scale := placeOf(picture, piece); !(x > 0 && x < frame[2] && y > 0 && y < frame[3] && scale > .15) {
				t.Fatalf("%+v has a piece at %v, %v, of scale %v, in %v", piles, x, y, scale, frame)
			}
			if pick := piece.Attr("data-pick"); pick != "" && !(nim.Rules{}).At(piles.Sizes...).Legal(figure.PickedMove(pick)) {
				t.Fatalf("%+v offers %s", piles, pick)
			}
		}
	}
}

func placeOf(picture, piece *view.Node) (x, y, scale float64) {
	at := numbersIn(piece.Attr("transform"))
	return at[0], at[1] + numbersIn(picture.Attr("viewBox"))[3]/2, at[2]
}

// pilesOf returns the pieces of each pile.
func pilesOf(picture *view.Node) []*view.Node { return picture.Children[2].Children }

// checkTrays fails unless each of several piles lies whole in a tray that is clear of the next.
func checkTrays(t *testing.T, piles figure.Piles, picture *view.Node) {
	t.Helper()
	if len(piles.Sizes) == 1 {
		return
	}
	trays, floor, reach := pileParts(picture, "tray"), -5.0, 37.0
	if len(trays) != len(piles.Sizes) {
		t.Fatalf("%+v has %d trays", piles, len(trays))
	}
	if piles.Counters {
		reach = 13
	}
	for pile, tray := range trays {
		top := numbersIn(tray.Attr("y"))[0]
		if top < floor+5 {
			t.Fatalf("%+v: tray %d starts at %v, and the one before ends at %v", piles, pile+1, top, floor)
		}
		floor = top + numbersIn(tray.Attr("height"))[0]
		for _, piece := range pilesOf(picture)[pile].Children {
			if _, y, scale := placeOf(picture, piece); y-reach*scale < top || y+reach*scale > floor {
				t.Fatalf("%+v: a piece of pile %d, at %v, leaves its tray", piles, pile+1, y)
			}
		}
	}
}

func TestEachPairOfMovesEmptiesOneBundleAndNoMatchMoves(t *testing.T) {
	opening := []int64{37}
	tied := pilesOf(figure.Piles{Sizes: opening, Opening: opening, Layout: figure.Bundles(7)}.Draw())[0].Children
	for left := int64(28); left >= 0; left -= 7 {
		for x := int64(1); x < 7; x++ {
			picture := figure.Piles{Sizes: []int64{left}, Opening: opening, Layout: figure.Bundles(7),
				Theirs: nim.Move{Take: x}, Yours: nim.Move{Take: 7 - x}}.Draw()
			pile := pilesOf(picture)[0]
			got := []int{len(pile.Children), len(pileParts(pile, "theirs")), len(pileParts(pile, "yours")),
				len(pileParts(picture, "whole")), len(pileParts(picture, "opened")), len(pileParts(picture, "emptied"))}
			if want := []int{37, int(x), int(7 - x), int(left / 7), 1, int(5 - left/7)}; !slices.Equal(got, want) {
				t.Fatalf("%d left after %d: matches, theirs, yours, and whole, opened and emptied bundles are %v, want %v", left, x, got, want)
			}
			for i, piece := range pile.Children {
				if piece.Attr("transform") != tied[i].Attr("transform") {
					t.Fatalf("%d left after %d: match %d has moved", left, x, i+1)
				}
			}
		}
	}
}

func TestAMendingMoveIsLiftedWhereItsGhostsWillBeAndPairsEveryBundle(t *testing.T) {
	places := func(picture *view.Node, class string) (found []string) {
		for _, piece := range pileParts(picture.Children[2], class) {
			found = append(found, piece.Attr("transform"))
		}
		return found
	}
	for n := range int64(15 * 15 * 15) {
		p := nim.Rules{}.At(n%15+1, n/15%15+1, n/225+1)
		for _, move := range p.WinningMoves() {
			before := figure.Piles{Sizes: p.Piles, Opening: p.Piles, Layout: figure.Binary(), Marked: move}.Draw()
			after := figure.Piles{Sizes: p.After(move).Piles, Opening: p.Piles, Layout: figure.Binary(), Yours: move}.Draw()
			if lifted := places(before, "lifted"); len(lifted) != int(move.Take) || !slices.Equal(lifted, places(after, "yours")) {
				t.Fatalf("%v, %v: lifted at %v, and taken at %v", p.Piles, move, lifted, places(after, "yours"))
			}
			links := 0
			for _, path := range pileParts(after, "partners") {
				links += strings.Count(path.Attr("d"), "M")
			}
			if bundles := len(pileParts(after, "whole")); 2*links != bundles || pileParts(after, "loose") != nil {
				t.Fatalf("%v, %v: %d links for %d bundles", p.Piles, move, links, bundles)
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

func TestAMoveThatEmptiesABundleIsSignedUnderIt(t *testing.T) {
	for size, want := range map[int64]string{7: "2 taken", 2: "−2"} {
		picture := figure.Piles{Sizes: []int64{28}, Opening: []int64{30}, Taken: nim.Move{Take: 2}, Layout: figure.Bundles(size)}
		if drawn := (view.Setting{Language: "en"}).HTML(picture.Draw()); !strings.Contains(drawn, ">"+want+"<") {
			t.Errorf("bundles of %d lack %q", size, want)
		}
	}
	across := figure.Piles{Sizes: []int64{31}, Opening: []int64{37}, Taken: nim.Move{Take: 6}, Layout: figure.Bundles(7)}
	if strings.Contains((view.Setting{Language: "en"}).HTML(across.Draw()), ">6 taken<") {
		t.Error("a box of 2 is signed as 6")
	}
}

// placesOf returns where each piece lies, in the order of their elements.
func placesOf(t *testing.T, p figure.Piles) (xs, ys []float64) {
	t.Helper()
	for _, piece := range pileParts(p.Draw(), "piece") {
		var x, y float64
		if _, err := fmt.Sscanf(strings.ReplaceAll(piece.Attr("transform"), ",", " "), "translate(%g %g)", &x, &y); err != nil {
			t.Fatal(err)
		}
		xs, ys = append(xs, x), append(ys, y)
	}
	return xs, ys
}

func TestSettingAPieceAsideLeavesTheBundlesTogether(t *testing.T) {
	p := figure.Piles{Sizes: []int64{17}, Opening: []int64{17}, Counters: true, Layout: figure.Bundles(4)}
	before, _ := placesOf(t, p)
	p.Layout = figure.BundlesAndLast(4)
	if after, _ := placesOf(t, p); !slices.Equal(before[:16], after[:16]) {
		t.Errorf("the bundled pieces go from %v to %v", before, after)
	}
}

func TestSmallPilesLieInARowEach(t *testing.T) {
	if _, ys := placesOf(t, figure.Piles{Sizes: []int64{14, 6}}); len(slices.Compact(ys)) != 2 {
		t.Errorf("the pieces lie at the heights %v", ys)
	}
}

func TestManyBoxesWriteTheirRemainders(t *testing.T) {
	picture := figure.Piles{Sizes: slices.Repeat([]int64{1000}, 7), Layout: figure.Bundles(7)}.Draw()
	if drawn := (view.Setting{Language: "en"}).HTML(picture); strings.Count(drawn, ">142 · 7 + 6<") != 7 || len(pileParts(picture, "piece")) > 0 {
		t.Error(drawn)
	}
}

func TestValuesAreNotPassedOffAsPiles(t *testing.T) {
	for measure, name := range map[nim.Measure]string{nim.ByValue: "Value", nim.ByRemainder: "Remainder"} {
		drawn := (view.Setting{Language: "en"}).HTML(figure.Piles{Sizes: []int64{0, 2}, Measure: measure}.Draw())
		if strings.Count(drawn, ">"+name+"<") != 2 || !strings.Contains(drawn, "Pile 2: "+name+": 2") {
			t.Error(drawn)
		}
	}
}
