package exercise

import (
	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func pileValues(p nim.Position) []any {
	return []any{"piles", sayPiles(p), "most", p.Take.Most(), "size", p.Take.Most() + 1}
}

// sayPiles is "12" or "(3, 4, 5)", which stays whole within a list of positions.
func sayPiles(p nim.Position) text.Phrase {
	if len(p.Piles) == 1 {
		return text.Number(p.Piles[0])
	}
	return text.Join("", text.Literal("("), text.JoinNumbers(",\u00a0", p.Piles), text.Literal(")"))
}

// strategy names the words that prove how to win a game, or is empty if there are none.
func strategy(p nim.Position) string {
	switch count := len(p.Piles); {
	case count == 1 && p.LastLoses:
		return "last"
	case count == 1:
		return "bundles"
	case p.LastLoses || p.Take.Kind() == nim.OneToMost:
		return ""
	case count == 2:
		return "mirror"
	}
	return "binary"
}

// setPiles fills in what the exercises about piles have in common.
func setPiles(e *Exercise) {
	p := e.Position
	e.Setting = words.Say("piles.many", "piles", text.AndNumbers(p.Piles))
	if len(p.Piles) == 1 {
		e.Setting = words.Say("piles.one", "pieces", figure.Pieces(p.Piles[0], e.Counters))
	}
	e.Setting, e.Method, e.Lab = sentences(e.Setting, piles.SayRules(p)), piles.SayMethod(p), address.Game(p)
	e.Figure = func(Answer) *view.Node { return e.piles(p).Draw() }
	e.Worked = e.explained(p, nim.Move{})
}

func (e *Exercise) piles(p nim.Position) figure.Piles {
	return figure.Piles{Sizes: p.Piles, Counters: e.Counters}
}

// explained draws what a move leaves, laid out to show whether that is safe.
func (e *Exercise) explained(p nim.Position, move nim.Move) Picture {
	piles := e.piles(p.After(move))
	piles.Taken, piles.Layout = move, figure.LayoutFor(p)
	return piles.Draw
}

// shown tells a mistake with the lesson's pieces, laid out to explain it.
func (e *Exercise) shown(found piles.Mistake) *Mistake {
	return &Mistake{string(found.Slip), found.Says, func() *view.Node {
		return found.Draw(figure.LayoutFor(e.Position), e.Counters)
	}}
}

// reason gives the facts that decide whether a position is safe.
func reason(p nim.Position) text.Phrase {
	why := p.Reason()
	say := Puzzle{Position: p}.say
	if len(p.Piles) == 1 {
		d := why.Divisions[0]
		return say("reason."+strategy(p), "division",
			words.Say("reason.division", "n", d.N, "bundles", d.Quotient, "size", d.Divisor, "over", d.Remainder))
	}
	switch values := why.Values; {
	case why.Phase != nim.Pairing:
		return say("reason.ones")
	case why.Divisions != nil:
		return sentences(say("reason.remainders", "values", text.AndNumbers(values)), sayColumns(why))
	case p.LastLoses:
		return sentences(say("reason.early"), sayColumns(why))
	case len(values) > 2:
		return sayColumns(why)
	case why.Safe:
		return say("reason.level")
	default:
		return say("reason.gap", "gap", max(values[0]-values[1], values[1]-values[0]))
	}
}

func sayColumns(why nim.Reason) text.Phrase {
	var sums []text.Phrase
	for _, value := range why.Values {
		sums = append(sums, piles.SaySplit(value))
	}
	key := "reason.unpaired"
	if why.Safe {
		key = "reason.paired"
	}
	return words.Say(key, "sums", text.Join("; ", sums...), "sizes", text.AndNumbers(nim.Split(why.Sum)))
}
