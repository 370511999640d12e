package lessontest

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"corro/app/lesson"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/view"
)

func checkShape(t *testing.T, l *lesson.Lesson) {
	const mostCoreSteps = 10
	pagetest.CheckPhrase(t, l.Summary())
	if core := l.Core(); core < 2 || core > mostCoreSteps || l.Steps[0].Part != lesson.Find || l.Steps[core-1].Part != lesson.Prove {
		t.Errorf("the core has %d steps; it takes two parts, ends with %q, and has %d at most", core, lesson.Challenge, mostCoreSteps)
	}
	for i, step := range l.Steps {
		if (step.Part == lesson.Further) != (i >= l.Core()) || i > 0 && step.Part < l.Steps[i-1].Part {
			t.Errorf("%s is in the wrong part", step.Name)
		}
	}
}

// tryBeats opens each beat of a step afresh, and tries each hint, option and small number.
func tryBeats(t *testing.T, l *lesson.Lesson, index int) {
	routes, path := lesson.Routes(l), l.Address(index).Path
	reading := pagetest.Open(t, routes, path)
	var names []string
	previous := ""
	for more := true; more; more = turn(reading, view.Forward) {
		name := Beat(reading)
		if slices.Contains(names, name) {
			t.Fatalf("two beats are named %q", name)
		}
		names = append(names, name)
		checkScreen(t, reading)
		picture := pictureOf(reading)
		if picture == previous && part(reading, "beat-controls") == nil {
			t.Errorf("%s asks nothing, and shows the figure of the beat before", name)
		}
		if previous = picture; l.Steps[index].Name == lesson.Challenge && len(names) == 1 && strings.Contains(reading.Text(), "Undo") {
			reading.Sees("no undoing")
		}
		tryAnswers(t, func() *pagetest.Reader { return pagetest.Open(t, routes, path+"#beat-"+name) })
	}
}

func pictureOf(r *pagetest.Reader) string {
	return view.Setting{Language: "en"}.HTML(view.El("div", part(r, "beat-figure"), part(r, "beat-caption")))
}

func tryAnswers(t *testing.T, open func() *pagetest.Reader) {
	const hints, largestTried = 3, 110
	r := open()
	r.Wait() // there is no hint until the computer has moved
	for range hints * len(r.Hooks("hint")) {
		r.Press("hint")
		checkScreen(t, r)
	}
	isOption := func(n *view.Node) bool { return n.Attr("data-test") == "option" }
	for i := range r.Find(isOption) {
		r = open()
		r.Fire(r.Find(isOption)[i], "click", view.Event{})
		checkScreen(t, r)
	}
	question := pictureOf(r)
	for n := 0; n <= largestTried && part(r, "number") != nil; n++ {
		r.Enter("answer", strconv.Itoa(n))
		if checkScreen(t, r); part(r, "number") == nil {
			r = open()
		} else if len(r.Hooks("hint")) > 0 {
			if r.Press("hint"); pictureOf(r) != question {
				t.Errorf("%s: after the answer %d, a hint stands under another picture than the question's", Beat(r), n)
			}
		}
	}
}

// wander uses a step at random, and now and then reopens it from damaged storage.
func wander(t *testing.T, l *lesson.Lesson, index int) {
	routes, path, key := lesson.Routes(l), l.Address(index).Path, l.Key(index)
	random, number := rand.New(rand.NewPCG(19, uint64(index))), regexp.MustCompile(`\d+|true`)
	damages := []string{"-1", "0", "1", "2", "7", "1000000", "9223372036854775807", "null", `""`}
	r := pagetest.Open(t, routes, path)
	for range 15 {
		for range 10 {
			r.Wander(random)
		}
		damaged := pagetest.Reopen(t, r.Stored, routes, path)
		work := number.ReplaceAllStringFunc(string(r.Progress.Record().Work[key]), func(sound string) string {
			if random.IntN(3) > 0 {
				return sound
			}
			return damages[random.IntN(len(damages))]
		})
		guess := 1e6 * (random.Int64N(2)*2 - 1)
		damaged.Progress.Update(func(record *progress.Record) {
			if json.Valid([]byte(work)) {
				record.Work[key] = json.RawMessage(work)
			}
			for name := range record.Guesses {
				record.Guesses[name] = guess
			}
		})
		damaged.Visit(routes, path)
		for range 3 {
			damaged.Wander(random)
		}
	}
}
