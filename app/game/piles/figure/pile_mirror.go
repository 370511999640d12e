package figure

import (
	"slices"

	"corro/app/ui/svg"
)

// mirrorLine is the most pieces in a line. More go on lines further from the mirror.
const mirrorLine = 20

// mirror stands the first pile over a line, and hangs the second under it like a reflection.
func (s *pileSheet) mirror(slots []int64) {
	const margin = 10.0
	most, common := max(slices.Max(slots), 1), slices.Min(s.Sizes)
	columns, lines := float64(min(most, mirrorLine)), float64((most-1)/mirrorLine+1)
	s.fit(columns, 2*lines, s.span(), pileHeight-2*(trayGap+margin+pileCaption))
	x, lane := s.gutter()+(s.span()-columns*s.pitch)/2, max(lines*s.tall+margin+pileCaption+4, s.leastLane())
	middle := 2 + lane + trayGap
	s.height = 2 * middle

	for pile, side := range []float64{-1, 1} {
		s.tray(pile, middle+side*(trayGap+lane/2)-lane/2, lane)
		for first := int64(0); first < slots[pile]; first += mirrorLine {
			y := middle + side*(trayGap+margin+(float64(first/mirrorLine)+.5)*s.tall)
			s.line(pile, first, min(slots[pile]-first, mirrorLine), x, y)
			matched, there := min(max(common-first, 0), mirrorLine), min(s.Sizes[pile]-first, mirrorLine)
			s.band("whole", 0, matched, x, y)
			s.band("loose", matched, there-matched, x, y)
		}
		for i := range s.spots[pile] {
			s.spots[pile][i].flipped = side > 0
		}
		over := func(first, count int64) float64 {
			from := first % mirrorLine
			return x + float64(from+min(from+count, mirrorLine))/2*s.pitch
		}
		y := middle + side*(trayGap+lane-pileCaption/2-2)
		if excess := s.Sizes[pile] - common; excess > 0 {
			s.write("out", min(over(common, excess), pileWidth-64), y, pileWords.Say("excess", "n", excess))
		} else if i := slices.IndexFunc(s.moves, func(move taking) bool { return move.Pile == pile }); i >= 0 {
			s.sign(s.moves[i], "", over(s.moves[i].first, s.moves[i].Take), y)
		}
	}
	s.trays.Add(new(svg.Path).To('M', 14, middle).To('H', pileWidth-14).Draw("path.mirror"))
}

// band is a tie with no margin, so that two can meet in one line of pieces.
func (s *pileSheet) band(class string, first, count int64, x, y float64) {
	if count > 0 {
		s.under.Add(svg.Box("rect.bundle."+class, x+float64(first)*s.pitch+1, y-s.tall/2+1, float64(count)*s.pitch-2, s.tall-2, 8*s.scale))
	}
}
