package lessontest

import (
	"regexp"
	"testing"

	"corro/app/lesson"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
)

// Withholds checks that no step's name matches a giveaway, nor anything that a
// step before the named one shows on opening each of its beats.
func Withholds(t *testing.T, l *lesson.Lesson, giveaway, until string) {
	t.Helper()
	pattern := regexp.MustCompile("(?i)" + giveaway)
	for _, language := range text.Languages() {
		early := true
		for i, step := range l.Steps {
			said := text.Join(" ", l.Title(), l.Summary(), l.StepName(i)).Plain(language)
			if early = early && step.Name != until; early {
				r := pagetest.Open(t, lesson.Routes(l), l.Address(i).Path)
				r.Language = language
				for more := true; more; more = turn(r, view.Forward) {
					said += r.Text()
				}
			}
			if found := pattern.FindString(said); found != "" {
				t.Errorf("%s says %q", step.Name, found)
			}
		}
	}
}
