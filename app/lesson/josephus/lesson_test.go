package josephus

import (
	"math/rand/v2"
	"testing"

	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/pagetest"
	"corro/app/progress"
)

func TestStepsTakenBackwardsSurviveGuessesThatAreNotSeats(t *testing.T) {
	random, family := rand.New(rand.NewPCG(19, 35)), lesson.Routes(Lesson)
	r := pagetest.Open(t, family, Lesson.Address(0).Path)
	r.Progress.Update(func(record *progress.Record) {
		record.Guesses["josephus/first"], record.Guesses["josephus/four"] = 99, -1
	})
	for i := range Lesson.Steps {
		r.Visit(family, Lesson.Address(len(Lesson.Steps)-1-i).Path)
		for range 120 {
			r.Wander(random)
		}
	}
}

func TestNothingGivesTheSeatAwayEarly(t *testing.T) {
	lessontest.Withholds(t, Lesson, `(seat|asiento|el) 19\b`, "why")
}
