package home_test

import (
	"testing"

	"corro/app/course"
	"corro/app/page/home"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/view"
)

func TestPickingASeatPlaysTheCircleOut(t *testing.T) {
	reader := pagetest.Open(t, home.Routes, "")
	reader.SeesNo("5 wins.")
	reader.Pick("4")
	reader.Wait()
	reader.Sees("Seat 5 wins. You picked 4, the 2nd to leave.")
	reader.Press("Another circle")
	reader.Press("7")
	reader.Wait()
	reader.Sees("Seat 7 is the last one in. You win!")
	if len(reader.Find(func(n *view.Node) bool { return n.Classes == "reply won" })) != 1 {
		t.Error("the win is not celebrated")
	}
}

func TestProgressIsShownResumedAndForgotten(t *testing.T) {
	first := course.Lessons[0]
	reader := pagetest.Open(t, home.Routes, "")
	reader.Progress.Update(func(r *progress.Record) {
		r.Raise(first.Key(0), progress.Seen)
		r.Raise(first.Key(2), progress.Solved)
		r.Last = first.Key(2)
		r.Skills[first.Name] = progress.Skill{Mastered: 2}
	})
	reader.Visit(home.Routes, "")
	reader.Sees("step 3", "1 of ", "level 2 of 3 passed")
	resume := reader.Find(func(n *view.Node) bool { return n.Attr("data-test") == "resume" })
	if got := resume[0].Target.Path; got != first.Address(2).Path {
		t.Errorf("resumes at %q", got)
	}

	reader.Press("New pupil")
	reader.Press("Keep my progress")
	reader.Sees("passed")
	reader.Press("New pupil")
	reader.Press("Yes, forget it")
	reader.Sees("Start the first lesson", "Everything starts afresh")
	reader.SeesNo("passed")
}
