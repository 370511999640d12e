package circlelab

import (
	"corro/app/ui"
	"corro/app/view"
)

// quickWork is about 10 ms of the solver, in the units of Circle.Work.
const quickWork = 1_000_000

// finding remembers which question a stored result answers.
type finding struct{ question any }

// agenda is the slow work that one drawing of the page is waiting for. It takes
// one job at a time, so the page is painted, and can be used, between jobs.
type agenda struct{ next *view.Timer }

// need reports whether f answers the question, which is any comparable value.
// If not, it calls find: at once when that is quick, and otherwise after the
// page has said that it is working. A job that is no longer needed never runs.
func (a *agenda) need(f *finding, question any, work int64, find func()) bool {
	if f.question == question {
		return true
	}
	act := func() {
		find()
		f.question = question
	}
	if work <= quickWork {
		act()
		return true
	}
	if a.next == nil {
		a.next = &view.Timer{Delay: view.AfterPaint, Key: [2]any{f, question}, Act: act}
	}
	return false
}

func (a *agenda) start(body *view.Node) *view.Node {
	if a.next != nil {
		body.After(a.next.Delay, a.next.Key, a.next.Act)
	}
	return body
}

func working() *view.Node { return view.Say("p.note", ui.Working()) }
