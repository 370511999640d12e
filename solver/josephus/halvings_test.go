package josephus

import (
	"slices"
	"testing"
)

func TestHalvingsMatchSimulationAndKeepTheFirstOfEachPair(t *testing.T) {
	for n := int64(1); n <= 100; n++ {
		for start := int64(1); start <= n; start++ {
			c := Must(n, 2, start)
			g, halvings := simulate(c), c.Halvings()
			same(t, c, "the first moment", halvings[0].At, c.Reduction().Rest)
			same(t, c, "the last halving", halvings[len(halvings)-1].Seats, g.order[n-1:])
			for i, h := range halvings {
				same(t, c, "Seats", h.Seats, g.queues[h.At])
				if i == 0 {
					continue
				}
				var firsts []int64
				for pair := range slices.Chunk(halvings[i-1].Seats, 2) {
					firsts = append(firsts, pair[0])
				}
				same(t, c, "the first of each pair", h.Seats, firsts)
			}
		}
	}
}
