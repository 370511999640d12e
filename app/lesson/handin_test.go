package lesson_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"corro/app/lesson"
	"corro/app/lesson/example"
	"corro/app/lesson/lessontest"
	"corro/app/pagetest"
	"corro/app/result"
	"corro/app/view"
)

func handedIn(t *testing.T, r *pagetest.Reader) result.Result {
	t.Helper()
	got, err := result.Open(r.Find(func(n *view.Node) bool { return n.Attr("data-test") == "result-link" })[0].Attr("href"))
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestWorkThatWasSetLeadsToHandingIn(t *testing.T) {
	for query, want := range map[string]bool{"": false, "?key=no": true} {
		r := pagetest.Open(t, routes, challenge+query)
		r.Enter("answer", "1")
		lessontest.GoTo(t, r, "reason")
		r.Press("Every round")
		r.Press("Continue")
		r.Sees("Lesson complete")
		primary := r.Find(func(n *view.Node) bool { return strings.Contains(n.Classes, "primary") })
		if len(primary) != 1 || primary[0].Attr("data-test") == "hand-in" != want {
			t.Errorf("%q stresses %d controls, first %q", query, len(primary), r.Label(primary[0]))
		}
	}
}

func TestACardDoesNotAskForAnOptionalStep(t *testing.T) {
	l := *example.Lesson
	l.Steps = slices.Clone(l.Steps)
	l.Steps[0].Optional = true
	r := pagetest.Open(t, lesson.Routes(&l), challenge)
	r.Enter("answer", "1")
	lessontest.GoTo(t, r, "reason")
	r.Press("Every round")
	r.Press("Continue")
	r.Press("hand-in")
	r.Sees("Steps done: 1 of 1")
	r.SeesNo("Still to do", "Extra steps")
}

func TestAFinishedLessonGivesACard(t *testing.T) {
	r := pagetest.Open(t, routes, challenge)
	lessontest.GoTo(t, r, "ending")
	r.SeesNo("Hand it in")
	r.Press("Go to what is left")
	r.Press("Try a new one")
	r.Enter("answer", "1")
	lessontest.GoTo(t, r, "reason")
	options := r.Find(func(n *view.Node) bool { return n.Attr("data-test") == "option" })
	for _, option := range options {
		if label := r.Label(option); label[:5] != "Every" {
			r.Press(label)
		}
	}
	r.Press("Every round")
	r.Press("Continue")
	r.Press("hand-in")
	r.Sees("Steps done: 1 of 2", "Still to do", "at the 2nd try", "another try: 1")
	r.Fill("pupil", "Ana")
	r.Fill("words", "Whoever counts fi")
	r = pagetest.Reopen(t, r.Stored, routes, challenge)
	first := handedIn(t, r)
	if want := (result.Result{
		ID: first.ID, At: first.At, Attempt: 1, Topic: "example", Pupil: "Ana", Words: "Whoever counts fi",
		Lesson: &result.Lesson{Solved: []string{"challenge"}, Retries: 1, Helped: 1},
	}); !reflect.DeepEqual(first, want) {
		t.Errorf("got %+v and %+v", first, first.Lesson)
	}
	r.Press("Back to the lesson")
	r.Sees("Lesson complete")

	// More steps add to the card, and playing the challenge again takes nothing from it.
	r.Press("More")
	r.Press("Start this step again")
	r.Visit(routes, five+"#beat-first")
	r.Enter("answer", "2")
	r.Visit(routes, challenge+"#beat-ending")
	r.Press("hand-in")
	r.Sees("Steps done: 2 of 2", "at the 2nd try")
	if later := handedIn(t, r); later.ID != first.ID || later.At <= first.At || later.Words != first.Words || !later.MadeHere(r.Progress.Record()) {
		t.Errorf("got %+v after %+v", later, first)
	}
}
