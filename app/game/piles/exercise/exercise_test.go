package exercise_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"corro/app/course"
	"corro/app/game"
	"corro/app/game/exercisetest"
	"corro/app/game/piles/exercise"
	"corro/app/pagetest"
	"corro/solver/nim"
)

func TestEveryAnswerIsJudgedAsBruteForceWould(t *testing.T) {
	for _, l := range course.Lessons {
		if l.Exercises == nil {
			continue
		}
		if _, ours := l.Series(1, 1).Puzzle(0).(exercise.Puzzle); ours {
			t.Run(l.Name, func(t *testing.T) { exercisetest.Run(t, l.Name, l.Exercises, isRight) })
		}
	}
}

func legalMoves(p nim.Position) []nim.Move {
	var moves []nim.Move
	for pile, size := range p.Piles {
		for take := range min(size, p.Take.Most()) {
			moves = append(moves, nim.Move{Pile: pile, Take: take + 1})
		}
	}
	return moves
}

type searchKey struct {
	rules nim.Rules
	piles [4]int64
}

var searched = map[searchKey]bool{}

// moverLoses searches the whole game tree.
func moverLoses(p nim.Position) bool {
	key := searchKey{rules: p.Rules}
	if copy(key.piles[:], p.Piles) < len(p.Piles) {
		panic(fmt.Sprint("too many piles: ", p.Piles))
	}
	slices.Sort(key.piles[:])
	loses, known := searched[key]
	if !known {
		moves := legalMoves(p)
		loses = !slices.ContainsFunc(moves, func(m nim.Move) bool { return moverLoses(p.After(m)) })
		if moves == nil {
			loses = !p.LastLoses
		}
		searched[key] = loses
	}
	return loses
}

func isRight(puzzle game.Puzzle, a game.Answer) bool {
	p := puzzle.(exercise.Puzzle)
	position := p.Position
	var want []int64
	switch p.Kind {
	case exercise.ChooseStart:
		return moverLoses(position) == (a[0] == int64(nim.Second))
	case exercise.FindMove:
		return moverLoses(position.After(nim.Move{Pile: int(a[0]), Take: a[1]}))
	case exercise.SpotMistake:
		for i, move := range p.Moves {
			if !moverLoses(position) && !moverLoses(position.After(move)) {
				want = append(want, int64(i))
			}
			position = position.After(move)
		}
	default:
		candidates := p.Candidates
		for n := int64(0); p.Candidates == nil && n <= position.Piles[0]; n++ {
			candidates = append(candidates, position.At(n))
		}
		for i, candidate := range candidates {
			if moverLoses(candidate) {
				want = append(want, int64(i))
			}
		}
	}
	return slices.Equal(slices.Sorted(slices.Values(a)), want)
}

func TestTheUsualMistakesAreNamed(t *testing.T) {
	played := exercise.Puzzle{Kind: exercise.SpotMistake, Position: nim.Limited(3).At(10), Moves: []nim.Move{{Take: 2}, {Take: 1}, {Take: 1}, {Take: 2}}}
	proof := func(level int) game.Puzzle {
		return course.LessonAt("matches", 0).Series(level, 7).Puzzle(game.SetSize - 1)
	}
	for _, c := range []struct {
		puzzle     game.Puzzle
		answer     game.Answer
		slip, says string
	}{
		{exercise.Puzzle{Kind: exercise.FindMove, Position: nim.Limited(6).At(37)}, game.Answer{0, 1}, "unsafe", "takes 1 and leaves 35"},
		{exercise.Puzzle{Kind: exercise.ChooseStart, Position: nim.Limited(6).At(35)}, game.Answer{0}, "faces-safe", "Starting is not always better"},
		{played, game.Answer{0}, "kept", "it leaves 8"},
		{played, game.Answer{1}, "facing", "B was facing 8"},
		{proof(3), game.Answer{0, 1, 2, 3, 4, 5, 6}, "examples-prove", "has no place"},
		{proof(1), game.Answer{0, 1}, "unfinished", "2 more lines"},
	} {
		mistake := c.puzzle.Exercise().Judge(c.answer)
		if says := mistake.Says.Plain("en"); mistake.Slip != c.slip || !strings.Contains(says, c.says) {
			t.Errorf("%s, %v: got %s, %q; want %s, %q", c.puzzle, c.answer, mistake.Slip, says, c.slip, c.says)
		}
		pagetest.Check(t, mistake.Figure())
	}
}

func TestWhoStartsCannotBeToldWithoutLooking(t *testing.T) {
	for _, l := range course.Lessons {
		for level := 1; level <= 3 && l.Exercises != nil; level++ {
			asked, first := 0, 0
			for index := range int64(100 * game.SetSize) {
				if p, _ := l.Series(level, 1).Puzzle(index).(exercise.Puzzle); p.Kind == exercise.ChooseStart {
					asked++
					if !p.Position.Safe() {
						first++
					}
				}
			}
			if 3*first < asked || 3*first > 2*asked {
				t.Errorf("%s, level %d: starting wins %d of %d", l.Name, level, first, asked)
			}
		}
	}
}

func TestARecipeWithTooFewPuzzlesSaysSo(t *testing.T) {
	defer func() {
		if complaint := fmt.Sprint(recover()); !strings.Contains(complaint, "too few puzzles") {
			t.Errorf("got %s", complaint)
		}
	}()
	narrow := exercise.Recipe(false, func(d *game.Dice, _ int) nim.Position { return nim.Limited(3).At(d.Between(4, 6)) })
	game.Series{Recipe: narrow, Level: 1}.Puzzle(game.SetSize - 1)
}
