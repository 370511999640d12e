package figure

import (
	"slices"
	"strconv"
	"strings"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/nim"
)

var pileWords = text.Open(files, "piles")

// Piles is a picture of matches or counters. Only Sizes is needed.
//
// Pieces leave from the end of a pile. Each keeps its element from one drawing
// to the next, so it slides when the layout changes.
type Piles struct {
	Sizes []int64
	// Opening, if set, is what the piles first held: taken pieces leave ghosts.
	Opening []int64
	// Theirs and then Yours are the opponent's move and the reader's, either or
	// both. Sizes is what they leave. Each has its own colour, shape and label, and
	// under a lone pile the two are added up: "3 + 4 = 7".
	Theirs, Yours nim.Move
	// Taken is the move just made, in place of those, when it does not matter whose it was.
	Taken nim.Move
	// Marked is a move about to be made, whose pieces are lifted.
	Marked   nim.Move
	Counters bool
	Layout   Layout
	// Count writes a lone pile's size large, with the hook "pile". Several piles always show theirs.
	Count bool
	// Measure, if set, names several piles as the remainders or the values of others.
	Measure nim.Measure
	// Offer, if set, lets the pieces be picked, and in Rows shades those that a
	// move from it can start at. PickedMove reads the pick.
	Offer *nim.Position
	// InPlay keeps the pieces' targets between offers, which is cheaper than making them at each turn.
	InPlay bool
	// Still draws matches that look alike as one shape, for a picture in which none is picked or slides.
	Still bool
}

// Following shows the piles as a game leaves them, with the opponent's last move
// and, once you have made it, your answer.
func (p Piles) Following(game nim.Game, you nim.Player) Piles {
	p.Sizes, p.Taken = game.Position().Piles, nim.Move{}
	last, _ := game.Last()
	if game.Turn() != you {
		p.Yours = last.Move
		last, _ = game.Undo().Last()
	}
	p.Theirs = last.Move
	return p
}

// Layout is a way to lay out piles. The zero Layout is Rows.
type Layout struct {
	kind        layoutKind
	size, apart int64
	unjudged    bool
	// column is a size of bundle, and pile counts from 1. Each is picked out, unless it is 0.
	column int64
	pile   int
}

type layoutKind int

const (
	inRows layoutKind = iota
	inBundles
	inMirror
	inBinary
)

// Rows lays the pieces in rows of ten, which give no strategy away.
func Rows() Layout { return Layout{} }

// Bundles ties the pieces in bundles of a size, with the remainder apart.
func Bundles(size int64) Layout { return Layout{kind: inBundles, size: size} }

// BundlesAndLast is Bundles after setting aside the piece that goes last.
func BundlesAndLast(size int64) Layout { return Layout{kind: inBundles, size: size, apart: 1} }

// Mirror sets two piles face to face and marks the excess. Any other number of
// piles lies in Rows.
func Mirror() Layout { return Layout{kind: inMirror} }

// Binary splits each pile into bundles of 1, 2, 4, 8, … in columns, joins them
// in pairs and marks those with no partner. A move shows as the bundles that it breaks and makes.
func Binary() Layout { return Layout{kind: inBinary} }

// Split is Binary with nothing marked, for a reader who has yet to notice the pairs.
func Split() Layout { return Layout{kind: inBinary, unjudged: true} }

// OnColumn picks out the column of a size of bundle, in Binary or Split.
func (l Layout) OnColumn(size int64) Layout {
	l.column = size
	return l
}

// OnPile picks out one of several piles, by its index.
func (l Layout) OnPile(pile int) Layout {
	l.pile = pile + 1
	return l
}

// LayoutFor returns the layout that shows the solver's strategy for a position.
// Where none does, it returns Rows.
func LayoutFor(p nim.Position) Layout {
	switch reason := p.Reason(); {
	case reason.Bundled.Divisor > 0 && p.LastLoses:
		return BundlesAndLast(reason.Bundled.Divisor)
	case reason.Bundled.Divisor > 0:
		return Bundles(reason.Bundled.Divisor)
	case reason.Strategy == nim.Finished:
	case reason.Measure == nim.ByRemainder:
		return Bundles(reason.Divisions[0].Divisor)
	case reason.Measure == nim.ByValue: // the pieces do not show their value
	case reason.Strategy == nim.Mirror:
		return Mirror()
	case reason.Strategy == nim.Pairing:
		return Binary()
	}
	return Rows()
}

