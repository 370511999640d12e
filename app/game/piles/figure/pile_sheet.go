package figure

import (
	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/nim"
)

// A picture of piles is always as wide, so that its text keeps one size.
const (
	pileWidth   = 480.0
	pileHeight  = 310.0 // at most, unless the piles are many
	pileGutter  = 84.0  // for a pile's name and count
	pileCaption = 28.0  // a line of text
	leastScale  = 0.3
)

// pileSheet is a layout being worked out: where the pieces go, and what is
// drawn under and over them.
type pileSheet struct {
	Piles

	spots       [][]pileSpot
	under, over *view.Node
	height      float64
	// Each piece is drawn at scale, in a cell pitch wide and tall high.
	scale, pitch, tall float64
}

// pileSpot is the centre of one piece, or of its ghost.
type pileSpot struct {
	piece   int64 // from 0; the highest leaves first
	x, y    float64
	flipped bool
}

func newPileSheet(p Piles) *pileSheet {
	return &pileSheet{Piles: p, spots: make([][]pileSpot, len(p.Sizes)), under: view.El("g"), over: view.El("g")}
}

// spread lays out so many pieces and ghosts for each pile, if they fit.
func (s *pileSheet) spread(slots []int64) bool {
	switch s.Layout.kind {
	case inMirror:
		s.mirror(slots)
	case inBinary:
		s.binary()
	default:
		s.flow(slots)
	}
	return s.scale >= leastScale
}

// fit sizes the pieces so that a grid of them fills a space as well as it can.
func (s *pileSheet) fit(columns, lines, width, height float64) {
	wide, tall, largest, loosest := 20.0, 84.0, 1.15, 2.4
	if s.Counters {
		wide, tall, largest, loosest = 30, 36, 1.5, 1.15
	}
	s.scale = min(largest, width/columns/wide, height/lines/tall)
	s.pitch, s.tall = min(width/columns, loosest*wide*s.scale), tall*s.scale
}

// room is the height that the picture may take.
func (s *pileSheet) room() float64 { return max(pileHeight, 34*float64(len(s.Sizes))) }

// gutter is the width kept for names, which a lone pile does not need.
func (s *pileSheet) gutter() float64 {
	if len(s.Sizes) == 1 {
		return 0
	}
	return pileGutter
}

// line puts count pieces side by side, from first on, in cells that start at x
// and are centred on y.
func (s *pileSheet) line(pile int, first, count int64, x, y float64) {
	for i := range count {
		s.spots[pile] = append(s.spots[pile], pileSpot{piece: first + i, x: x + (float64(i)+.5)*s.pitch, y: y})
	}
}

// tie draws a band round count cells that start at x and are centred on y.
func (s *pileSheet) tie(class string, count int64, x, y float64) {
	margin := s.pitch / 4
	s.under.Add(svg.Box("rect.bundle."+class, x-margin, y-s.tall/2, float64(count)*s.pitch+2*margin, s.tall, 10*min(s.scale, 1)))
}

func (s *pileSheet) write(class string, x, y float64, phrase text.Phrase) {
	s.over.Add(svg.Label("text."+class, x, y, phrase))
}

// name heads a pile's lane, in the gutter that starts at x, with its count if
// there is room.
func (s *pileSheet) name(pile int, x, top, height float64) {
	if len(s.Sizes) == 1 {
		return
	}
	x, y := x+pileGutter/2-4, top+height/2
	if size := s.Sizes[pile]; height >= 44 && size < 10_000 {
		s.write("count", x, y+10, text.Number(size))
		y -= 12
	}
	s.write("name", x, y, PileName(pile))
}

func (s *pileSheet) drawPile(pile int, spots []pileSpot) *view.Node {
	group := view.El("g").Class("counters", s.Counters)
	for _, spot := range spots {
		group.Add(s.drawPiece(pile, spot))
	}
	return group
}

func (s *pileSheet) drawPiece(pile int, spot pileSpot) *view.Node {
	// A scale needs two decimal places, one more than a coordinate.
	scale, flip := view.Coord(s.scale*10)+"e-1", " "
	if spot.flipped {
		flip = " -"
	}
	move := nim.Move{Pile: pile, Take: s.Sizes[pile] - spot.piece}
	there := move.Take > 0
	piece := view.El("g.piece").Set("transform", svg.Translate(spot.x, spot.y)+"scale("+scale+flip+scale+")").
		Class("ghost", !there).
		Class("fresh", !there && pile == s.Taken.Pile && -move.Take < s.Taken.Take).
		Class("lifted", there && pile == s.Marked.Pile && move.Take <= s.Marked.Take)

	var target *view.Node
	if there && s.Offer != nil {
		wide, tall := s.pitch/s.scale, s.tall/s.scale-4
		target = svg.Box("rect.target", -wide/2, -tall/2, wide, tall, 0).
			Class("offered", s.Layout.kind == inRows && s.Offer.Most() < s.Sizes[pile] && s.Offer.Allows(move.Take))
		piece.Set("data-pick", MovePick(move))
	}
	return pieceShape(piece.Add(target), s.Counters)
}

// pieceShape adds a match or a counter, centred on the origin, to a group.
func pieceShape(piece *view.Node, counter bool) *view.Node {
	if counter {
		return piece.Add(view.El("circle.body").Set("r", "13"), view.El("circle.head").Set("r", "8"))
	}
	return piece.Add(
		view.El("path.body").Set("d", "M-3-19v52q0 3 3 3t3-3v-52z"),
		view.El("path.head").Set("d", "M0-36c8 0 8 18 0 18s-8-18 0-18"))
}
