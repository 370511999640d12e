package circle

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/josephus"
)

// drawnSeats returns the angle of each seat's element, and the seats that show as still in.
func drawnSeats(t *testing.T, picture *view.Node) (angles []float64, in []int64) {
	t.Helper()
	parts := picture.Children[0].Children
	for i, seat := range parts[len(parts)-2].Children {
		if len(seat.Children) == 0 && strings.Contains(seat.Classes, "away") { // faded out a stage ago
			angles = append(angles, math.NaN())
			continue
		}
		var angle, radius, upright float64
		_, err := fmt.Sscanf(seat.Attr("transform"), "rotate(%g)translate(0 %g)rotate(%g)", &angle, &radius, &upright)
		if err != nil || angle != -upright {
			t.Fatalf("seat %d is at %s (%v)", i+1, seat.Attr("transform"), err)
		}
		if angles = append(angles, angle); !strings.Contains(seat.Classes, "gone") {
			in = append(in, int64(i+1))
		}
	}
	return angles, in
}

func TestHalvingMovesTheSamePeopleRoundTheRing(t *testing.T) {
	for n := int64(1); n <= MaxSeats; n += 1 + n/42*6 {
		for _, start := range []int64{1, (n + 1) / 2, n} {
			h := Halving{Circle: josephus.Must(n, 2, start)}
			for _, h.Stage = range h.Stages() {
				checkStage(t, h)
			}
		}
	}
}

func checkStage(t *testing.T, h Halving) {
	t.Helper()
	c, picture := h.Circle, h.Draw()
	pagetest.Check(t, view.El("div", picture, h.Line(), view.Text(h.Says()), view.Text(h.Action())))
	angles, in := drawnSeats(t, picture)
	left := c.Reduction().Power >> h.times()
	if h.Stage == Whole {
		left = c.N()
	}
	if want := slices.Sorted(slices.Values(c.Queue(c.N() - left))); !slices.Equal(in, want) {
		t.Fatalf("%+v shows %v, want %v", h, in, want)
	}
	if h.Stage < Closed {
		return
	}
	var order []float64
	for _, seat := range in {
		order = append(order, angles[seat-1])
	}
	if !slices.IsSorted(order) || order[len(order)-1]-order[0] >= 360 {
		t.Fatalf("%+v: someone overtakes on the way to %v", h, order)
	}
	var hand float64
	_, err := fmt.Sscanf(picture.Children[0].Children[3].Attr("transform"), "rotate(%g)", &hand)
	if err != nil || math.Mod(angles[c.Survivor()-1], 360) != 0 || math.Mod(hand, 360) != 0 {
		t.Fatalf("%+v: the winner is at %v° and the hand at %v° (%v)", h, angles[c.Survivor()-1], hand, err)
	}
}

func TestHalvingStartsFromThePlainRingAndSaysWhatItShows(t *testing.T) {
	cave, write := josephus.Classic(41), view.Setting{Language: "en"}.HTML
	if write(Halving{Circle: cave}.Draw()) != write(Ring{Circle: cave}.Draw().Class("halving", true)) {
		t.Error("the first stage is not the plain ring")
	}
	eight := Halving{Circle: cave, Stage: Halved(2)}
	got := write(view.El("div", eight.Draw(), eight.Line()))
	for _, want := range []string{"The pairs are 19 and 23; 27 and 31; 35 and 39; 3 and 11.", ">4 pairs<", `32 → 16 → <b class="in">8</b> → ? → ? → ?`} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in %s", want, got)
		}
	}
}
