package pilestep

import "corro/solver/nim"

// Division splits a lone pile into bundles and what is left over.
func Division(p nim.Position) nim.Division { return p.Reason().Divisions[0] }

// Terms are the numbers of a lone pile, to fill an entry, after any other
// values: n is q bundles of size, plus r, and a move takes up to most. If a move
// wins, it takes take and leaves left.
func Terms(p nim.Position, values ...any) []any {
	d := Division(p)
	values = append(values, "n", d.N, "q", d.Quotient, "size", d.Divisor, "r", d.Remainder, "most", p.Take.Most())
	for _, win := range p.WinningMoves() {
		values = append(values, "take", win.Take, "left", d.N-win.Take)
	}
	return values
}
