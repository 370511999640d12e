package josephus

import (
	"testing"

	"corro/app/lesson/lessontest"
)

func TestLesson(t *testing.T) { lessontest.Run(t, Lesson) }

func TestNothingGivesTheSeatAwayEarly(t *testing.T) {
	lessontest.Withholds(t, Lesson, `(seat|asiento|el) 19\b`, "again")
}
