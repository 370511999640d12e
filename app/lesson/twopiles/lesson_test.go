package twopiles

import (
	"slices"
	"testing"

	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/lesson/pilestep"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/nim"
)

func TestLesson(t *testing.T) { lessontest.Run(t, Lesson) }

func TestNothingIsGivenAwayEarly(t *testing.T) {
	lessontest.Withholds(t, Lesson, `mirror|espejo|equal|igual|cop[yi]`, "trick")
	lessontest.Withholds(t, Lesson, `diagonal|diff?erenc`, "map")
}

func TestEachQuestionOfTheProofStandsUnderItsPosition(t *testing.T) {
	lessontest.PicturesItsQuestions(t, Lesson, len(openings))
}

func TestTheSquareThatTheWordsCallFramedHasItsFrame(t *testing.T) {
	r := pagetest.Open(t, lesson.Routes(Lesson), "lessons/two-piles/map/")
	r.Sees("The framed one")
	if frames := r.Find(func(n *view.Node) bool { return n.Tag == "rect" && n.Classes == "here" }); len(frames) != 1 {
		t.Errorf("the map has %d frames", len(frames))
	}
}

func TestTheExamplesAreWhatTheWordsSay(t *testing.T) {
	failed := level.After(uncovered[0]).After(uncovered[1])
	for _, p := range []nim.Position{nearlyLevel, largerNearlyLevel, evenTotal, uneven, far, firstWins, failed} {
		if p.Safe() {
			t.Errorf("%v is shown as a win for whoever moves", p.Piles)
		}
	}
	if !level.Safe() || !firstLoses.Safe() || (evenTotal.Piles[0]+evenTotal.Piles[1])%2 != 0 {
		t.Error("an example is not what the words say")
	}
	for _, duel := range []pilestep.Duel{watched, mirrored, stairs} {
		for i := 0; i < len(duel.Turns); i += 2 {
			if theirs := duel.Turns[i].Move; duel.Turns[i+1].Move != (nim.Move{Pile: 1 - theirs.Pile, Take: theirs.Take}) {
				t.Errorf("the answer to %v is not its copy", theirs)
			}
		}
	}
	if !mirrored.Turns[5].After.Over() || !stairs.Turns[5].After.Over() {
		t.Error("a game that is told to its end is not over")
	}
}

func TestTheRuleAndItsTwistHoldOnALargeMap(t *testing.T) {
	const side = 40
	var changed []figure.Pair
	for i := range int64(side * side) {
		a, b := i/side, i%side
		p, twisted := plain.At(a, b), lastLoses.At(a, b)
		if p.Safe() != (a == b) || a > b && !p.After(nim.Move{Take: a - b}).Safe() {
			t.Errorf("the rule fails at %v", p.Piles)
		}
		if p.Safe() != twisted.Safe() {
			changed = append(changed, figure.Pair{a, b})
		}
		if b <= 1 && a > 1 && !twisted.After(nim.Move{Take: a + b - 1}).Safe() {
			t.Errorf("leaving a single match loses from %v", p.Piles)
		}
	}
	if !slices.Equal(changed, []figure.Pair{{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
		t.Errorf("the twist changes %v", changed)
	}
}
