package figure

import (
	"cmp"
	"strconv"
	"strings"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/nim"
)

// Pair is the sizes of two piles: a cell of a Grid.
type Pair [2]int64

// PairOf returns the piles of a position that has two.
func PairOf(p nim.Position) Pair { return Pair(p.Piles) }

// Say writes the pair as "(3, 5)".
func (p Pair) Say() text.Phrase { return stripWords.Say("pair", "a", p[0], "b", p[1]) }

// Pick is the data-pick value of the pair's cell.
func (p Pair) Pick() string { return strconv.FormatInt(p[0], 10) + "," + strconv.FormatInt(p[1], 10) }

// PickedPair returns the cell that a pick stands for.
func PickedPair(pick string) (pair Pair, ok bool) {
	before, after, _ := strings.Cut(pick, ",")
	a, errA := strconv.ParseInt(before, 10, 64)
	b, errB := strconv.ParseInt(after, 10, 64)
	return Pair{a, b}, errA == nil && errB == nil
}

// Leap is a move on a Grid: the opponent's, which is dashed, or your Reply.
type Leap struct {
	From, To Pair
	Reply    bool
}

// Grid shows every position of two piles: the first pile runs across and the
// second up, so a move slides left or down. Only Size is needed. In Wythoff's
// game it slides diagonally too, and a queen stands Here.
type Grid struct {
	Rules nim.Rules
	// Size is the largest pile shown. A phone can read up to 9.
	Size int64
	// Cell, if set, replaces the solver's Verdict.
	Cell func(Pair) Cell
	// Here, if set, is framed, and Turn may say who faces it.
	Here *Pair
	Turn text.Phrase
	// Moves shades the cells one move away from Here.
	Moves bool
	Path  []Leap
	// Pickable marks each cell with Pair.Pick as data-pick.
	Pickable bool
	// Offer marks each cell one move from Here with that move's MovePick.
	Offer bool
	// Crossed holds the cells whose rows, whose columns and whose diagonals are crossed out.
	Crossed [3][]Pair
	// Column, unless 0, is framed.
	Column int64
}

const (
	gridSide = 420.0
	gridAxis = 30.0 // for an axis's name, and again for its numbers
	// fullyLabelled is the largest grid with room to write every cell's pair. A larger
	// one writes only those that matter, and beyond labelled, none.
	fullyLabelled, labelled = 5, 9
)

// Facing frames a cell, as the one that your opponent must move from.
func (g Grid) Facing(here Pair) Grid {
	g.Here, g.Turn = &here, sayTurn(g.Rules.At(here[:]...), false)
	return g
}

// moveTo returns the move that leads from Here to a cell, if one does and moves are shown.
func (g Grid) moveTo(to Pair) (move nim.Move, legal bool) {
	if g.Here == nil || !g.Moves && !g.Offer {
		return move, false
	}
	switch left, down := g.Here[0]-to[0], g.Here[1]-to[1]; {
	case down == 0:
		move = nim.Move{Take: left}
	case left == 0:
		move = nim.Move{Pile: 1, Take: down}
	case left == down:
		move = nim.Move{Pile: nim.Both, Take: left}
	}
	return move, move.Take > 0 && g.Rules.At(g.Here[:]...).Legal(move)
}

func (g Grid) cell(pair Pair) Cell {
	if g.Cell != nil {
		return g.Cell(pair)
	}
	return Verdict(g.Rules.At(pair[:]...))
}

func (g Grid) side() float64 { return gridSide / float64(g.Size+1) }

// foot is the lower edge of the squares. The line above them says whose turn it is, which a queen may do without.
func (g Grid) foot() float64 {
	if HasQueen(g.Rules) && g.Turn == nil && !g.Pickable {
		return gridSide + 4
	}
	return captionLine + gridSide + 4
}

func (g Grid) isGoal(pair Pair) bool {
	return pair == Pair{} && HasQueen(g.Rules) && !g.Rules.LastLoses
}

func (g Grid) centre(pair Pair) (x, y float64) {
	return 2*gridAxis + (float64(pair[0])+0.5)*g.side(), g.foot() - (float64(pair[1])+0.5)*g.side()
}

// cells draws the squares, and says which they are. Those that are only a
// background share one path of each kind, since a large grid has hundreds.
func (g Grid) cells() (drawn *view.Node, said, reachedSaid text.Phrase) {
	const gap, radius = 3, 5
	side := g.side()
	inner := view.Coord(side - gap - 2*radius)
	outline := "h" + inner + "q5 0 5 5v" + inner + "q0 5-5 5h-" + inner + "q-5 0-5-5v-" + inner + "q0-5 5-5"
	var unknown, unsafe, crossings svg.Path
	// Apart, a square that comes to be reached does not displace the marked ones.
	marked, inReach := view.El("g"), view.El("g")
	kinds := map[Cell][]text.Phrase{}
	var reached []text.Phrase
	for i := range (g.Size + 1) * (g.Size + 1) {
		pair := Pair{i / (g.Size + 1), i % (g.Size + 1)}
		x, y := g.centre(pair)
		cell := g.cell(pair)
		kinds[cell] = append(kinds[cell], pair.Say())
		if cell != Safe {
			g.cross(&crossings, pair)
		}
		move, reaches := g.moveTo(pair)
		label, group := g.label(pair, cell), marked
		if (cell == Unknown || cell == Unsafe) && label == nil && !g.Pickable {
			if group = inReach; !reaches {
				plain := &unknown
				if cell == Unsafe {
					plain = &unsafe
				}
				*plain = append(*plain.To('M', x-(side-gap)/2+radius, y-(side-gap)/2), outline...)
				continue
			}
		}
		square := drawCell(cell, x, y, side+cellGap-gap, side+cellGap-gap, label).Class("goal", g.isGoal(pair))
		if g.Moves && reaches {
			square.Class("reached", true)
			reached = append(reached, pair.Say())
		}
		if g.Pickable {
			square.Set("data-pick", pair.Pick())
		} else if g.Offer && reaches {
			square.Set("data-pick", MovePick(move))
		}
		group.Add(square)
	}
	return view.El("g", unknown.Draw("path.squares"), unsafe.Draw("path.squares.unsafe"), inReach, marked, crossings.Draw("path.crossed")).
		Num("font-size", min(side*0.46, 28)), sayCells(kinds), sayList("say.reached", reached)
}

