package lesson_test

import (
	"regexp"
	"testing"

	"corro/app/address"
	"corro/app/course"
)

func TestEveryLessonHasACoverAndNamesFitForAddresses(t *testing.T) {
	// The last two are addresses of practice and of the teachers' pages.
	fit, taken := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`), map[string]bool{address.Mix: true, "history": true}
	claim := func(parent, name string) {
		if !fit.MatchString(name) || taken[parent+name] {
			t.Errorf("the name %q is taken, or is not lower-case words and hyphens", parent+name)
		}
		taken[parent+name] = true
	}
	for _, l := range course.Lessons {
		claim("", l.Name)
		for _, step := range l.Steps {
			claim(l.Name+"/", step.Name)
		}
		if l.Cover == nil {
			t.Errorf("the lesson %s has no Cover", l.Name)
		}
	}
}
