package figure

import (
	"slices"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/solver/nim"
)

// columns returns the piles' binary columns. Those that the opening needed
// stay, empty, unless they would make the picture too wide.
func (s *pileSheet) columns() []nim.Column {
	if s.Opening == nil || slices.Max(s.Opening) > 31 {
		return nim.Columns(s.Sizes)
	}
	columns := nim.Columns(s.Sizes)
	for columns[0].Size*2 <= slices.Max(s.Opening) {
		columns = slices.Insert(columns, 0, nim.Column{Size: columns[0].Size * 2})
	}
	return columns
}

// odd reports whether a column is marked as not pairing off.
func (s *pileSheet) odd(column nim.Column) bool { return !s.Layout.unjudged && !column.Paired() }

// alone reports whether a pile's bundle is the one left when the column pairs off.
func (s *pileSheet) alone(column nim.Column, pile int) bool {
	return s.odd(column) && column.Piles[len(column.Piles)-1] == pile
}

// binary gives each pile a lane, and each size of bundle a column.
func (s *pileSheet) binary() {
	const gap, padding = 8.0, 38.0
	columns, lanes := s.columns(), float64(len(s.Sizes))
	pieces, paddings := float64(2*columns[0].Size-1), float64(len(columns))*padding
	s.fit(pieces, lanes, pileWidth-s.gutter()-paddings, s.room()-2*pileCaption-lanes*gap)
	s.pitch = min(s.pitch, 30*s.scale)
	lane := max(s.tall+gap, pileCaption)
	s.height = 2*pileCaption + lanes*lane
	x := (pileWidth - s.gutter() - paddings - pieces*s.pitch) / 2
	for pile := range s.Sizes {
		s.name(pile, x, pileCaption+float64(pile)*lane, lane)
	}
	x += s.gutter()
	for _, column := range columns {
		width := float64(column.Size)*s.pitch + padding
		s.head(column, x, width, text.Number(column.Size))
		for _, pile := range column.Piles {
			y, class := pileCaption+(float64(pile)+.5)*lane, "whole"
			if s.alone(column, pile) {
				class = "loose"
			}
			s.tie(class, column.Size, x+padding/2, y)
			s.line(pile, int64(len(s.spots[pile])), column.Size, x+padding/2, y)
		}
		x += width
	}
}

// head frames a column, with its size above and whether it pairs off below.
func (s *pileSheet) head(column nim.Column, x, width float64, size text.Phrase) {
	s.under.Add(svg.Box("rect.place", x+2, 1, width-4, s.height-2, 8).Class("odd", s.odd(column)))
	s.write("count", x+width/2, pileCaption/2+1, size)
	switch {
	case s.Layout.unjudged:
	case column.Paired():
		s.write("in.small", x+width/2, s.height-pileCaption/2, pileWords.Say("even"))
	default:
		s.write("out.small", x+width/2, s.height-pileCaption/2, pileWords.Say("odd"))
	}
}

// tiles is binary for large piles: a tile stands for each bundle. When the
// columns are too many to head, only the two ends are, and a dot marks each odd one.
func (s *pileSheet) tiles() {
	const lane = 30.0
	columns := nim.Columns(s.Sizes)
	width := (pileWidth - s.gutter()) / float64(len(columns))
	s.height = 2*pileCaption + lane*float64(len(s.Sizes))
	for pile := range s.Sizes {
		s.name(pile, 0, pileCaption+float64(pile)*lane, lane)
	}
	var paired, unpaired svg.Path
	for i, column := range columns {
		x := s.gutter() + float64(i)*width
		switch {
		case width >= 44:
			s.head(column, x, width, text.Number(column.Size))
		case s.odd(column):
			s.over.Add(svg.Disc("circle.odd", x+width/2, s.height-pileCaption/2, min(width*.4, 5)))
		}
		for _, pile := range column.Piles {
			tiles := &paired
			if s.alone(column, pile) {
				tiles = &unpaired
			}
			tiles.To('M', x+width*.2, pileCaption+float64(pile)*lane+5).To('h', width*.6).To('v', lane-10).To('h', -width*.6).To('z')
		}
	}
	if width < 44 {
		s.write("name", s.gutter()+18, pileCaption/2, text.Power(2, len(columns)-1))
		s.write("name", (s.gutter()+pileWidth)/2, pileCaption/2, text.Literal("…"))
		s.write("name", pileWidth-34, pileCaption/2, text.Literal("4, 2, 1"))
	}
	s.over.Add(paired.Draw("path.tiles"), unpaired.Draw("path.bundle.loose"))
}
