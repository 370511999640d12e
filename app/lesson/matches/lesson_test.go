package matches

import (
	"testing"

	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/pagetest"
	"corro/app/progress"
)

var family = lesson.Routes(Lesson)

func TestAWinWithAHintIsNotUnaided(t *testing.T) {
	r := pagetest.Open(t, family, "lessons/matches/forty/")
	r.Press("Give me a hint")
	lessontest.Finish(t, r)
	if r.Sees("with some help"); r.Progress.Record().Steps["matches/forty"] == progress.Solved {
		t.Error("the step is saved as solved")
	}
}

func TestNothingIsGivenAwayEarly(t *testing.T) {
	lessontest.Withholds(t, Lesson, `\b7\b|bundle|paquete|m.ltipl`, "backwards")
}

func TestEveryChallengeHasAWholeProof(t *testing.T) { lessontest.Proves(t, challenge) }
