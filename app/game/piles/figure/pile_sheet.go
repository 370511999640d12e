package figure

import (
	"slices"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/nim"
)

// A picture of piles is always as wide, so that its text keeps one size.
const (
	pileWidth   = 480.0
	pileHeight  = 400.0 // about the most, unless the piles are many
	pileCaption = 30.0  // a line of text
	pileFoot    = 52.0  // a line of large text
	trayGap     = 12.0
	leastScale  = 0.3
)

// pileSheet is a layout being worked out: where the pieces go, and what is
// drawn under and over them.
type pileSheet struct {
	Piles

	moves  []taking
	before []int64

	spots              [][]pileSpot
	trays, under, over *view.Node
	height             float64
	// choosy is set for each pile from which some amount is not on offer.
	choosy []bool
	// corner is set when the last line leaves room for the count.
	corner bool
	// Each piece is drawn at scale, in a cell pitch wide and tall high.
	scale, pitch, tall float64
	// scaled and target are the scale and that cell as SVG writes them.
	scaled, target string
}

// pileSpot is the centre of one piece, or of its ghost.
type pileSpot struct {
	// move takes this piece and all after it. A ghost's takes nothing, or less.
	move            nim.Move
	x, y            float64
	flipped, lifted bool
}

func newPileSheet(p Piles) *pileSheet {
	s := &pileSheet{Piles: p, spots: make([][]pileSpot, len(p.Sizes)), trays: view.El("g"), under: view.El("g"), over: view.El("g")}
	s.moves, s.before = p.takings()
	for pile, size := range p.Sizes {
		s.choosy = append(s.choosy, p.Offer != nil && p.Offer.Choices(pile) < size)
	}
	return s
}

// spread lays out so many pieces and ghosts for each pile, if they fit.
func (s *pileSheet) spread(slots []int64) bool {
	switch s.Layout.kind {
	case inMirror:
		s.mirror(slots)
	case inBinary:
		s.binary(slots)
	default:
		s.flow(slots)
	}
	return s.scale >= leastScale
}

// fit sizes the pieces so that a grid of them fills a space as well as it can.
func (s *pileSheet) fit(columns, lines, width, height float64) {
	wide, tall, largest, loosest := 19.0, 84.0, 1.5, 2.2
	if s.Counters {
		wide, tall, largest, loosest = 30, 36, 2, 1.15
	}
	s.scale = min(largest, width/columns/wide, height/lines/tall)
	s.pitch, s.tall = min(width/columns, loosest*wide*s.scale), tall*s.scale
}

// room is the height that the picture may take.
func (s *pileSheet) room() float64 {
	if len(s.Sizes) == 1 && s.Layout.kind == inBundles {
		return pileHeight + pileFoot
	}
	return max(pileHeight, 44*float64(len(s.Sizes)))
}

// crowded reports whether a tray is too low to set its count under its name.
func (s *pileSheet) crowded() bool { return len(s.Sizes) > 6 }

// gap is the room between two trays.
func (s *pileSheet) gap() float64 {
	if s.crowded() {
		return trayGap / 2
	}
	return trayGap
}

// span is the width left for the pieces.
func (s *pileSheet) span() float64 {
	if len(s.Sizes) == 1 {
		return pileWidth
	}
	return pileWidth - s.gutter() - 10
}

// gutter is the width kept for names, which a lone pile does not need.
func (s *pileSheet) gutter() float64 {
	switch {
	case len(s.Sizes) == 1:
		return 0
	case s.crowded() && slices.Max(s.Sizes) < 100:
		return 140
	}
	return 104
}

// line puts count pieces side by side, from first on, in cells that start at x
// and are centred on y.
func (s *pileSheet) line(pile int, first, count int64, x, y float64) {
	for i := range count {
		move := nim.Move{Pile: pile, Take: s.Sizes[pile] - first - i}
		lifted := touches(s.Marked, pile) && 0 < move.Take && move.Take <= s.Marked.Take
		s.spots[pile] = append(s.spots[pile], pileSpot{move: move, x: x + (float64(i)+.5)*s.pitch, y: y, lifted: lifted})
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

// tray sets one of several piles apart from the rest, with its name and its count.
func (s *pileSheet) tray(pile int, top, height float64) {
	if len(s.Sizes) == 1 {
		return
	}
	picked := s.Layout.pile == pile+1
	s.trays.Add(svg.Box("rect.tray", 2, top, pileWidth-4, height, min(height/4, 16)).Class("picked", picked))
	size, y := s.Sizes[pile], top+height/2
	switch {
	case s.crowded() && slices.Max(s.Sizes) < 100:
		s.write("count", 121, y, text.Number(size))
	case !s.crowded() && size < 10_000:
		s.write("count.large", 54, y+11, text.Number(size))
		y -= 15
	}
	name := PileName(pile)
	if s.Measure != "" && !s.crowded() { // many are told apart only by their numbers
		name = pileWords.Say(string(s.Measure))
	}
	s.write("name", 54, y, name)
}

// sign says whose a move was, and how many it took, as near to x as the picture allows.
func (s *pileSheet) sign(move taking, form string, x, y float64) {
	if form == "" {
		x = min(max(x, s.gutter()+48), pileWidth-48)
	}
	s.write(move.name, x, y, pileWords.Say(move.name+form, "n", move.Take))
}

// footHeight is the room under a lone pile. A game in bundles always keeps it, so that no sum moves them.
func (s *pileSheet) footHeight() float64 {
	if len(s.Sizes) == 1 && (s.Count && !s.corner || len(s.moves) > 1 || s.Layout.kind == inBundles && s.Opening != nil) {
		return pileFoot
	}
	return 0
}

// foot writes a lone pile's count, and the sum of the two moves.
func (s *pileSheet) foot() {
	if len(s.Sizes) > 1 {
		return
	}
	x, y, size := pileWidth/2, s.height+pileFoot/2, min(pileFoot, 1.5*pileWidth/float64(len([]rune(text.Digits(s.Sizes[0])))))
	if len(s.moves) > 1 {
		s.over.Add(svg.Label("text.sum", x, y, nil).Add(
			view.Say("tspan.theirs", text.Number(s.Theirs.Take)), view.Text(text.Literal(" + ")),
			view.Say("tspan.yours", text.Number(s.Yours.Take)), view.Text(text.Literal(" = "+text.Digits(s.Theirs.Take+s.Yours.Take)))))
		x = pileWidth - pileFoot
	}
	if s.corner {
		x, y, size = pileWidth-2*s.pitch, s.height-s.tall/2-6, min(s.tall*.8, 1.7*s.pitch)
	}
	if s.Count {
		s.over.Add(svg.Label("text.total", x, y, text.Number(s.Sizes[0])).Num("font-size", size).Hook("pile"))
	}
	s.height += s.footHeight()
}
