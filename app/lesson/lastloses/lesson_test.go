package lastloses

import (
	"slices"
	"testing"

	"corro/app/lesson/lessontest"
	"corro/solver/nim"
)

func TestLesson(t *testing.T) { lessontest.Run(t, Lesson) }

func TestNothingIsGivenAwayEarly(t *testing.T) {
	lessontest.Withholds(t, Lesson, `(multiple of|múltiplo de) 4`, "backwards")
	lessontest.Withholds(t, Lesson, `bundle|paquete|remainder|\bresto\b`, "why")
	lessontest.Withholds(t, Lesson, `shift|desplaz`, "endings")
}

func TestTheReplayIsTheArticlesGame(t *testing.T) {
	var left []int64
	for _, turn := range printed.Review() {
		left = append(left, turn.After.Piles[0])
	}
	if !slices.Equal(left, []int64{15, 13, 12, 9, 6, 5, 3, 1, 0}) {
		t.Errorf("the game goes %v", left)
	}
}

func TestEveryPileBeginsLikeTheOneThatStandsForItsRemainder(t *testing.T) {
	for n := int64(1); n <= 200; n++ {
		if got, want := classic.At(n).Reason().Move, withRemainder(n%4).Reason().Move; got != want || classic.At(n).Safe() != (n%4 == 1) {
			t.Errorf("with %d the move is %v, not %v", n, got, want)
		}
	}
}

func TestChangingTheEndingShiftsTheSafeNumbersByOne(t *testing.T) {
	for most := int64(1); most <= 8; most++ {
		for n := range int64(100) {
			if nim.Limited(most).At(n).Safe() != pile(n+1, most).Safe() {
				t.Errorf("with a limit of %d, %d does not shift", most, n)
			}
		}
	}
}

func TestTheChallengesLeaveEveryRemainder(t *testing.T) {
	remainders := map[int64]bool{}
	for _, p := range challenges {
		remainders[p.Reason().Divisions[0].Remainder] = true
	}
	if len(remainders) != 4 {
		t.Errorf("they leave %v", remainders)
	}
}
