package nimlesson

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
)

// sayPosition is "3, 4, 5".
func sayPosition(p nim.Position) text.Phrase { return text.JoinNumbers(", ", p.Piles) }

// oddColumns returns the sizes of the columns that do not pair off, from the largest.
func oddColumns(p nim.Position) []int64 { return nim.Split(p.Reason().Sum) }

// terms are a position's numbers, named as the entries name them. Those of its
// winning move are there when it has one. The values given come first, and so prevail.
func terms(p nim.Position, more ...any) []any {
	reason, odd := p.Reason(), oddColumns(p)
	var moves int64
	for _, pile := range p.Piles {
		moves += p.Take.Choices(pile)
	}
	more = append(more, "piles", piles.SayPiles(p), "position", sayPosition(p),
		"values", text.AndNumbers(reason.Values), "moves", moves,
		"odd", words.Say("odd", "n", len(odd), "sizes", text.AndNumbers(odd)), "most", p.Take.Most(), "size", p.Take.Most()+1)
	if len(odd) > 0 {
		more = append(more, "top", odd[0])
	}
	if win := reason.Move; win.Take > 0 {
		from, after := p.Piles[win.Pile], p.After(win)
		to := after.Piles[win.Pile]
		more = append(more, "take", win.Take, "pile", win.Pile+1, "from", from, "fromSplit", piles.SaySplit(from),
			"to", to, "toSplit", piles.SaySplit(to),
			"left", piles.SayPiles(after), "leftValues", text.AndNumbers(after.Reason().Values))
	}
	return more
}

// show is a beat that draws a position, and may say its terms.
func show(v *lesson.Visit, name string, p nim.Position, layout figure.Layout) lesson.Beat {
	return v.Tell(name, pilestep.Laid(p, layout), terms(p)...)
}

// punished draws the opponent's winning move.
func punished(p nim.Position, layout figure.Layout) figure.Piles {
	return pilestep.AfterTheirs(p, p.Reason().Move, layout)
}
