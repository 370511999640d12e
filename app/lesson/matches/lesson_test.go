package matches

import (
	"fmt"
	"slices"
	"testing"

	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/view"
	"corro/solver/nim"
)

var routes = lesson.Routes(Lesson)

func path(step string) string { return Lesson.Address(Lesson.Index(step)).Path }

func take(r *pagetest.Reader, amounts ...int) {
	for _, amount := range amounts {
		r.Pick(fmt.Sprint("1:", amount))
		r.Wait()
	}
}

func TestLesson(t *testing.T) { lessontest.Run(t, Lesson) }

func TestNothingIsGivenAwayEarly(t *testing.T) {
	lessontest.Withholds(t, Lesson, `\b7\b`, "small")
	lessontest.Withholds(t, Lesson, `m.ltipl`, "backwards")
	lessontest.Withholds(t, Lesson, `bundle|paquete`, "why")
}

func TestALostGameIsTracedToTheFirstMoveThatLostIt(t *testing.T) {
	r := pagetest.Open(t, routes, path("forty"))
	take(r, 2, 6, 1, 1, 4, 3)
	r.Sees("Leaving 38 lost the game")
	r.SeesNo("6 + 1", "27")
}

func TestASlipIsAnsweredWithWhatWasReallyLeft(t *testing.T) {
	for _, step := range []string{"win", "first-move"} {
		r := pagetest.Open(t, routes, path(step))
		take(r, 1)
		r.Sees("You left 36")
		r.Sees(map[string]string{"win": "took 1 and left 35", "first-move": "takes 1 and leaves 35"}[step])
	}
}

func TestAGameReopensWhereItWasLeft(t *testing.T) {
	r := pagetest.Open(t, routes, path("win"))
	take(r, 1, 3)
	if r = pagetest.Reopen(t, r.Stored, routes, path("win")); r.Hook("pile") != "28" {
		t.Errorf("the game reopens with %s matches", r.Hook("pile"))
	}
}

func TestTheThreeGuessesAreStillShownAsChosen(t *testing.T) {
	guesses := map[string]string{"strategy": "No, it takes luck", "starter": "Odd or even decides", "numbers": "Only the limit"}
	r := pagetest.Open(t, routes, path("questions"))
	for beat, guess := range guesses {
		lessontest.GoTo(t, r, beat)
		r.Press(guess)
	}
	r = pagetest.Reopen(t, r.Stored, routes, path("questions"))
	for beat, guess := range guesses {
		lessontest.GoTo(t, r, beat)
		chosen := r.Find(func(n *view.Node) bool { return n.Attr("aria-pressed") == "true" })
		if len(chosen) != 1 || r.Label(chosen[0]) != guess {
			t.Errorf("%s does not show %q as chosen", beat, guess)
		}
	}
	for name, index := range map[string]int64{"matches/strategy": 1, "matches/starter": 2, "matches/numbers": 1} {
		if saved := r.Progress.Record().Guesses[name]; saved != index {
			t.Errorf("%s is saved as %d", name, saved)
		}
	}
}

func TestAWinAfterAHintOrALookAheadIsNotUnaided(t *testing.T) {
	for _, help := range [][]string{{"hint"}, {"Skip", "Back"}} {
		r := pagetest.Open(t, routes, path("forty"))
		for _, label := range help {
			r.Press(label)
		}
		lessontest.Finish(t, r)
		if r.Sees("does not count"); r.Progress.Record().Steps["matches/forty"] == progress.Solved {
			t.Errorf("after %q the step is saved as solved", help)
		}
	}
}

func TestTheGeneralRuleIsTheSolvers(t *testing.T) {
	for most := int64(1); most <= 12; most++ {
		for n := int64(1); n <= 100; n++ {
			var want []nim.Move
			if over := n % (most + 1); over > 0 {
				want = []nim.Move{{Take: over}}
			}
			if got := pile(n, most).WinningMoves(); !slices.Equal(got, want) {
				t.Fatalf("with %d and a limit of %d, the winning moves are %v", n, most, got)
			}
		}
	}
}

func TestTheLimitsThatWinGoingSecond(t *testing.T) {
	for n, want := range map[int64][]int64{35: {4, 6, 34}, 37: {36}} {
		var got []int64
		for most := int64(1); most <= n; most++ {
			if pile(n, most).Safe() {
				got = append(got, most)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("with %d they are %v", n, got)
		}
	}
}

func TestTheLuckyPlanLosesToEveryOtherMove(t *testing.T) {
	for first := 1; first <= 6; first++ {
		r := pagetest.Open(t, routes, path("one-win")+"#beat-beat")
		r.Wait()
		take(r, first)
		if left := r.Hook("pile"); (left == "7") != (first == 4) {
			t.Errorf("after taking %d the plan leaves %s", first, left)
		} else if first != 4 {
			lessontest.Finish(t, r)
			r.Sees("You win")
		}
	}
}

func TestWithAGapTheMultiplesOfThreeAreSafe(t *testing.T) {
	for n := range int64(100) {
		if p := gapped.At(n); p.Safe() != (n%3 == 0) || !p.Safe() && !p.Legal(nim.Move{Take: n % 3}) {
			t.Errorf("the rule fails at %d", n)
		}
	}
}
