package game

import "corro/app/view"

// QuickWork is about 10 ms of a solver, in steps of its innermost loop.
const QuickWork = 1_000_000

// Backlog is the slow work that one drawing is waiting for. It takes one job at
// a time, so the page is painted, and can be used, between jobs.
type Backlog struct {
	// Next is the first job that was put off, if any. The drawing must hold it:
	// a job that is no longer drawn never runs.
	Next *view.Timer
}

// Memo keeps the answer to the latest question put to it.
type Memo[T any] struct {
	// Value answers an earlier question, or none, until Find reports true.
	Value    T
	question any
}

// Find reports whether Value answers the question, which is any comparable
// value. If it does not yet, find is called: at once when the work is quick,
// and otherwise from the backlog, after the page has said that it is working.
func (m *Memo[T]) Find(backlog *Backlog, question any, work int64, find func() T) bool {
	answer := func() { m.Get(question, find) }
	switch {
	case m.question == question:
	case work <= QuickWork:
		answer()
	case backlog.Next == nil:
		backlog.Next = &view.Timer{Delay: view.AfterPaint, Key: [2]any{m, question}, Act: answer}
	}
	return m.question == question
}

// Get returns the answer to the question, for work that is always quick.
func (m *Memo[T]) Get(question any, find func() T) T {
	if m.question != question {
		m.Value, m.question = find(), question
	}
	return m.Value
}
