package widget

import (
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

// accept replies to a safe number, just marked.
func (m *Marker) accept(n int64) ui.Reply {
	switch {
	case m.Solved():
		return ui.Reply{Tone: ui.Right, Says: m.sayAll()}
	case n > m.Next():
		return ui.Reply{Tone: ui.Noted, Says: stripWords.Say("skipped", "n", n)}
	}
	return ui.Reply{Tone: ui.Right, Says: text.Join(" ", stripWords.Say("safe", "n", n), m.whySafe(n), stripWords.Say("next"))}
}

func (m *Marker) sayAll() text.Phrase {
	var safe []int64
	for n := range m.To + 1 {
		if m.safe(n) {
			safe = append(safe, n)
		}
	}
	if len(safe) == 0 {
		return stripWords.Say("none")
	}
	return stripWords.Say("all", "list", text.AndNumbers(safe))
}

func (m *Marker) whySafe(n int64) text.Phrase {
	amounts := m.Rules.Take.Amounts(n, nim.MaxAmount)
	left := make([]int64, len(amounts))
	for i, amount := range amounts {
		left[i] = n - amount
	}
	switch {
	case n == 0:
		return stripWords.Say("why.zero")
	case len(left) == 0:
		return stripWords.Say("why.stuck")
	case m.Rules.LastLoses && m.Rules.At(left[0]).Over():
		return stripWords.Say("why.forced")
	}
	return stripWords.Say("why.moves", "left", text.Or(text.Numbers(left)...))
}

// refute replies to a number that is not safe, with the rival's winning move
// and the likeliest reason for marking it.
func (m *Marker) refute(n int64) text.Phrase {
	position := m.Rules.At(n)
	if position.Over() {
		return stripWords.Say("wrong.over", "n", n)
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
	return text.Join(" ", stripWords.Say(key, "n", n, "take", take, "left", left), m.diagnose(n, left))
}

func (m *Marker) diagnose(n, left int64) text.Phrase {
	take := m.Rules.Take
	switch {
	case m.Rules.LastLoses && (nim.Rules{Take: take}).At(n).Safe():
		return stripWords.Say("other-ending", "n", n)
	case !m.isFirst(left):
		if take.Kind() == nim.OneToMost && !m.Rules.LastLoses && n%take.Most() == 0 {
			return stripWords.Say("short-jumps", "most", take.Most())
		}
		return m.sameGameAgain()
	}
	return stripWords.Say("facing", "n", n)
}

// isFirst reports whether no safe number lies below n, so that reaching n ends the game.
func (m *Marker) isFirst(n int64) bool {
	for below := range n {
		if m.safe(below) {
			return false
		}
	}
	return true
}

// sameGameAgain is for a reader who stalls after finding a safe number.
func (m *Marker) sameGameAgain() text.Phrase {
	found := m.found()
	if found < 0 || m.isFirst(found) || m.Rules.Take.Kind() != nim.OneToMost || m.Solved() {
		return nil
	}
	return stripWords.Say("again", "found", found)
}
