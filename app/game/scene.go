// Package game is what every game gives the rest of the site: figures, scenes
// to play in, a form for the reader's own rule, and exercises.
//
// A figure is a value with a Draw method. Something that the reader works on
// comes in two parts. Its state is a small struct whose exported fields are
// saved as JSON, and whose unexported ones (half-typed text, a cache) may be
// lost at any time. Its widget is a value, made afresh for each drawing, that
// holds the settings and a pointer to the state. The widget's Fits method says
// whether a saved state can be used, and its Scene method draws it. Replies and
// verdicts are worked out from the state, never kept.
package game

import (
	"embed"

	"corro/app/address"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "game")

// Figure is a picture with no behaviour.
type Figure interface{ Draw() *view.Node }

// Drawing makes a Figure of a function.
type Drawing func() *view.Node

// Draw calls the function.
func (d Drawing) Draw() *view.Node { return d() }

// Scene is a figure and its controls at one moment. A lesson fits its parts to
// one screen, in this order, and a lab uses View. Any part may be left out.
type Scene struct {
	// Figure is one SVG, which shrinks to the room that the rest leaves.
	Figure *view.Node
	// Caption is a line, or a small table, under the figure.
	Caption *view.Node
	// Reply is said by a live region: the last move, or the verdict on an answer.
	Reply ui.Reply
	// Controls are the thing to do now.
	Controls *view.Node
	// Tools are two ui.Tool buttons at most, such as undo, besides the one for hints.
	Tools []*view.Node
	// Hints go from a nudge to the answer. Help is how far the reader has taken them.
	Hints []text.Phrase
	Help  *ui.Help
	// HintFor, if set, says whom they are for, and OnHint is called when one is taken.
	HintFor text.Phrase
	OnHint  func()
	// More holds what is seldom wanted, one tap away.
	More []*view.Node
	// Lab is this position in a lab.
	Lab *address.Address
	// Reveal gives the answer to a class, when a presenter's clicker asks for it.
	Reveal func()
	// Timer waits while the scene is on show, as view.Node.After does.
	Timer *view.Timer
}

// Hinted returns the scene with its hints on offer: a tool for them, and the
// one asked for as the reply. A play-only visit gets none.
func (s Scene) Hinted(visit *page.Visit) Scene {
	if len(s.Hints) == 0 || visit.PlayOnly() {
		return s
	}
	tool := s.Help.Tool(len(s.Hints))
	if s.OnHint != nil {
		tool.OnSingleClick(s.OnHint)
	}
	s.Tools = append(s.Tools[:len(s.Tools):len(s.Tools)], tool)
	if shown := s.Help.Shown; shown > 0 && shown <= len(s.Hints) {
		s.Reply = ui.Reply{Tone: ui.Hint, Says: text.Join(" ", s.HintFor, s.Hints[shown-1])}
	}
	return s
}

// View stacks the scene's parts.
func (s Scene) View(visit *page.Visit) *view.Node {
	s = s.Hinted(visit)
	if s.Figure != nil {
		s.Figure.Hook("figure")
	}
	return view.El("div.scene", s.Figure, s.Caption, s.Reply.View(), s.Controls,
		view.El("div.row.scene-tools", s.Tools...).Add(s.More...)).Await(s.Timer)
}
