package figure_test

import (
	"strings"
	"testing"

	"corro/app/game/piles/figure"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func upTo(most int64) nim.Rules { return nim.Rules{Take: nim.Must(nim.UpTo(most))} }

func wantSaid(t *testing.T, picture *view.Node, parts ...string) {
	t.Helper()
	pagetest.Check(t, picture)
	for _, attr := range picture.Attrs {
		if attr.Name != "aria-label" {
			continue
		}
		said := strings.ReplaceAll(attr.Phrase.Plain("en"), "\u00a0", " ")
		for _, part := range parts {
			if !strings.Contains(said, part) {
				t.Errorf("%q lacks %q", said, part)
			}
		}
		return
	}
	t.Error("the picture has no description")
}

func TestStripSaysWhatItShows(t *testing.T) {
	wantSaid(t, figure.NewStrip(upTo(6), 0, 37).Exchange(35).Draw(),
		"0, 7, 14, 21, 28 and 35.", "At 35: your opponent’s turn.", "from 35 to 29.", "from 29 to 28.")
	wantSaid(t, figure.BothEndings(upTo(3).Take, 0, 9).Draw(),
		"wins. Safe to leave: 0, 4 and 8.", "loses. Safe to leave: 1, 5 and 9.")

	set := figure.NewStrip(nim.Rules{Take: nim.Must(nim.Set(2, 4, 7))}, 0, 19)
	set.Values, set.Period = true, true
	wantSaid(t, set.Draw(), "0, 0, 1, 1, 2, 2, 0, 3", "from 8 to 10 repeats")

	// 10¹⁸ leaves 1 on division by 7.
	wantSaid(t, figure.StripAround(upTo(6), nim.MaxPile, 5).Draw(), "999\u202f999.")
}

func TestFourDigitsAndHeadingsAreWhole(t *testing.T) {
	rules := nim.Limited(6)
	for here, whole := range map[int64]bool{1000: true, 2024: true, 10_000: true, 123_456: false} {
		race := nim.Rules{Take: rules.Take, Race: here}.At(3)
		for _, picture := range []*view.Node{figure.StripAround(rules, here, 8).Facing(here, true).Draw(), figure.Track{Position: race}.Draw()} {
			var shortened bool
			var read func(n *view.Node)
			read = func(n *view.Node) {
				said := n.Phrase.Plain("en")
				if shortened = shortened || strings.Contains(said, "…"); strings.HasPrefix(said, "At …") {
					t.Errorf("the heading is %q", said)
				}
				for _, child := range n.Children {
					if child != nil {
						read(child)
					}
				}
			}
			if read(picture); shortened == whole {
				t.Errorf("around %d, shortened is %t", here, shortened)
			}
		}
	}
}

func TestTheShiftPointsFromEachSafeNumberToTheNext(t *testing.T) {
	strip := figure.BothEndings(upTo(3).Take, 0, 9)
	strip.Shift = true
	picture := strip.Draw()
	wantSaid(t, picture, "moves up by one")
	// An arrow is a shaft and a head.
	if arrows := strings.Count(pileParts(picture, "shifts")[0].Attr("d"), "M") / 2; arrows != 3 {
		t.Errorf("%d arrows, want those from 0, 4 and 8", arrows)
	}
}

func TestStripLinesHideThePeriod(t *testing.T) {
	for most := int64(1); most < 20; most++ {
		if perLine := figure.NewStrip(upTo(most), 0, 40).PerLine(); perLine%(most+1) == 0 {
			t.Errorf("lines of %d stack the multiples of %d", perLine, most+1)
		}
	}
}

func TestGridSaysWhatItShows(t *testing.T) {
	leap := figure.Leap{From: figure.Pair{2, 3}, To: figure.Pair{2, 2}, Reply: true}
	grid := figure.Grid{Size: 3, Moves: true, Path: []figure.Leap{leap}}.Facing(leap.To)
	wantSaid(t, grid.Draw(), "(0, 0), (1, 1), (2, 2) and (3, 3).", "You move from (2, 3) to (2, 2).",
		"At (2, 2): your opponent’s turn.", "One move away: (0, 2), (1, 2), (2, 0) and (2, 1).")
	if pair, ok := figure.PickedPair(figure.Pair{4, 0}.Pick()); !ok || pair != (figure.Pair{4, 0}) {
		t.Errorf("the pick reads back as %v", pair)
	}
}

func TestAStripDescribesTheReadersMarks(t *testing.T) {
	strip := figure.NewStrip(nim.Limited(2), 0, 3)
	strip.Rows[0].Cell = func(n int64) figure.Cell {
		return [...]figure.Cell{figure.Marked, figure.Wrong, figure.Unknown, figure.Missed}[n]
	}
	if said := strip.Describe().Plain("en"); !strings.Contains(said, "Marked: 0. Marked, but not safe: 1. Safe, but not marked: 3.") {
		t.Error(said)
	}
}

func TestALargeGridDrawsEverySquareWithFewElements(t *testing.T) {
	picture := figure.Grid{Rules: nim.Rules{Take: nim.Named(nim.Wythoff)}, Size: 15, Moves: true, Here: &figure.Pair{15, 2}}.Draw()
	squares := len(pileParts(picture, "cell"))
	if safe, reached := len(pileParts(picture, "safe")), len(pileParts(picture, "reached")); safe != 13 || reached != 15+2+2 || squares > safe+reached {
		t.Errorf("of %d elements, %d are safe and %d reached", squares, safe, reached)
	}
	for _, path := range pileParts(picture, "squares") {
		squares += strings.Count(path.Attr("d"), "M")
	}
	if squares != 16*16 {
		t.Errorf("there are %d squares", squares)
	}
}

func TestAGridNumbersEveryRowAndColumn(t *testing.T) {
	for size := range int64(16) {
		drawn := view.Setting{Language: "en"}.HTML(figure.Grid{Size: size}.Draw())
		for n := range size + 1 {
			if labels := strings.Count(drawn, ">"+text.Digits(n)+"</text>"); labels != 2 {
				t.Errorf("a grid of %d has %d labels for %d", size, labels, n)
			}
		}
	}
}

func TestHopsFromOneNumberCrossLinesUnbroken(t *testing.T) {
	strip := figure.NewStrip(nim.Rules{Take: nim.Must(nim.UpTo(6))}, 0, 19)
	for _, c := range []struct {
		hops []figure.Hop
		arcs int
	}{{[]figure.Hop{{From: 12, To: 7}, {From: 12, To: 8}}, 0}, {[]figure.Hop{{From: 12, To: 7}, {From: 13, To: 7}}, 4}} {
		strip.Hops = c.hops
		if path := pileParts(strip.Draw(), "out")[0].Attr("d"); strings.Count(path, "Q") != c.arcs {
			t.Errorf("%v are drawn as %s, want %d arcs", c.hops, path, c.arcs)
		}
	}
}
