package example

import (
	"testing"

	"corro/app/lesson/lessontest"
)

func TestLesson(t *testing.T) { lessontest.Run(t, Lesson) }
