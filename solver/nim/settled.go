package nim

import "slices"

// Settled searches piles up to largestSearched, and tries mostSearched moves. Nearly every game shows a slip within a few.
const largestSearched, mostSearched = 100, 500

// Settled reports whether it is sure that nobody can slip, so that all lines
// of play from p have one winner. In a large game that may be so and go unseen.
func (p Position) Settled() bool {
	if p.Take.byParity() {
		return true
	} else if slices.Max(p.Piles) > largestSearched {
		return false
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
		// Every move from here is tried before any is followed, since a slip is usually near.
		var nexts []Position
		safe := p.Safe()
		for _, pile := range p.Sources() {
			for _, amount := range p.Amounts(pile, largestSearched) {
				next := p.After(Move{pile, amount})
				if budget--; budget < 0 || next.Safe() == safe {
					return false
				}
				nexts = append(nexts, next)
			}
		}
		return !slices.ContainsFunc(nexts, func(next Position) bool { return !settled(next) })
	}
	return settled(p)
}

// byParity reports whether every move is odd and the table ends empty, which fixes who moves last.
func (t Take) byParity() bool {
	if t.kind == FromSet {
		return t.Allows(1) && !slices.ContainsFunc(t.Amounts(MaxTabled, MaxListed), func(amount int64) bool { return amount%2 == 0 })
	}
	return t.Name() == Odds || t.Most() == 1
}
