package figure

import (
	"math"

	"corro/app/ui/svg"
	"corro/app/view"
)

// A match's outlines, from its centre.
const matchBody, matchHead = "m-4-19v53q4 4 8 0v-53", "m0-37c10 0 10 22 0 22s-10-22 0-22"

// sizePieces writes what every piece has in common.
func (s *pileSheet) sizePieces() {
	// A scale needs two decimal places, one more than a coordinate.
	s.scaled = view.Coord(s.scale*10) + "e-1"
	wide, tall := s.pitch/s.scale, s.tall/s.scale-4
	s.target = string(*new(svg.Path).To('M', -wide/2, -tall/2).To('h', wide).To('v', tall).To('h', -wide))
}

// takenBy names the move just made that took a piece, if one did.
func (s *pileSheet) takenBy(spot pileSpot) string {
	for _, made := range s.moves {
		if past := s.Sizes[spot.move.Pile] - spot.move.Take - made.first; made.Pile == spot.move.Pile && 0 <= past && past < made.Take {
			return made.name
		}
	}
	return ""
}

// drawPile draws a pile's pieces and ghosts.
func (s *pileSheet) drawPile(spots []pileSpot) *view.Node {
	pile, scale := view.El("g"), math.Round(s.scale*100)/100
	var plain, ghosts struct{ bodies, heads svg.Path }
	for _, spot := range spots {
		if !s.Still || s.Counters || spot.flipped || spot.lifted || s.takenBy(spot) != "" {
			pile.Add(s.drawPiece(spot))
			continue
		}
		alike, x, y := &plain, spot.x/scale, (spot.y-s.height/2)/scale
		if spot.move.Take <= 0 {
			alike = &ghosts
		}
		alike.bodies = append(*alike.bodies.To('M', x, y), matchBody...)
		alike.heads = append(*alike.heads.To('M', x, y), matchHead...)
	}
	together := func(name string, bodies, heads svg.Path) {
		if bodies != nil {
			pile.Add(view.El(name, bodies.Draw("path.body"), heads.Draw("path.head")).Set("transform", "scale("+view.Coord(scale*10)+"e-1)"))
		}
	}
	together("g.piece", plain.bodies, plain.heads)
	together("g.piece.ghost", ghosts.bodies, ghosts.heads)
	return pile
}

// drawPiece places a piece from the picture's middle, which stays put when its height changes.
func (s *pileSheet) drawPiece(spot pileSpot) *view.Node {
	if s.scaled == "" {
		s.sizePieces()
	}
	scale := s.scaled
	if spot.flipped {
		scale += " -" + scale
	}
	move, pile := spot.move, spot.move.Pile
	there := move.Take > 0
	piece := view.El("g.piece").Set("transform", svg.Translate(spot.x, spot.y-s.height/2)+"scale("+scale+")").
		Class("ghost", !there).Class("lifted", spot.lifted).Class(s.takenBy(spot), true)
	if s.Offer != nil || s.InPlay {
		piece.Add(view.El("path.target").Set("d", s.target))
	}
	if there && s.Offer != nil {
		piece.Children[0].Class("offered", s.Layout.kind == inRows && s.choosy[pile] && move.Take <= s.Offer.Reach(pile) && s.Offer.Legal(move))
		piece.Set("data-pick", MovePick(move))
	}
	return pieceShape(piece, s.Counters)
}

// pieceShape adds a match or a counter, centred on the origin, to a group.
func pieceShape(piece *view.Node, counter bool) *view.Node {
	if counter {
		return piece.Add(view.El("circle.body").Set("r", "13"), view.El("circle.head").Set("r", "8"))
	}
	return piece.Add(view.El("path.body").Set("d", matchBody), view.El("path.head").Set("d", matchHead))
}
