package nim

import "slices"

// mostSearched bounds the moves that Settled tries. Nearly every game shows a slip within a few.
const mostSearched = 500

// Settled reports whether it is sure that nobody can slip, so that all lines
// of play from p have one winner. In a large game that may be so and go unseen.
func (p Position) Settled() bool {
	// Every move is odd, and the table ends empty.
	if p.Take.Name() == Odds || p.Take.Most() == 1 {
		return true
	}
	budget, seen := mostSearched, map[[MaxPiles + 1]int64]bool{}
	var settled func(Position) bool
	settled = func(p Position) bool {
		key := [MaxPiles + 1]int64{p.Last}
		copy(key[1:], slices.Sorted(slices.Values(p.Piles)))
		if seen[key] {
			return true
		}
		seen[key] = true
		safe := p.Safe()
		for _, pile := range p.Sources() {
			for _, amount := range p.Amounts(pile, budget+1) {
				budget--
				if next := p.After(Move{pile, amount}); budget < 0 || next.Safe() == safe || !settled(next) {
					return false
				}
			}
		}
		return true
	}
	return settled(p)
}
