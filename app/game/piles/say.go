package piles

import (
	"slices"

	"corro/app/text"
	"corro/solver/nim"
)

// SayAmounts words what a move may take: "1 to 6", "1, 3 or 4", "any amount", "a prime…".
func SayAmounts(take nim.Take) text.Phrase {
	switch {
	case take.Name() != "":
		return words.Say("amounts."+string(take.Name()), "first", text.JoinNumbers(", ", take.Amounts(nim.MaxAmount, fewNumbers)))
	case take.Kind() == nim.AnyAmount:
		return words.Say("amounts.any")
	case take.Kind() == nim.OneToMost && take.Most() > 2:
		return words.Say("amounts.range", "least", 1, "most", take.Most())
	}
	var items []text.Phrase
	for _, run := range take.Runs() {
		item := text.Number(run[0])
		if run[1] > run[0] {
			item = words.Say("amounts.range", "least", run[0], "most", run[1])
		}
		items = append(items, item)
	}
	return text.Or(items...)
}

// Raced returns the key of an entry's twin when the game is a race, in which
// players add and say numbers, and do not take and leave them.
func Raced(rules nim.Rules, key string) string {
	if rules.Race > 0 {
		return key + ".race"
	}
	return key
}

// SayRules words a position's rules: the move, and the ending.
func SayRules(p nim.Position) text.Phrase {
	ending := "rules.wins"
	if p.LastLoses {
		ending = "rules.loses"
	}
	if !p.Take.Allows(1) || p.Take.Kind() == nim.ByPile { // the game may end with pieces left
		ending += ".move"
	} else {
		ending = Raced(p.Rules, ending)
	}
	return text.Join(" ", sayMoveRule(p), words.Say(ending, "goal", p.Race))
}

// sayMoveRule words what a move from p may be.
func sayMoveRule(p nim.Position) text.Phrase {
	key := Raced(p.Rules, "rules.take")
	if len(p.Piles) > 1 && p.Take.Kind() != nim.OneOrBoth {
		key += ".piles"
	}
	rule := words.Say(key, "amounts", SayAmounts(p.Take))
	if p.Take.Kind() == nim.ByLastMove && p.Last == 0 {
		return text.Join(" ", rule, words.Say(Raced(p.Rules, "rules.first")))
	}
	return rule
}

// SayMove words a move from p as an order, with no full stop: "Take 2 from pile 1", "Add 3".
func SayMove(p nim.Position, move nim.Move) text.Phrase {
	return words.Say(Raced(p.Rules, "move"), "what", sayTaken(p, move))
}

// sayTaken is "2", or "2 from pile 1" when there are several piles.
func sayTaken(p nim.Position, move nim.Move) text.Phrase {
	switch {
	case len(p.Piles) == 1:
		return text.Number(move.Take)
	case move.Pile == nim.Both:
		return words.Say("from.both", "n", move.Take)
	}
	return words.Say("from", "n", move.Take, "pile", move.Pile+1)
}

// Spoken returns what the players call these sizes of a lone pile, in ascending
// order: in a race, the numbers said.
func Spoken(rules nim.Rules, sizes ...int64) []int64 {
	sizes = slices.Clone(sizes)
	for i, size := range sizes {
		if rules.Race > 0 {
			sizes[i] = rules.Race - size
		}
	}
	slices.Sort(sizes)
	return sizes
}

// SayFirstSafe lists the first few safe piles above 0, of which the rules must
// have that many: "1, 3, 7, 15…".
func SayFirstSafe(rules nim.Rules, count int) text.Phrase {
	var sizes []int64
	for n := int64(1); len(sizes) < count; n++ {
		if rules.At(n).Safe() {
			sizes = append(sizes, n)
		}
	}
	return text.Join("", text.JoinNumbers(", ", sizes), text.Literal("…"))
}

// SaySplit is "8 + 4 + 1" for 13, on one line.
func SaySplit(pile int64) text.Phrase {
	if pile == 0 {
		return text.Number(pile)
	}
	return text.JoinNumbers("\u00a0+\u00a0", nim.Split(pile))
}

// SayPiles is "3, 4 and 5", or the number that a race has reached.
func SayPiles(p nim.Position) text.Phrase {
	if p.Race > 0 {
		return text.Number(p.Said())
	}
	return text.AndNumbers(p.Piles)
}

// A short reply has room for a list of fewNumbers, up to longNumber.
const fewNumbers, longNumber = 4, 999_999

// sayPosition is SayPiles, or "these piles" when they would crowd a reply and
// the figure must show them.
func sayPosition(p nim.Position) text.Phrase {
	if len(p.Piles) > fewNumbers || len(p.Piles) > 1 && slices.Max(p.Piles) > longNumber {
		return words.Say("these")
	}
	return SayPiles(p)
}
