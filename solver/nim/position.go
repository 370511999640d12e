package nim

import "slices"

// Rules are what stays fixed during a game. The zero Rules are plain Nim.
type Rules struct {
	Take      Take
	LastLoses bool // whoever makes the last move loses, rather than wins
}

// Limited returns the rules in which a move takes 1 to most, and the last one
// wins. Like [Must], it is for games written in the program.
func Limited(most int64) Rules { return Rules{Take: Must(UpTo(most))} }

// At returns the position with the given piles.
func (r Rules) At(piles ...int64) Position {
	return Position{Rules: r, Piles: slices.Clone(piles)}
}

// Move takes an amount from one pile.
type Move struct {
	Pile int
	Take int64
}

// Position is what the player to move faces. Its methods assume that it passes
// Check.
type Position struct {
	Rules
	Piles []int64
}

// Check returns a *LimitError or a *PeriodError if p cannot be solved.
func (p Position) Check() error {
	if err := checkLimit(PileCount, int64(len(p.Piles)), 1, MaxPiles); err != nil {
		return err
	}
	for i, pile := range p.Piles {
		if pile < 0 || pile > MaxPile {
			return &LimitError{Of: PileSize, Pile: i, Got: pile, Max: MaxPile}
		}
		if pile > p.Take.LargestPile() {
			return &PeriodError{Pile: i, Got: pile}
		}
	}
	return nil
}

// Equal reports whether p and q have the same rules and the same piles.
func (p Position) Equal(q Position) bool {
	return p.Rules == q.Rules && slices.Equal(p.Piles, q.Piles)
}

// Over reports whether no allowed amount fits any pile. Pieces may be left.
func (p Position) Over() bool {
	return slices.Max(p.Piles) < p.Take.Least()
}

// Legal reports whether m can be played from p.
func (p Position) Legal(m Move) bool { return p.fault(m) == "" }

func (p Position) fault(m Move) Fault {
	switch {
	case p.Over():
		return GameOver
	case m.Pile < 0 || m.Pile >= len(p.Piles):
		return NoSuchPile
	case !p.Take.Allows(m.Take):
		return NotAllowed
	case m.Take > p.Piles[m.Pile]:
		return TooMany
	}
	return ""
}

// After returns the position that the legal move m leaves.
func (p Position) After(m Move) Position {
	next := p.At(p.Piles...)
	next.Piles[m.Pile] -= m.Take
	return next
}

// Safe reports whether whoever must move from p loses against best play.
//
// That is when the values xor to 0 (Bouton, Sprague, Grundy), except that if
// the last move loses and no value is above 1 they must xor to 1 (Ferguson).
func (p Position) Safe() bool {
	sum, large := p.tally()
	return sum == p.safeSum(large)
}

func (r Rules) safeAlone(pile int64) bool { return Position{r, []int64{pile}}.Safe() }

// WinningMoves returns every move that leaves a safe position, by pile and
// then by amount. There is none when p is safe or the game is over.
func (p Position) WinningMoves() []Move {
	var moves []Move
	sum, large := p.tally()
	for i, pile := range p.Piles {
		// The other piles fix the one value that this pile must be given.
		value, largeOthers := p.Take.Value(pile), large
		if value > 1 {
			largeOthers--
		}
		for _, amount := range p.Take.amountsTo(pile, sum^value^p.safeSum(largeOthers)) {
			moves = append(moves, Move{i, amount})
		}
	}
	return moves
}

// tally returns the xor of the piles' values and how many are above 1.
func (p Position) tally() (sum int64, large int) {
	for _, pile := range p.Piles {
		value := p.Take.Value(pile)
		sum ^= value
		if value > 1 {
			large++
		}
	}
	return sum, large
}

// safeSum returns what the values of a safe position xor to, given how many of
// them are above 1.
func (r Rules) safeSum(large int) int64 {
	if r.LastLoses && large == 0 {
		return 1
	}
	return 0
}
