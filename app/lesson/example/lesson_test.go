package example

import (
	"errors"
	"os"
	"strings"
	"testing"

	"corro/app/lesson/lessontest"
)

func TestLesson(t *testing.T) { lessontest.Run(t, Lesson) }

func TestTheManualQuotesThisCode(t *testing.T) {
	manual, manualErr := os.ReadFile("../README.md")
	source, sourceErr := os.ReadFile("lesson.go")
	_, quoted, _ := strings.Cut(string(manual), "```go\n")
	quoted, _, _ = strings.Cut(quoted, "```")
	if err := errors.Join(manualErr, sourceErr); err != nil || quoted == "" || !strings.Contains(string(source), quoted) {
		t.Errorf("lesson.go does not hold the manual's example (%v):\n%s", err, quoted)
	}
}
