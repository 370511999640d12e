package piles

import (
	"corro/app/text"
	"corro/solver/nim"
)

var adviceWords = text.Open(files, "advice")

// Hints returns a nudge, a method and the answer for whoever must move from p.
// A finished game has none.
func Hints(p nim.Position) []text.Phrase {
	reason := p.Reason()
	if reason.Strategy == nim.Finished {
		return nil
	}
	verdict, answer := adviceWords.Say("nudge.safe"), adviceWords.Say("answer.wait")
	if !reason.Safe {
		verdict, answer = adviceWords.Say("nudge.unsafe"), sayWin(p, reason.Move)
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
		return adviceWords.Say("answer.move", "move", SayMove(p, move), "left", p.After(move).Piles[0])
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
	case reason.Strategy == nim.Table:
		safe := p.SafeNear(p.Piles[reason.Pile], fewNumbers)
		return adviceWords.Say(key, "safe", text.AndNumbers(safe), "n", len(safe))
	case reason.Alone:
		return adviceWords.Say(key, "size", reason.Bundled.Divisor)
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
