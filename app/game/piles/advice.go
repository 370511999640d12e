package piles

import (
	"slices"
	"strings"

	"corro/app/text"
	"corro/solver/nim"
)

var adviceWords = text.Open(files, "advice")

// answerHint is the number, from 1, of the hint that gives the answer.
const answerHint = 3

// Hints returns a nudge, a method and the answer for whoever must move from p.
// A finished game has none.
func Hints(p nim.Position) []text.Phrase {
	reason := p.Reason()
	if reason.Strategy == nim.Finished {
		return nil
	}
	verdict, answer := adviceWords.Say(Raced(p.Rules, "nudge.safe")), adviceWords.Say(Raced(p.Rules, "answer.wait"))
	if !reason.Safe {
		verdict, answer = adviceWords.Say(Raced(p.Rules, "nudge.unsafe")), sayWin(p, reason.Move)
	} else if p.Settled() {
		answer = adviceWords.Say("answer.decided")
	}
	return []text.Phrase{nudge(p, reason, verdict), SayMethod(p), answer}
}

// StartHints are [Hints] for a reader who is choosing who starts from p.
func StartHints(p nim.Position) []text.Phrase {
	reason := p.Reason()
	if reason.Strategy == nim.Finished {
		return nil
	}
	answer := adviceWords.Say("answer.second")
	if !reason.Safe {
		answer = adviceWords.Say("answer.first", "move", sayWin(p, reason.Move))
	}
	return []text.Phrase{nudge(p, reason, adviceWords.Say("nudge.start")), SayMethod(p), answer}
}

// nudge says what the method will take for granted, if it takes anything.
func nudge(p nim.Position, reason nim.Reason, otherwise text.Phrase) text.Phrase {
	switch {
	case reason.Alone && len(p.Piles) > 1:
		return adviceWords.Say("nudge.alone", "pile", reason.Pile+1)
	case !reason.Alone && reason.Measure == nim.ByValue:
		return adviceWords.Say("nudge.values")
	}
	return otherwise
}

func sayWin(p nim.Position, move nim.Move) text.Phrase {
	if len(p.Piles) == 1 {
		return adviceWords.Say(Raced(p.Rules, "answer.move"), "move", SayMove(p, move), "left", SayPiles(p.After(move)))
	}
	if move.Pile == nim.Both {
		return adviceWords.Say("answer.move", "move", SayMove(p, move), "left", SayPiles(p.After(move)))
	}
	return adviceWords.Say("answer.move.piles", "move", SayMove(p, move), "left", p.After(move).Piles[move.Pile])
}

// SayMethod says what is safe to leave from p, by the solver's strategy. It
// gives neither the move nor whether there is one.
func SayMethod(p nim.Position) text.Phrase {
	reason := p.Reason()
	key := "method." + string(reason.Strategy)
	switch {
	case reason.Strategy == nim.Finished:
		return nil
	case reason.Strategy == nim.Pairs:
		return sayPairs(p)
	case reason.Alone:
		return sayLoneMethod(p, reason)
	}
	// When the last move loses, pairing off holds only until Ones takes over.
	safe := adviceWords.Say("safe.always")
	if p.LastLoses {
		safe = adviceWords.Say("safe.for-now")
	}
	var values text.Phrase
	if len(p.Piles) <= fewNumbers {
		values = adviceWords.Say("values", "values", text.AndNumbers(reason.Values))
	}
	return adviceWords.Say(key+"."+string(reason.Measure), "safe", safe, "size", p.Take.Pattern().Period, "values", text.Spaced(values))
}

// sayLoneMethod is SayMethod when one pile can be played.
func sayLoneMethod(p nim.Position, reason nim.Reason) text.Phrase {
	strategy, values := reason.Strategy, []any{"size", reason.Bundled.Divisor, "top", Top(p.Rules)}
	switch {
	case p.LastLoses && p.Piles[reason.Pile] == 1:
		return adviceWords.Say("method.last")
	case slices.Contains([]nim.Strategy{nim.Table, nim.NoKnownRule, nim.NoMove, nim.OneMove}, strategy):
		safe := Spoken(p.Rules, p.SafeNear(p.Piles[reason.Pile], fewNumbers)...)
		if len(safe) == 0 || strategy == nim.OneMove && reason.Safe {
			return adviceWords.Say("method.last")
		}
		values = []any{"safe", text.AndNumbers(safe), "n", len(safe)}
		if strategy == nim.NoMove || strategy == nim.OneMove {
			return adviceWords.Say("method."+string(strategy), values...)
		}
		strategy = nim.Table
	case strategy == nim.Halving || strategy == nim.HalvingToTwo:
		strategy, values = nim.Halving, []any{"safe", SayFirstSafe(p.Rules, fewNumbers)}
	case p.Take.Kind() == nim.ByLastMove && len(reason.Terms) == 0:
		return adviceWords.Say("method.last")
	case p.Race > 0 && reason.Bundled.Divisor > 0:
		strategy = nim.Bundles
	case p.Race > 0: // its Top does the work of the piece set aside
		strategy = nim.Strategy(strings.TrimSuffix(string(strategy), "-and-one"))
	}
	return adviceWords.Say(Raced(p.Rules, "method."+string(strategy)), values...)
}

// Top is the number to aim for in a race that can always add 1: the goal or, if
// the last move loses, the one before.
func Top(rules nim.Rules) int64 {
	if rules.LastLoses {
		return rules.Race - 1
	}
	return rules.Race
}

// sayPairs names the safe pairs that share a pile, or the difference, with p.
func sayPairs(p nim.Position) text.Phrase {
	var pairs []text.Phrase
	for _, line := range p.Lines() {
		pairs = append(pairs, adviceWords.Say("pair", "a", line.Safe[0], "b", line.Safe[1]))
	}
	if p.Safe() {
		return adviceWords.Say("method.pairs.own", "pair", pairs[0])
	}
	return adviceWords.Say("method.pairs", "pairs", text.And(pairs...))
}
