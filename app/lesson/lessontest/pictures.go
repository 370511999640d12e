package lessontest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"corro/app/lesson"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/view"
)

// OpenChallenge opens a lesson's challenge in one of its rounds.
func OpenChallenge(t *testing.T, l *lesson.Lesson, round int) *pagetest.Reader {
	t.Helper()
	routes, index := lesson.Routes(l), l.Core()-1
	r := pagetest.Open(t, routes, l.Address(0).Path)
	r.Progress.Update(func(record *progress.Record) {
		record.Work[l.Key(index)] = json.RawMessage(fmt.Sprintf(`{"/round":%d}`, round))
	})
	r.Visit(routes, l.Address(index).Path)
	return r
}

var pileInPicture = regexp.MustCompile(`Pile \d+: (\d+) match`)

// PilesShown reads several piles from the figure of the beat on show.
func PilesShown(r *pagetest.Reader) (piles []int64) {
	for _, found := range pileInPicture.FindAllStringSubmatch(r.TextOf(part(r, "beat-figure")), -1) {
		size, _ := strconv.ParseInt(found[1], 10, 64)
		piles = append(piles, size)
	}
	return piles
}

// PicturesItsQuestions checks, in so many rounds of a challenge on several
// piles, that each question names the very piles that its figure shows, and has
// a whole reply to every answer.
func PicturesItsQuestions(t *testing.T, l *lesson.Lesson, rounds int) {
	t.Helper()
	for round := range rounds {
		r := OpenChallenge(t, l, round)
		for ; Beat(r) != "ending"; turn(r, view.Forward) {
			if part(r, "beat-controls") == nil {
				continue
			}
			shown, asked := PilesShown(r), r.TextOf(part(r, "beat-words"))
			if len(shown) < 2 || !strings.Contains(asked, text.AndNumbers(shown).Plain("en")) {
				t.Errorf("round %d asks %q under a picture of %v", round, asked, shown)
			}
			tryAnswers(t, func() *pagetest.Reader {
				fresh := OpenChallenge(t, l, round)
				GoTo(t, fresh, Beat(r))
				return fresh
			})
		}
	}
}
