package circle

import (
	"slices"
	"strconv"
	"testing"

	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/josephus"
)

func TestTheWindowAgreesWithCountingByHand(t *testing.T) {
	for _, c := range []josephus.Circle{josephus.Classic(65), josephus.Must(130, 1, 7), josephus.Must(101, 250, 101), josephus.Must(10_007, 3, 9000)} {
		var queue []string // the turn first
		for i := range c.N() {
			queue = append(queue, strconv.FormatInt((c.Start()-1+i)%c.N()+1, 10))
		}
		var out []string
		for at := range c.N() {
			if at < 100 || at%97 == 0 || len(queue) < 100 {
				wantWindow(t, c, at, queue, out)
			}
			i := int(c.K()-1) % len(queue)
			out, queue = []string{queue[i]}, append(queue[i+1:], queue[:i]...)
		}
	}
}

func wantWindow(t *testing.T, c josephus.Circle, at int64, queue, out []string) {
	t.Helper()
	ring := largeRing{Circle: c, Moment: c.Window(at, windowBehind, windowAhead)}
	r := pagetest.Show(t, func(*page.Visit) func() *view.Node { return ring.Draw })
	var drawn []string
	for _, seat := range r.Find(func(n *view.Node) bool { return n.Attr("data-pick") != "" }) {
		drawn = append(drawn, seat.Attr("data-pick"))
	}
	ahead := min(1+windowAhead, len(queue))
	behind := max(len(queue)-windowBehind, ahead)
	if want := slices.Concat(queue[behind:], out, queue[:ahead]); !slices.Equal(drawn, want) {
		t.Fatalf("%v after %d exits: drew %v, want %v", c, at, drawn, want)
	}
}