// Draw draws the grid.
func (g Grid) Draw() *view.Node {
	side := g.side()
	cells, cellsSaid, reachedSaid := g.cells()
	var frame, column *view.Node
	var queenSaid text.Phrase
	if g.Here != nil {
		x, y := g.centre(*g.Here)
		frame = svg.Box("rect.here", x-side/2, y-side/2, side, side, 10)
		if HasQueen(g.Rules) {
			frame, queenSaid = drawQueen(x, y, side), stripWords.Say("say.queen", "at", g.Here.Say())
		}
	}
	if g.Column > 0 {
		x, y := g.centre(Pair{g.Column, g.Size})
		column = svg.Box("rect.here", x-side/2, y-side/2, side, gridSide, 10)
	}
	var turn, turnSentence text.Phrase
	if g.Turn != nil {
		turn = stripWords.Say("here", "at", g.Here.Say(), "turn", g.Turn)
		turnSentence = text.Join("", turn, text.Literal("."))
	}
	path, pathSaid := g.path()
	middle, foot := 2*gridAxis+gridSide/2, g.foot()
	description := text.Join(" ", stripWords.Say("say.grid", "size", g.Size), queenSaid, cellsSaid, g.sayCrossed(), pathSaid, turnSentence, reachedSaid)
	numbers := view.El("g").Num("font-size", min(side*0.8, 26))
	for n := range g.Size + 1 {
		x, y := g.centre(Pair{n, n})
		across := svg.Label("text", x, foot+gridAxis/2, text.Number(n))
		if n >= 10 { // at their full width, neighbours would touch
			across.Num("textLength", side*0.72).Set("lengthAdjust", "spacingAndGlyphs")
		}
		numbers.Add(across, svg.Label("text", 1.5*gridAxis, y, text.Number(n)))
	}
	return svg.Picture("svg.strip.grid", gridSide+2*gridAxis+4, foot+2*gridAxis, description).Add(numbers,
		view.El("g.captions", svg.Label("text.turn", middle, captionLine/2, turn),
			svg.Label("text.axis", middle, foot+1.5*gridAxis, stripWords.Say("axis", "n", 1)),
			svg.Label("text.axis", gridSide/2-foot, gridAxis/2-2, stripWords.Say("axis", "n", 2)).Set("transform", svg.Rotate(-90))),
		cells, column, path, frame)
}

func (g Grid) label(pair Pair, cell Cell) text.Phrase {
	switch here, queen := g.Here != nil && pair == *g.Here, HasQueen(g.Rules); {
	case here && queen:
	case g.isGoal(pair):
		return text.Literal("★")
	case g.Size <= fullyLabelled && !queen, g.Size <= labelled && (here || cell != Unknown && cell != Unsafe):
		return text.JoinNumbers(", ", pair[:])
	}
	return nil
}

// path draws each leap along the edge of its cells, clear of their labels. A queen's goes through their middles.
func (g Grid) path() (*view.Node, text.Phrase) {
	var opponent, reply svg.Path
	var opponentSaid, replySaid []text.Phrase
	for _, leap := range g.Path {
		path, said := &opponent, &opponentSaid
		if leap.Reply {
			path, said = &reply, &replySaid
		}
		*said = append(*said, stripWords.Say("say.hop", "from", leap.From.Say(), "to", leap.To.Say()))
		x0, y0 := g.centre(leap.From)
		x1, y1 := g.centre(leap.To)
		if side := g.side(); HasQueen(g.Rules) {
			dx, dy := side*float64(cmp.Compare(x1, x0)), side*float64(cmp.Compare(y1, y0))
			short := 0.36 // of a queen who has arrived; one who has yet to leave would hide so short an arrow
			if g.Here != nil && leap.From == *g.Here && max(leap.From[0]-leap.To[0], leap.From[1]-leap.To[1]) == 1 {
				short = 0
			}
			x1, y1 = x1-dx*short, y1-dy*short
		} else if y0 == y1 {
			x0, x1, y0, y1 = x0-side*0.1, x1+side*0.48, y0-side*0.3, y1-side*0.3
		} else {
			x0, x1, y0, y1 = x0+side*0.36, x1+side*0.36, y0+side*0.1, y1-side*0.48
		}
		path.To('M', x0, y0).To('L', x1, y1).Arrowhead(x1, y1, x1-x0, y1-y0, 11)
	}
	drawn := view.El("g.hops", opponent.Draw("path.under"), reply.Draw("path.under"), opponent.Draw("path.out"), reply.Draw("path.in"))
	if len(g.Path) == 0 {
		return drawn, nil
	} else if HasQueen(g.Rules) { // either player may be a friend
		return drawn, sayList("say.moves", append(opponentSaid, replySaid...))
	}
	return drawn, text.Join(" ", sayList("say.opponent", opponentSaid), sayList("say.replies", replySaid))
}