// Draw draws the piles. Those too large to draw piece by piece go in boxes
// that say how many they hold.
func (p Piles) Draw() *view.Node {
	if p.Layout.kind == inMirror && len(p.Sizes) != 2 {
		p.Layout = Rows()
	}
	sheet := p.arrange()
	sheet.foot()
	pieces := view.El("g").Class("counters", p.Counters).Set("transform", svg.Translate(0, sheet.height/2))
	for i, spots := range sheet.spots {
		// The piece set aside takes the element of the one left over, so that it alone
		// moves. That needs ghosts, which keep the number of elements from changing.
		if apart := int(p.Layout.apart); i < len(p.Opening) && int64(len(spots)) == p.Opening[i] && len(spots) > apart {
			spots = slices.Concat(spots[apart:], spots[:apart])
		}
		pieces.Add(sheet.drawPile(spots))
	}
	// A new layout gets new ties and labels, which fade in as the pieces arrive.
	layout := strconv.Itoa(int(p.Layout.kind)) + Pair{p.Layout.size, p.Layout.apart}.Pick()
	sheet.under.Key(layout)
	sheet.over.Key(layout)
	return svg.Picture("svg.piles", pileWidth, sheet.height, p.Describe()).Add(sheet.trays, sheet.under, pieces, sheet.over)
}

// taking is a move just made. Its name is its class, and names its words.
type taking struct {
	nim.Move

	name string
	// first is the lowest piece that it took.
	first int64
}

// takings returns the moves just made, from the latest, and the piles before them.
func (p Piles) takings() (moves []taking, before []int64) {
	before = slices.Clone(p.Sizes)
	for _, move := range []taking{{Move: p.Taken, name: "taken"}, {Move: p.Yours, name: "yours"}, {Move: p.Theirs, name: "theirs"}} {
		for pile := range before {
			if move.Take > 0 && touches(move.Move, pile) {
				moves = append(moves, taking{nim.Move{Pile: pile, Take: move.Take}, move.name, before[pile]})
				before[pile] += move.Take
			}
		}
	}
	return moves, before
}

func touches(move nim.Move, pile int) bool { return move.Pile == pile || move.Pile == nim.Both }

// arrange keeps as many ghosts as there is room for: all, the latest, or none.
func (p Piles) arrange() *pileSheet {
	_, latest := p.takings()
	for _, slots := range [][]int64{p.Opening, latest, p.Sizes} {
		if sheet := newPileSheet(p); slots != nil && fewPieces(slots) && sheet.spread(slots) {
			return sheet
		}
	}
	sheet := newPileSheet(p)
	if p.Layout.kind == inBinary {
		sheet.tiles()
	} else {
		sheet.boxes()
	}
	return sheet
}

// fewPieces keeps a redraw within a frame, and each piece large enough to see.
func fewPieces(slots []int64) bool {
	room := int64(100)
	for _, count := range slots {
		if room -= count; room < 0 {
			return false
		}
	}
	return true
}

// MovePick is the data-pick value that stands for a move.
func MovePick(m nim.Move) string {
	return strconv.Itoa(m.Pile+1) + ":" + strconv.FormatInt(m.Take, 10)
}

// PickedMove returns the move that a pick stands for: taking the piece picked
// and all after it. For any other pick it returns the zero Move.
func PickedMove(pick string) nim.Move {
	before, after, _ := strings.Cut(pick, ":")
	pile, pileErr := strconv.Atoi(before)
	take, takeErr := strconv.ParseInt(after, 10, 64)
	if pileErr != nil || takeErr != nil {
		return nim.Move{}
	}
	return nim.Move{Pile: pile - 1, Take: take}
}
