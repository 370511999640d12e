package figure

import (
	"slices"

	"corro/app/ui/svg"
)

// mirror stands the first pile on a line, and hangs the second under it like a
// reflection.
func (s *pileSheet) mirror(slots []int64) {
	const gap = 8.0
	columns := float64(max(slices.Max(slots), 1)) + 1
	s.fit(columns, 2, pileWidth-pileGutter, pileHeight)
	left := (pileWidth - pileGutter - columns*s.pitch) / 2
	x, common := left+pileGutter+s.pitch/2, slices.Min(s.Sizes)
	lane := max(s.tall, 44)
	middle := pileCaption + lane + gap
	s.height = 2 * middle

	for pile, side := range []float64{-1, 1} {
		y := middle + side*(gap+s.tall/2)
		s.name(pile, left, middle+side*(gap+lane/2)-lane/2, lane)
		s.line(pile, 0, slots[pile], x, y)
		for i := range s.spots[pile] {
			s.spots[pile][i].flipped = side > 0
		}
		if common > 0 {
			s.band("whole", 0, common, x, y)
		}
		if excess := s.Sizes[pile] - common; excess > 0 {
			s.band("loose", common, excess, x, y)
			centre := min(x+(float64(common)+float64(excess)/2)*s.pitch, pileWidth-46)
			s.write("out", centre, y+side*(s.tall+pileCaption)/2, pileWords.Say("excess", "n", excess))
		}
	}
	s.under.Add(new(svg.Path).To('M', left, middle).To('H', pileWidth-left).Draw("path.mirror"))
}

// band is a tie with no margin, so that two can meet in one line of pieces.
func (s *pileSheet) band(class string, first, count int64, x, y float64) {
	s.under.Add(svg.Box("rect.bundle."+class, x+float64(first)*s.pitch+1, y-s.tall/2, float64(count)*s.pitch-2, s.tall, 8*s.scale))
}
