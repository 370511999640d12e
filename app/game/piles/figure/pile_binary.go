package figure

import (
	"slices"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/nim"
)

// bundleLine is the most pieces in a line of a bundle.
const bundleLine = 8

// odd reports whether a column is marked as not pairing off.
func (s *pileSheet) odd(column nim.Column) bool { return !s.Layout.unjudged && !column.Paired() }

// alone reports whether a pile's bundle is the one left when the column pairs off.
func (s *pileSheet) alone(column nim.Column, pile int) bool {
	return s.odd(column) && column.Piles[len(column.Piles)-1] == pile
}

// binary gives each pile a lane, and each size of bundle a column. Those that the slots need stay, empty.
func (s *pileSheet) binary(slots []int64) {
	const padding, narrowest, margin = 28.0, 56.0, 7.0
	columns, lanes := nim.Columns(s.Sizes), float64(len(s.Sizes))
	for columns[0].Size*2 <= slices.Max(slots) {
		columns = slices.Insert(columns, 0, nim.Column{Size: columns[0].Size * 2})
	}
	pieces, lines := 0.0, float64(max(columns[0].Size/bundleLine, 1))
	for _, column := range columns {
		pieces += float64(min(column.Size, bundleLine))
	}
	room := s.span()
	s.fit(pieces, lanes*lines, room-float64(len(columns)-1)*padding-narrowest, s.room()-2*pileCaption-lanes*(s.gap()+2*margin))
	s.pitch = min(s.pitch, 32*s.scale)
	widthOf := func(size int64) float64 { return max(float64(min(size, bundleLine))*s.pitch+padding, narrowest) }
	for _, column := range columns {
		room -= widthOf(column.Size)
	}
	lane := max(lines*s.tall+2*margin, s.leastLane())
	middle := s.lanes(lane)

	x, homes := s.gutter()+room/2, map[int64]float64{}
	for _, column := range columns {
		width := widthOf(column.Size)
		homes[column.Size] = x + (width-float64(min(column.Size, bundleLine))*s.pitch)/2
		s.head(column, x, width)
		s.join(column, x+width/2, middle, float64(max(column.Size/bundleLine, 1))*s.tall/2)
		for pile, size := range s.Sizes {
			switch has, had := size&column.Size != 0, s.before[pile]&column.Size != 0; {
			case has && s.alone(column, pile):
				s.block("loose", column.Size, homes[column.Size], middle(pile))
			case has && !had:
				s.block("whole.made", column.Size, homes[column.Size], middle(pile))
			case has:
				s.block("whole", column.Size, homes[column.Size], middle(pile))
			case had:
				s.block("emptied", column.Size, homes[column.Size], middle(pile))
			}
		}
		x += width
	}
	for pile, size := range s.Sizes {
		s.fill(pile, size, size, homes, middle(pile))
		if before := s.before[pile]; before < 2*columns[0].Size {
			s.fill(pile, before&^size, before-size, homes, middle(pile))
		}
	}
	if s.Offer == nil && s.Marked.Take > 0 {
		s.liftBroken()
	}
}

// lanes sets out the trays between the columns' captions, and returns where each one's middle is.
func (s *pileSheet) lanes(lane float64) (middle func(pile int) float64) {
	top := func(pile int) float64 { return pileCaption + 4 + float64(pile)*(lane+s.gap()) }
	for pile := range s.Sizes {
		s.tray(pile, top(pile), lane)
	}
	s.height = top(len(s.Sizes)) - s.gap() + pileCaption + 4
	return func(pile int) float64 { return top(pile) + lane/2 }
}

// fill puts a pile's next count pieces in the bundles that make up a value, from the largest.
func (s *pileSheet) fill(pile int, value, count int64, homes map[int64]float64, y float64) {
	for _, size := range nim.Split(value) {
		lines := max(size/bundleLine, 1)
		for line := range lines {
			placed := min(size, bundleLine, count)
			s.line(pile, int64(len(s.spots[pile])), placed, homes[size], y+(float64(line)-float64(lines-1)/2)*s.tall)
			count -= placed
		}
	}
}

// liftBroken lifts the marked move out of the bundles that it breaks, where its ghosts will be.
func (s *pileSheet) liftBroken() {
	size, toLift, spots := s.Sizes[s.Marked.Pile], s.Marked.Take, s.spots[s.Marked.Pile]
	for _, bundle := range nim.Split(size) {
		for i := range bundle {
			if spots[i].lifted = (size-s.Marked.Take)&bundle == 0 && toLift > 0; spots[i].lifted {
				toLift--
			}
		}
		spots = spots[bundle:]
	}
}

// block ties a bundle of one line or several.
func (s *pileSheet) block(class string, size int64, x, y float64) {
	height := float64(max(size/bundleLine, 1)) * s.tall
	s.under.Add(svg.Box("rect.bundle."+class, x-5, y-height/2, float64(min(size, bundleLine))*s.pitch+10, height, 10*min(s.scale, 1)))
}

// join links a column's bundles two by two. They reach so far above and below their lanes' middles.
func (s *pileSheet) join(column nim.Column, x float64, middle func(pile int) float64, reach float64) {
	var links svg.Path
	for i := 1; i < len(column.Piles) && !s.Layout.unjudged; i += 2 {
		links.To('M', x, middle(column.Piles[i-1])+reach).To('V', middle(column.Piles[i])-reach)
	}
	s.under.Add(view.If(links != nil, links.Draw("path.partners")))
}

// head frames a column, with its size above and whether it pairs off below.
func (s *pileSheet) head(column nim.Column, x, width float64) {
	s.trays.Add(svg.Box("rect.place", x+2, 2, width-4, s.height-4, 10).Class("odd", s.odd(column)).Class("picked", column.Size == s.Layout.column))
	s.write("count", x+width/2, pileCaption/2+3, text.Number(column.Size))
	switch y := s.height - pileCaption/2 - 3; {
	case s.Layout.unjudged:
	case column.Paired():
		s.write("in.small", x+width/2, y, pileWords.Say("even"))
	default:
		s.write("out.small", x+width/2, y, pileWords.Say("odd"))
	}
}

// tiles is binary for large piles: a tile stands for each bundle. When the
// columns are too many to head, only the two ends are, and a dot marks each odd one.
func (s *pileSheet) tiles() {
	const tile = 20.0
	columns, middle := nim.Columns(s.Sizes), s.lanes(s.leastLane())
	width := s.span() / float64(len(columns))
	var paired, unpaired svg.Path
	for i, column := range columns {
		x := s.gutter() + float64(i)*width
		switch {
		case width >= 46:
			s.head(column, x, width)
		case s.odd(column):
			s.over.Add(svg.Disc("circle.odd", x+width/2, s.height-pileCaption/2, min(width*.4, 5)))
		}
		for _, pile := range column.Piles {
			tiles := &paired
			if s.alone(column, pile) {
				tiles = &unpaired
			}
			tiles.To('M', x+width*.2, middle(pile)-tile/2).To('h', width*.6).To('v', tile).To('h', -width*.6).To('z')
		}
	}
	if width < 46 {
		s.write("name", s.gutter()+18, pileCaption/2, text.Power(2, len(columns)-1))
		s.write("name", (s.gutter()+pileWidth)/2, pileCaption/2, text.Literal("…"))
		s.write("name", pileWidth-34, pileCaption/2, text.Literal("4, 2, 1"))
	}
	s.over.Add(paired.Draw("path.tiles"), unpaired.Draw("path.bundle.loose"))
}
