package lessontest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"corro/app/lesson"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/view"
)

// Action is a line of a transcript.
type Action struct {
	Verb, Object string
	// Labels holds the whole label of what was pressed, in each language.
	Labels map[text.Language]string
	// Place is the transcript's file and line.
	Place string
}

func (a Action) String() string { return strings.TrimSpace(a.Verb + " " + a.Object) }

// placed makes a failure name the transcript's line.
type placed struct {
	testing.TB

	place string
}

func (p *placed) Fatalf(format string, values ...any) {
	p.Helper()
	p.TB.Fatalf("\n%s: %s", p.place, fmt.Sprintf(format, values...))
}

// Follow follows the lesson's transcript, and fails the test unless it solves
// every step and a reload would lose nothing. It returns what the pupil did in
// each step. The lessons' folders are in parent.
func Follow(t testing.TB, l *lesson.Lesson, parent string) [][]Action {
	t.Helper()
	_, done := follow(t, l, parent)
	return done
}

// Solved returns the progress of a pupil who has followed the lesson's transcript.
func Solved(t testing.TB, l *lesson.Lesson, parent string) *progress.Record {
	t.Helper()
	r, _ := follow(t, l, parent)
	return r.Progress.Record()
}

func follow(t testing.TB, l *lesson.Lesson, parent string) (*pagetest.Reader, [][]Action) {
	t.Helper()
	at := &placed{TB: t}
	scripts, routes := read(t, l, parent), lesson.Routes(l)
	r, done := pagetest.Open(at, routes, l.Address(0).Path), make([][]Action, len(l.Steps))
	for i, step := range l.Steps {
		if scripts[step.Name] == nil {
			t.Fatalf("the transcript of %s lacks the step %s", l.Name, step.Name)
		}
		r.Visit(routes, l.Address(i).Path)
		for _, action := range scripts[step.Name] {
			switch at.place = action.Place; action.Verb {
			case "sees":
				r.Sees(action.Object)
			case "lacks":
				r.SeesNo(action.Object)
			default:
				done[i] = append(done[i], perform(at, r, action))
				checkScreen(at, r)
				checkReload(at, r, l, i)
			}
		}
		if r.Progress.Record().Steps[l.Key(i)] != progress.Solved {
			at.Fatalf("the transcript does not solve %s", l.Key(i))
		}
	}
	return r, done
}

// checkReload fails unless the step would open again as it stands. A refusal,
// and a figure that is playing by itself, may be lost.
func checkReload(t testing.TB, r *pagetest.Reader, l *lesson.Lesson, index int) {
	t.Helper()
	if r.Hook("error") != "" || r.FindAll(func(n *view.Node) bool { return len(n.Timers) > 0 }) != nil {
		return
	}
	again := pagetest.Reopen(t, r.Stored, lesson.Routes(l), l.Address(index).Path)
	again.Language = r.Language
	if was, is := r.TextOf(part(r, "beat")), again.TextOf(part(again, "beat")); was != is {
		t.Fatalf("a reload changes\n\t%s\nto\n\t%s", was, is)
	}
}

func read(t testing.TB, l *lesson.Lesson, parent string) map[string][]Action {
	t.Helper()
	found, _ := filepath.Glob(filepath.Join(parent, "*", "testdata", l.Name+".txt"))
	if len(found) != 1 {
		t.Fatalf("the lesson needs one transcript, testdata/%s.txt in its folder, and has %d", l.Name, len(found))
	}
	transcript, err := os.ReadFile(found[0])
	if err != nil {
		t.Fatal(err)
	}
	scripts, step := map[string][]Action{}, ""
	for i, line := range strings.Split(string(transcript), "\n") {
		place := fmt.Sprintf("%s:%d", found[0], i+1)
		switch verb, object, _ := strings.Cut(strings.TrimSpace(line), " "); {
		case verb == "" || verb == "#":
		case !strings.HasPrefix(line, verb):
			scripts[step] = append(scripts[step], Action{Verb: verb, Object: object, Place: place})
		case l.Index(verb) < 0:
			t.Fatalf("%s: the lesson has no step %q", place, verb)
		default:
			step = verb
		}
	}
	return scripts
}
