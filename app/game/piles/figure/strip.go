package figure

import (
	"slices"

	"corro/app/text"
	"corro/solver/nim"
)

var stripWords = text.Open(files, "strip")

// Cell is what is known of one position, on a Strip or a Grid.
type Cell string

// Each has a shape of its own as well as a colour.
const (
	Unknown Cell = "unknown"
	Safe    Cell = "safe"
	Unsafe  Cell = "unsafe"
	Marked  Cell = "marked" // by the reader, and not yet checked
	Wrong   Cell = "wrong"  // marked, and not safe
	Missed  Cell = "missed" // safe, and not marked
)

// Verdict is the solver's word on a position: Safe or Unsafe.
func Verdict(p nim.Position) Cell {
	if p.Safe() {
		return Safe
	}
	return Unsafe
}

// Strip is a run of sizes of one pile, with the safe ones marked. Make one
// with NewStrip, StripAround or BothEndings; every other field is optional.
type Strip struct {
	// From and To are the first and last numbers shown, at most about 100 apart.
	From, To int64
	// Rows each show all the numbers, under rules of their own.
	Rows []StripRow
	// Columns is how many numbers fit a line. Left at 0, lines hide the period.
	// A phone can read up to 15.
	Columns int64

	// Here is the current number. It is framed when Turn says who faces it, or if Framed.
	Here   int64
	Turn   text.Phrase
	Framed bool
	// Hops are moves, drawn as arcs.
	Hops []Hop
	// Tall gives the arcs of a strip of one line the room to be told apart.
	Tall bool
	// Friends is for a game between two people, in which no move is "yours".
	Friends bool
	// Above and Below caption the opponent's arcs and the replies, in 40 letters at most.
	Above, Below text.Phrase

	// Values writes each number's Grundy value under it.
	Values bool
	// Period brackets the first repeat of the pattern that starts on the strip.
	Period bool
	// Pickable marks each cell with its number as data-pick, and points at Cursor.
	Pickable bool
	Cursor   int64
	// Shift, on BothEndings, slides each safe number one place on, along an arrow.
	Shift bool
}

// StripRow is one game on a Strip.
type StripRow struct {
	// Rules with a Race make the numbers those that are said, which go up.
	Rules nim.Rules
	Label text.Phrase
	// Cell, if set, replaces the solver's Verdict.
	Cell func(n int64) Cell
}

// Hop is a move from one number to another: the opponent's, above the
// strip, or your Reply, below it.
type Hop struct {
	From, To int64
	Reply    bool
}

// oneLine is the most two-digit numbers that stay on a single line unasked.
const oneLine = 13

// NewStrip shows the numbers from one to another under some rules.
func NewStrip(rules nim.Rules, from, to int64) Strip {
	return Strip{From: from, To: to, Rows: []StripRow{{Rules: rules}}}
}

// StripAround shows count numbers that end at n or, if n is small, start at 0.
func StripAround(rules nim.Rules, n, count int64) Strip {
	from := max(n-count+1, 0)
	return NewStrip(rules, from, from+count-1)
}

// BothEndings sets the game in which the last move wins over the one in which it loses.
func BothEndings(take nim.Take, from, to int64) Strip {
	return Strip{From: from, To: to, Rows: []StripRow{
		{Rules: nim.Rules{Take: take}, Label: stripWords.Say("last.wins")},
		{Rules: nim.Rules{Take: take, LastLoses: true}, Label: stripWords.Say("last.loses")},
	}}
}

// Facing frames n, as the number that you or your opponent must move from.
func (s Strip) Facing(n int64, yours bool) Strip {
	s.Here, s.Turn = n, sayTurn(s.Rows[len(s.Rows)-1].Rules.At(n), yours)
	return s
}

// sayTurn says whose turn it is, for a Strip or a Grid.
func sayTurn(p nim.Position, yours bool) text.Phrase {
	if p.Over() {
		return stripWords.Say("turn.over")
	}
	if yours {
		return stripWords.Say("turn.you")
	}
	return stripWords.Say("turn.opponent")
}

// Exchange draws every move that the opponent has from n, and a winning reply to
// each that has one. The last row's rules apply.
func (s Strip) Exchange(n int64) Strip {
	rules := s.Rows[len(s.Rows)-1].Rules
	s.Hops = nil
	for _, amount := range rules.Take.Amounts(n, nim.MaxAmount) {
		left := n - amount
		s.Hops = append(s.Hops, Hop{From: n, To: left})
		if wins := rules.At(n).After(nim.Move{Take: amount}).WinningMoves(); len(wins) > 0 {
			s.Hops = append(s.Hops, Hop{left, left - wins[0].Take, true})
		}
	}
	return s.Facing(n, false)
}

// Following draws the moves of a game of one pile, as seen by one player.
func (s Strip) Following(game nim.Game, you nim.Player) Strip {
	s.Hops = nil
	for _, turn := range game.Review() {
		s.Hops = append(s.Hops, Hop{turn.Before.Piles[0], turn.After.Piles[0], turn.Player == you})
	}
	return s.Facing(game.Position().Piles[0], game.Turn() == you)
}

func (s Strip) cell(row StripRow, n int64) Cell {
	if row.Cell != nil {
		return row.Cell(n)
	}
	if row.Rules.Race > 0 {
		n = row.Rules.Race - n
	}
	return Verdict(row.Rules.At(n))
}

// PerLine returns how many numbers each line holds. Lines of ten would stack
// the safe numbers of some games in columns, so those get lines of nine.
func (s Strip) PerLine() int64 {
	switch count := s.To - s.From + 1; {
	case s.Columns > 0:
		return s.Columns
	case count <= oneLine && s.To < 100 || count < 10:
		return max(count, 8)
	case slices.Contains([]int64{2, 5, 10}, s.pattern().Period):
		return 9
	}
	return 10
}

// pattern is that of the values if they are shown, and otherwise of the safe numbers.
func (s Strip) pattern() nim.Pattern {
	if s.Values {
		return s.Rows[0].Rules.Take.Pattern()
	}
	return s.Rows[0].Rules.SafePattern()
}

// repeat returns the ends of the period to bracket. The last may lie beyond To.
func (s Strip) repeat() (first, last int64, ok bool) {
	if !s.Period {
		return 0, 0, false
	}
	pattern := s.pattern()
	if pattern.Period == 0 {
		return 0, 0, false
	}
	first = pattern.Preperiod
	if first < s.From {
		first += (s.From - first + pattern.Period - 1) / pattern.Period * pattern.Period
	}
	return first, first + pattern.Period - 1, first <= s.To
}
