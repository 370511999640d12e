package widget

import (
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/nim"
)

var stripWords = text.Open(files, "strip")

// Marker is a strip from 0 on which the reader marks the safe numbers. Each
// mark is answered at once, unless AllAtOnce is set.
type Marker struct {
	Rules nim.Rules
	// To is the last number on the strip.
	To int64
	// Given is how many numbers, from 0 up, are settled from the start.
	Given int64
	// AllAtOnce lets the reader mark and unmark freely, and then check.
	AllAtOnce bool
	// OnReply, if set, is told of each reply. Solved tells whether it was the last.
	OnReply func(ui.Reply)

	// Reply is the reply to the last mark or check.
	Reply  ui.Reply
	marks  map[int64]bool
	cursor int64
	// shown is the number that the reply is about, if showing is set.
	shown   int64
	showing bool
	checked bool
}

func (m *Marker) safe(n int64) bool { return m.Rules.At(n).Safe() }

func (m *Marker) marked(n int64) bool { return m.marks[n] || n < m.Given && m.safe(n) }

// Next returns the smallest number that is marked wrongly or still to mark.
// It is beyond To when there is none.
func (m *Marker) Next() int64 {
	n := int64(0)
	for n <= m.To && m.marked(n) == m.safe(n) {
		n++
	}
	return n
}

// Solved reports whether just the safe numbers are marked and, if need be, checked.
func (m *Marker) Solved() bool { return m.Next() > m.To && (m.checked || !m.AllAtOnce) }

// found returns the largest safe number with no gap before it, or -1.
func (m *Marker) found() int64 {
	n := m.Next() - 1
	for n >= 0 && !m.safe(n) {
		n--
	}
	return n
}

// frozen reports whether a number can no longer be marked or unmarked.
func (m *Marker) frozen(n int64) bool { return m.AllAtOnce && (m.Solved() || n < m.Given) }

// answered reports whether marking a number would tell the reader nothing new.
func (m *Marker) answered(n int64) bool {
	return !m.AllAtOnce && (m.marked(n) || m.showing && m.shown == n)
}

// Mark marks a number for the reader or, when marking all at once, unmarks it.
func (m *Marker) Mark(n int64) {
	if m.marks == nil {
		m.marks = map[int64]bool{}
	}
	m.cursor = n
	switch {
	case m.frozen(n):
	case m.AllAtOnce:
		m.marks[n] = !m.marks[n]
		m.Reply, m.showing, m.checked = ui.Reply{}, false, false
	case m.safe(n):
		m.marks[n] = true
		m.answer(n, m.accept(n))
	default:
		m.answer(n, ui.TryAgain(m.refute(n)))
	}
}

// Check replies to the reader's claim that nothing is left to mark.
func (m *Marker) Check() {
	m.checked = true
	switch n := m.Next(); {
	case n > m.To:
		m.answer(m.found(), ui.Reply{Tone: ui.Right, Says: m.sayAll()})
	case m.marked(n):
		m.answer(n, ui.TryAgain(m.refute(n)))
	case m.AllAtOnce:
		m.answer(n, ui.TryAgain(text.Join(" ", stripWords.Say("missed", "n", n), m.whySafe(n), m.sameGameAgain())))
	default:
		m.answer(m.found(), ui.TryAgain(text.Join(" ", stripWords.Say("more"), m.sameGameAgain())))
	}
}

func (m *Marker) answer(about int64, reply ui.Reply) {
	m.shown, m.showing, m.Reply = about, about >= 0, reply
	if m.OnReply != nil {
		m.OnReply(reply)
	}
}

// Strip returns the figure as it stands, with the moves that bear out the reply.
func (m *Marker) Strip() figure.Strip {
	strip := figure.NewStrip(m.Rules, 0, m.To)
	strip.Pickable, strip.Cursor = true, m.cursor
	settled := m.Given - 1
	if m.Solved() {
		settled = m.To
	} else if !m.AllAtOnce {
		settled = max(settled, m.found())
	}
	strip.Rows[0].Cell = func(n int64) figure.Cell {
		switch inQuestion := m.showing && n == m.shown; {
		case inQuestion && !m.safe(n):
			return figure.Wrong
		case inQuestion && !m.marked(n):
			return figure.Missed
		case n <= settled:
			return figure.Verdict(m.Rules.At(n))
		case m.marked(n):
			return figure.Marked
		}
		return figure.Unknown
	}
	switch wins := m.Rules.At(m.shown).WinningMoves(); {
	case !m.showing:
		return strip
	case len(wins) > 0:
		strip.Hops = []figure.Hop{{From: m.shown, To: m.shown - wins[0].Take}}
	case m.shown <= m.Next():
		return strip.Exchange(m.shown)
	}
	return strip.Facing(m.shown, false)
}

// View draws the strip, the controls that stand in for a finger, and the reply.
func (m *Marker) View() *view.Node {
	strip := m.Strip()
	move := func(by int64) { m.cursor = min(max(m.cursor+by, 0), m.To) }
	mark, finish := "mark", "no-more"
	if m.AllAtOnce {
		finish = "check"
		if m.marks[m.cursor] {
			mark = "unmark"
		}
	}
	controls := ui.Row(
		ui.Button(text.Literal("←"), func() { move(-1) }).Label(stripWords.Say("lower")).Off(m.cursor == 0),
		ui.Button(stripWords.Say(mark, "n", m.cursor), func() { m.Mark(m.cursor) }).Class("primary", !m.AllAtOnce).Hook("mark").
			Off(m.frozen(m.cursor) || m.answered(m.cursor)),
		ui.Button(text.Literal("→"), func() { move(1) }).Label(stripWords.Say("higher")).Off(m.cursor == m.To),
		ui.Button(stripWords.Say(finish), m.Check).Class("primary", m.AllAtOnce).Off(m.Solved()),
	).Class("marking", true).OnKey(func(key string) bool {
		by := map[string]int64{"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -strip.PerLine(), "ArrowDown": strip.PerLine()}[key]
		move(by)
		return by != 0
	})
	state := "cursor"
	if m.marked(m.cursor) {
		state = "cursor.marked"
	}
	picture := strip.Draw().Hook("figure").OnPick(func(pick string) { m.Mark(svg.PickedNumber(pick)) })
	return view.El("div.board.stack", picture, controls,
		ui.Status("div.unseen", view.Text(stripWords.Say(state, "n", m.cursor))), m.Reply.View())
}
