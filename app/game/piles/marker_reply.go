package piles

import (
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

// reply answers the last mark or check, and gives the number that it is about, or -1.
func (m Marker) reply() (int64, ui.Reply) {
	s, next := m.State, m.next()
	switch {
	case m.Solved():
		return m.found(), ui.Confirm(m.sayAll())
	case s.Checked:
		return m.found(), ui.TryAgain(text.Join(" ", markerWords.Say("more"), m.sameGameAgain("again")))
	case s.Tried == nil:
		return -1, ui.Reply{}
	}
	switch n := *s.Tried; {
	case !m.safe(n):
		return n, ui.TryAgain(m.refute(n))
	case n > next:
		return n, ui.Note(markerWords.Say("skipped", "n", n))
	default:
		return n, ui.Confirm(text.Join(" ", markerWords.Say("safe", "n", n), m.whySafe(n), markerWords.Say("next")))
	}
}

func (m Marker) hints() []text.Phrase {
	next := m.next()
	answer := text.Join(" ", markerWords.Say("hint.mark", "n", next), m.whySafe(next))
	return []text.Phrase{markerWords.Say("hint.nudge"), markerWords.Say("hint.method"), answer}
}

func (m Marker) sayAll() text.Phrase {
	if safe := m.safeBelow(m.To + 1); len(safe) > 0 {
		return markerWords.Say("all", "count", len(safe), "list", text.AndNumbers(safe))
	}
	return markerWords.Say("none")
}

func (m Marker) whySafe(n int64) text.Phrase {
	var left []int64
	for _, amount := range m.Rules.Take.Amounts(n, nim.MaxAmount) {
		left = append([]int64{n - amount}, left...)
	}
	switch {
	case n == 0:
		return markerWords.Say("why.zero")
	case len(left) == 0:
		return markerWords.Say("why.stuck")
	case m.Rules.LastLoses && m.Rules.At(left[len(left)-1]).Over():
		return markerWords.Say("why.forced")
	case len(left) > 3 && m.Rules.Take.Kind() != nim.FromSet:
		return markerWords.Say("why.range", "least", left[0], "most", n-1)
	}
	return markerWords.Say("why.moves", "left", text.Or(text.Numbers(left)...))
}

// refute replies to a number that is not safe, with the opponent's winning move
// and the likeliest reason for marking it.
func (m Marker) refute(n int64) text.Phrase {
	position, rules := m.Rules.At(n), m.Rules
	if position.Over() {
		return markerWords.Say("wrong.over", "n", n)
	}
	take := position.WinningMoves()[0].Take
	left := n - take
	key := "wrong.safe"
	switch {
	case left == 0:
		key = "wrong.all"
	case !m.marked(left):
		key = "wrong.ahead"
	}
	var cause text.Phrase
	switch {
	case rules.LastLoses && (nim.Rules{Take: rules.Take}).At(n).Safe():
		cause = markerWords.Say("other-ending")
	case len(m.safeBelow(left)) == 0:
		cause = markerWords.Say("facing", "n", n)
	case rules.Take.Kind() == nim.OneToMost && !rules.LastLoses && n%rules.Take.Most() == 0:
		cause = markerWords.Say("short-jumps", "most", rules.Take.Most())
	case !m.marked(left):
		cause = markerWords.Say("smaller-first")
	default:
		cause = m.sameGameAgain("finish")
	}
	return text.Join(" ", markerWords.Say(key, "n", n, "take", take, "left", left), cause)
}

// sameGameAgain is for a reader who stalls after finding a safe number past the first.
func (m Marker) sameGameAgain(key string) text.Phrase {
	if len(m.safeBelow(m.next())) < 2 || m.Rules.Take.Kind() != nim.OneToMost {
		return nil
	}
	return markerWords.Say(key, "found", m.found())
}
