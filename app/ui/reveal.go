package ui

import (
	"corro/app/page"
	"corro/app/text"
	"corro/app/view"
)

// Reveal is a part of the page that starts folded away. It is a details
// element, so it opens without the program too.
type Reveal struct{ Open bool }

// View draws the fold.
func (r *Reveal) View(summary text.Phrase, content ...*view.Node) *view.Node {
	return view.El("details.reveal", view.Say("summary", summary), view.El("div", content...)).
		Flag("open", r.Open).OnToggle(func(open bool) { r.Open = open })
}

// Hints are folds within folds, so each is offered once the one before is read.
type Hints struct {
	folds [3]Reveal
	// Used is how many hints have ever been opened.
	Used int
}

// View draws a nudge, a method and the answer, leaving out those that are nil.
func (h *Hints) View(visit *page.Visit, nudge, method, answer text.Phrase) *view.Node {
	var inner *view.Node
	hints := [3]text.Phrase{nudge, method, answer}
	for i := len(hints) - 1; i >= 0; i-- {
		if hints[i] == nil || visit.PlayOnly() {
			continue
		}
		summary := [3]text.Phrase{words.Say("hint.nudge"), words.Say("hint.method"), words.Say("hint.answer")}[i]
		inner = h.folds[i].View(summary, view.Say("div", hints[i]), inner).Class("hint", true).
			OnToggle(func(bool) { h.Used = max(h.Used, i+1) })
	}
	return inner
}
