package nimlesson

import (
	"slices"
	"strconv"
	"testing"

	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/pagetest"
	"corro/solver/nim"
)

func TestLesson(t *testing.T) { lessontest.Run(t, Lesson) }

func TestNothingGivesTheRuleAwayEarly(t *testing.T) {
	lessontest.Withholds(t, Lesson, `paired|\bodd\b|partner|emparej|impar|pareja`, "pattern")
}

func TestEachQuestionOfTheProofStandsUnderItsPosition(t *testing.T) {
	lessontest.PicturesItsQuestions(t, Lesson, len(openings))
}

func TestTheProofCanBeAnsweredFromItsPictures(t *testing.T) {
	for round, opening := range openings {
		r := lessontest.OpenChallenge(t, Lesson, round)
		lessontest.GoTo(t, r, "take")
		shown := plain.At(lessontest.PilesShown(r)...)
		if shown.Safe() {
			t.Fatalf("%v asks for a winning move under %v, which has none", opening.Piles, shown.Piles)
		}
		r.Enter("answer", strconv.FormatInt(shown.Reason().Move.Take, 10))
		r.Sees("every column is even")
		for beat, safe := range map[string]bool{"break": true, "mend": false, "end": true} {
			if lessontest.GoTo(t, r, beat); plain.At(lessontest.PilesShown(r)...).Safe() != safe {
				t.Errorf("%v: %s stands under %v", opening.Piles, beat, lessontest.PilesShown(r))
			}
		}
	}
}

func TestSkippingDoesNotFinishTheLesson(t *testing.T) {
	routes := lesson.Routes(Lesson)
	r := pagetest.Open(t, routes, Lesson.Address(0).Path)
	for i := range Lesson.Core() {
		r.Visit(routes, Lesson.Address(i).Path)
	}
	lessontest.GoTo(t, r, "ending")
	if r.SeesNo("You can now"); Lesson.Finished(r.Progress.Record()) {
		t.Error("the lesson is finished with nothing done")
	}
}

func TestTheExamplesAreWhatTheWordsSay(t *testing.T) {
	for _, p := range []nim.Position{twins, smallest, paired, beforeEnding, restored, onePile, twoPiles, lastOfPile, unseen} {
		if !p.Safe() {
			t.Errorf("%v is shown as safe", p.Piles)
		}
	}
	for _, p := range []nim.Position{
		classic, classic.After(levelling), classic.After(emptying), evenButUnsafe, nearlyPaired, unpaired, another, ending, limited,
	} {
		if p.Safe() {
			t.Errorf("%v is shown as a win for whoever moves", p.Piles)
		}
	}
	if wins := classic.WinningMoves(); len(wins) != 1 || wins[0].Pile != 0 || isMirror(classic.After(wins[0])) {
		t.Errorf("%v is won by %v, and not only in its smallest pile", classic.Piles, wins)
	}
	if !wholeGame.Turns[len(wholeGame.Turns)-1].After.Over() {
		t.Error("the whole game is not over")
	}
}

func isMirror(p nim.Position) bool {
	sizes := slices.Sorted(slices.Values(p.Piles))
	return sizes[0] == 0 && sizes[1] == sizes[2]
}

func TestEveryFirstMoveOfTheSmallestGameIsAnsweredWithAMirror(t *testing.T) {
	seen := map[nim.Move]bool{}
	for kind, moves := range firstMoves {
		for _, move := range moves {
			seen[move] = true
			left := smallest.After(move)
			if slices.Contains(left.Piles, 0) != (kind == 0) || !isMirror(left.After(left.Reason().Move)) {
				t.Errorf("%v is not answered as the words say", move)
			}
		}
	}
	if len(seen) != 1+2+3 {
		t.Errorf("%d first moves are listed", len(seen))
	}
}

// The method is followed as the words give it, with either ending.
func TestRetyingAPileOfTheLargestOddColumnWins(t *testing.T) {
	const side = 16
	for i := range int64(side * side * side) {
		sizes := []int64{i % side, i / side % side, i / side / side}
		p, twisted, odd := plain.At(sizes...), lastLoses.At(sizes...), sizes[0]^sizes[1]^sizes[2]
		if p.Safe() != (odd == 0) {
			t.Fatalf("%v is not safe exactly when paired", sizes)
		}
		for pile, size := range sizes {
			if odd == 0 || size&nim.Split(odd)[0] == 0 {
				continue
			}
			move := nim.Move{Pile: pile, Take: size - (size ^ odd)}
			if !p.Legal(move) || !p.After(move).Safe() {
				t.Fatalf("retying pile %d of %v does not win", pile+1, sizes)
			}
			if twisted.Reason().Large == 1 {
				move.Take = size - 1 + int64(twisted.Reason().Ones%2)
			}
			if twisted.Reason().Large > 0 && !twisted.After(move).Safe() {
				t.Fatalf("%v does not win %v when the last match loses", move, sizes)
			}
		}
	}
}
