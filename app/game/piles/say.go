package piles

import (
	"corro/app/text"
	"corro/solver/nim"
)

// SayAmounts words what a move may take: "1 to 6", "1, 3 or 4", "any amount".
func SayAmounts(take nim.Take) text.Phrase {
	switch {
	case take.Kind() == nim.AnyAmount:
		return words.Say("amounts.any")
	case take.Kind() == nim.OneToMost && take.Most() > 2:
		return words.Say("amounts.range", "most", take.Most())
	}
	return text.Or(text.Numbers(take.Amounts(nim.MaxAmount, nim.MaxAmount))...)
}

// SayRules words a position's rules, in two short sentences.
func SayRules(p nim.Position) text.Phrase {
	take, ending := "rules.take", "rules.wins"
	if len(p.Piles) > 1 {
		take += ".piles"
	}
	if p.LastLoses {
		ending = "rules.loses"
	}
	if !p.Take.Allows(1) { // the game may end with pieces left
		ending += ".move"
	}
	return text.Join(" ", words.Say(take, "amounts", SayAmounts(p.Take)), words.Say(ending))
}

// SayMove words a move from p as an order, with no full stop: "Take 2 from pile 1".
func SayMove(p nim.Position, move nim.Move) text.Phrase {
	return words.Say("move", "what", SayTaken(p, move))
}

// SayTaken is "2", or "2 from pile 1" when there are several piles.
func SayTaken(p nim.Position, move nim.Move) text.Phrase {
	if len(p.Piles) == 1 {
		return text.Number(move.Take)
	}
	return words.Say("from", "n", move.Take, "pile", move.Pile+1)
}

// SaySplit is "8 + 4 + 1" for 13, on one line.
func SaySplit(pile int64) text.Phrase {
	if pile == 0 {
		return text.Number(pile)
	}
	return text.JoinNumbers("\u00a0+\u00a0", nim.Split(pile))
}

// SayPiles is "3, 4 and 5".
func SayPiles(p nim.Position) text.Phrase { return text.AndNumbers(p.Piles) }

// SayMethod says what to look at in a position, without giving the move.
func SayMethod(p nim.Position) text.Phrase {
	kind, single, phase := p.Take.Kind(), len(p.Piles) == 1, p.Reason().Phase
	key := "binary"
	switch {
	case single && kind == nim.FromSet:
		key = "backwards"
	case single && kind == nim.AnyAmount:
		key = "all"
	case single && p.LastLoses:
		key = "bundles.last"
	case single:
		key = "bundles"
	case phase != nim.Pairing:
		key = "ones"
	case len(p.Piles) == 2:
		key = "mirror"
	}
	var values text.Phrase
	switch {
	case !single && kind == nim.OneToMost:
		values = words.Say("method.remainders", "size", p.Take.Most()+1)
	case !single && kind == nim.FromSet:
		values = words.Say("method.values", "values", text.AndNumbers(p.Reason().Values))
	}
	return text.Join(" ", values, words.Say("method."+key, "size", p.Take.Most()+1))
}

// SayCourse lists what is on the table from move to move, in a game of one pile.
func SayCourse(game nim.Game) text.Phrase {
	sizes := []int64{game.Opening().Piles[0]}
	for _, turn := range game.Review() {
		sizes = append(sizes, turn.After.Piles[0])
	}
	return text.JoinNumbers(" → ", sizes)
}
