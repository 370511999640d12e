package piles

import (
	"slices"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/nim"
)

var markerWords = text.Open(files, "marker")

// Marks is the state of a Marker. The zero Marks has nothing marked.
type Marks struct {
	Marked []int64 `json:"marked,omitempty"`
	// Tried is the number last marked, while that is what the reply is about.
	Tried *int64 `json:"tried,omitempty"`
	// Checked is whether the reader has just said that nothing is left to mark.
	Checked bool    `json:"checked,omitempty"`
	Cursor  int64   `json:"cursor,omitempty"`
	Help    ui.Help `json:"help,omitzero"`
}

// Marker is a strip from 0 on which the reader marks the safe numbers. Each
// mark is answered at once.
type Marker struct {
	State *Marks
	Rules nim.Rules
	// To is the last number on the strip.
	To int64
	// Given is how many numbers, from 0 up, are settled from the start.
	Given int64
}

// Fits reports whether the marks could have been made on this strip.
func (m Marker) Fits() bool {
	marks := m.State
	off := func(n int64) bool { return n < 0 || n > m.To }
	return !off(marks.Cursor) && (marks.Tried == nil || !off(*marks.Tried)) &&
		!slices.ContainsFunc(marks.Marked, func(n int64) bool { return off(n) || !m.safe(n) })
}

// Solved reports whether every safe number is marked.
func (m Marker) Solved() bool { return m.next() > m.To }

func (m Marker) safe(n int64) bool { return m.Rules.At(n).Safe() }

func (m Marker) marked(n int64) bool {
	return slices.Contains(m.State.Marked, n) || n < m.Given && m.safe(n)
}

// next returns the smallest number that is still to mark.
// It is beyond To when there is none.
func (m Marker) next() int64 {
	n := int64(0)
	for n <= m.To && m.marked(n) == m.safe(n) {
		n++
	}
	return n
}

// safeBelow lists the safe numbers under n.
func (m Marker) safeBelow(n int64) (safe []int64) {
	for below := range n {
		if m.safe(below) {
			safe = append(safe, below)
		}
	}
	return safe
}

// found returns the largest safe number with no gap before it, or -1.
func (m Marker) found() int64 { return slices.Max(append(m.safeBelow(m.next()), -1)) }

// mark answers a number, and keeps it marked if it is safe.
func (m Marker) mark(n int64) {
	s := m.State
	if m.safe(n) && !m.marked(n) {
		s.Marked = append(slices.Clip(s.Marked), n)
	}
	s.Cursor, s.Tried, s.Checked, s.Help.Shown = n, &n, false, 0
}

func (m Marker) check() { m.State.Tried, m.State.Checked, m.State.Help.Shown = nil, true, 0 }

// strip is the figure, with the moves that bear out a reply about a number (-1 for none).
func (m Marker) strip(about int64) figure.Strip {
	strip := figure.NewStrip(m.Rules, 0, m.To)
	strip.Pickable, strip.Cursor = !m.Solved(), m.State.Cursor
	known := max(m.Given-1, m.found())
	if m.Solved() {
		known = m.To
	}
	strip.Rows[0].Cell = func(n int64) figure.Cell {
		switch {
		case n == about && !m.safe(n):
			return figure.Wrong
		case n <= known:
			return figure.Verdict(m.Rules.At(n))
		case m.marked(n):
			return figure.Marked
		}
		return figure.Unknown
	}
	if about < 0 {
		return strip
	}
	if wins := m.Rules.At(about).WinningMoves(); len(wins) > 0 {
		strip.Hops = []figure.Hop{{From: about, To: about - wins[0].Take}}
	} else if about <= m.next() {
		return strip.Exchange(about)
	}
	return strip.Facing(about, false)
}

// Scene draws the strip, and the controls that stand in for a finger. Its hints
// are about the smallest number still to mark, and Reveal marks all the safe ones.
func (m Marker) Scene() game.Scene {
	s := m.State
	about, reply := m.reply()
	if s.Help.Shown > 0 { // a hint takes the place of the reply that explains the arrows
		about = -1
	}
	strip := m.strip(about)
	move := func(by int64) { s.Cursor = min(max(s.Cursor+by, 0), m.To) }
	here := markerWords.Say("cursor", "n", s.Cursor)
	if m.marked(s.Cursor) {
		here = markerWords.Say("cursor.marked", "n", s.Cursor)
	}
	scene := game.Scene{Figure: strip.Draw(), Reply: reply, Help: &s.Help, Lab: new(address.Game(m.Rules.At(m.To)))}
	if m.Solved() {
		return scene
	}
	scene.Figure.OnPick(func(pick string) { m.mark(svg.PickedNumber(pick)) })
	scene.Hints = m.hints()
	scene.Reveal = func() {
		*s = Marks{Marked: m.safeBelow(m.To + 1)}
	}
	scene.Controls = view.El("div.marker",
		ui.Button(text.Literal("←"), func() { move(-1) }).Label(markerWords.Say("lower")).Off(s.Cursor == 0),
		ui.Button(markerWords.Say("mark", "n", s.Cursor), func() { m.mark(s.Cursor) }).Class("wide", true).Class("primary", true).
			Hook("mark").Off(m.marked(s.Cursor) || s.Tried != nil && *s.Tried == s.Cursor),
		ui.Button(text.Literal("→"), func() { move(1) }).Label(markerWords.Say("higher")).Off(s.Cursor == m.To),
		ui.Button(markerWords.Say("no-more"), m.check).Class("wide", true),
		ui.Status("div.unseen", view.Text(here)),
	).OnKey(func(key string) bool {
		by := map[string]int64{"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -strip.PerLine(), "ArrowDown": strip.PerLine()}[key]
		move(by)
		return by != 0
	})
	return scene
}
