package class

import (
	"slices"

	"corro/app/page"
	"corro/app/progress"
	"corro/app/view"
)

// samplePaste is two results for a mixed set, with every kind of outcome.
const samplePaste = `From: A
https://example.org/#result1-0116wG5QMlK0BftHcZ2tfNBAKXaUWVcZfCkxbG5P3d9FBtM8hqhhOdm2cs39lB0p6n5cq3f79fXxA
result1-01ZBstlztmg0BhBD96Q4FVBAKXaUWVcZfCkxbG5P3d9G3nIL0aWSCqL0BhChJwDK9RD71O2f5O3poGei5lDNt3au4gMIqGijRDQBymcCZQySx8AjN4Dx943F2`

// rehearsal takes a sample paste as far as its table, unseen, while the page waits for a real one.
// Chromium compiles each function and loads each font when it is first used, which
// would otherwise be half the wait for the teacher's own paste.
type rehearsal struct {
	understudy *class
	table      *view.Node
	step       int
}

// draw does a step between two frames, and gives nil once all are done.
func (r *rehearsal) draw(visit *page.Visit) *view.Node {
	steps := []func(){
		func() {
			r.understudy = &class{visit: visit, kept: progress.Open(progress.Memory{}).Class(), marker: newMarker()}
			r.understudy.typed = samplePaste
			r.understudy.changed("")
		},
		func() { r.understudy.catchUp() },
		func() {
			for _, w := range r.understudy.works {
				w.drawMore(batch)
				r.table = unhooked(r.understudy.section(w, false)).StaticHTML()
			}
		},
		func() { r.understudy, r.table = nil, nil },
	}
	if r.step == len(steps) {
		return nil
	}
	return view.El("div.unseen", r.table).Set("inert", "inert").After(view.AfterPaint, [2]any{r, r.step}, func() {
		steps[r.step]()
		r.step++
	})
}

// unhooked takes off the hooks, which mark only what can be seen.
func unhooked(n *view.Node) *view.Node {
	if n != nil {
		n.Attrs = slices.DeleteFunc(n.Attrs, func(a view.Attr) bool { return a.Name == "data-test" })
		for _, child := range n.Children {
			unhooked(child)
		}
	}
	return n
}
