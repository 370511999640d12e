package exercise

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/text"
	"corro/solver/nim"
)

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

// sayLine words a line of the puzzle's proofs, in its strategy's words if it has any.
func (p Puzzle) sayLine(key string) text.Phrase {
	name := strategy(p.Position)
	if words.Has(name + "." + key) {
		return p.say(name + "." + key)
	}
	return p.say("piles."+key, "goal", p.say(name+".goal"), "keep", p.say(name+".keep"))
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
		return game.Sentences(say("reason.remainders", "values", text.AndNumbers(values)), sayColumns(why))
	case p.LastLoses:
		return game.Sentences(say("reason.early"), sayColumns(why))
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
