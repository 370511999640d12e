package ui

import (
	"corro/app/view"
)

// Stage is the card that holds a page's figure and its controls. Until the
// program runs, it says that they are loading.
func Stage(content ...*view.Node) *view.Node {
	return view.El("section.stage", Loading()).Add(content...).Label(words.Say("stage"))
}

// Loading says why the controls near it do not work yet. It takes no room, and
// the stylesheet hides it once they do.
func Loading() *view.Node {
	return view.El("p.loading",
		view.Say("span.scripted", words.Say("loading")), view.Say("span.unscripted", words.Say("unscripted")))
}

// Positioned wraps what depends on the address's query, which a prerendered
// page cannot know: when there is one, the stylesheet shows only that it is loading.
func Positioned(content ...*view.Node) *view.Node {
	return view.El("div.positioned",
		view.El("p.pending", view.Say("span.scripted", words.Say("pending")), view.Say("span.unscripted", words.Say("pending.unscripted"))),
		view.El("div", content...))
}
