package nimlesson

import (
	"corro/app/game/piles"
	"corro/app/text"
	"corro/solver/nim"
)

// sayPosition is "3, 4, 5".
func sayPosition(p nim.Position) text.Phrase { return text.JoinNumbers(", ", p.Piles) }

// oddColumns returns the sizes of the columns that do not pair off, from the largest.
func oddColumns(p nim.Position) []int64 { return nim.Split(p.Reason().Sum) }

// terms are a position's numbers, named as the entries name them. Those of its
// winning move are there when it has one.
func terms(p nim.Position, more ...any) []any {
	odd := oddColumns(p)
	var moves int64
	for _, pile := range p.Piles {
		moves += p.Take.Choices(pile)
	}
	more = append(more, "piles", text.AndNumbers(p.Piles), "position", sayPosition(p),
		"values", text.AndNumbers(p.Reason().Values), "moves", moves,
		"odd", words.Say("odd", "n", len(odd), "sizes", text.AndNumbers(odd)), "most", p.Take.Most(), "size", p.Take.Most()+1)
	if wins := p.WinningMoves(); len(wins) > 0 {
		from, after := p.Piles[wins[0].Pile], p.After(wins[0])
		to := after.Piles[wins[0].Pile]
		more = append(more, "take", wins[0].Take, "pile", wins[0].Pile+1, "from", from, "fromSplit", piles.SaySplit(from),
			"to", to, "toSplit", piles.SaySplit(to),
			"left", text.AndNumbers(after.Piles), "leftValues", text.AndNumbers(after.Reason().Values))
	}
	return more
}

// say fills an entry with a position's terms, and with any other values.
func say(key string, p nim.Position, more ...any) text.Phrase {
	return words.Say(key, terms(p, more...)...)
}
