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
	for _, pile := range p.Sources() {
		for take := range min(p.Size(pile), p.Take.Most()) {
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

func smallest(from int64, fits func(int64) bool) int64 {
	for !fits(from) {
		from++
	}
	return from
}

var lengths = map[searchKey]int64{}

// longest is the most moves that a game can last in which the winner never lets go.
func longest(p nim.Position) int64 {
	key := searchKey{rules: p.Rules}
	copy(key.piles[:], p.Piles)
	if _, known := lengths[key]; !known {
		var most int64
		for _, move := range legalMoves(p) {
			if moverLoses(p) || moverLoses(p.After(move)) {
				most = max(most, 1+longest(p.After(move)))
			}
		}
		lengths[key] = most
	}
	return lengths[key]
}

func isRight(puzzle game.Puzzle, a game.Answer) bool {
	p := puzzle.(exercise.Puzzle)
	position := p.Position
	var want []int64
	switch p.Kind {
	case exercise.ChooseStart:
		return moverLoses(position) == (a[0] == int64(nim.Second))
	case exercise.FindMove:
		return moverLoses(position.After(nim.Move{Pile: position.Sources()[a[0]], Take: a[1]}))
	case exercise.FindLimits:
		for _, option := range p.Exercise().Options {
			if position.Take = nim.Limited(option.Value).Take; moverLoses(position) {
				want = append(want, option.Value)
			}
		}
	case exercise.RefuteClaim:
		return a[0] == smallest(2, func(n int64) bool { return moverLoses(p.Candidates[0].At(n)) && moverLoses(p.Candidates[1].At(n)) })
	case exercise.AddPile:
		given := position.Piles[:len(position.Piles)-1]
		return a[0] == smallest(1, func(n int64) bool { return moverLoses(position.At(append(slices.Clone(given), n)...)) })
	case exercise.FindGap:
		return moverLoses(position.At(a[0], a[0]+slices.Max(position.Piles)-slices.Min(position.Piles)))
	case exercise.CountMoves:
		return int(a[0]) == len(slices.DeleteFunc(legalMoves(position), func(m nim.Move) bool { return !moverLoses(position.After(m)) }))
	case exercise.CountTurns:
		return !moverLoses(position) && a[0] == longest(position)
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
	limits := func(kind exercise.Kind, n int64, lastLoses bool, limits ...int64) game.Puzzle {
		p := exercise.Puzzle{Kind: kind}
		for _, most := range limits {
			p.Position = nim.Rules{Take: nim.Limited(most).Take, LastLoses: lastLoses}.At(n)
			p.Candidates = append(p.Candidates, p.Position)
		}
		return p
	}
	turns := exercise.Puzzle{Kind: exercise.CountTurns, Position: nim.Limited(6).At(37)}
	wins := exercise.Puzzle{Kind: exercise.CountMoves, Position: nim.Rules{}.At(3, 4, 5)}
	for _, c := range []struct {
		puzzle     game.Puzzle
		answer     game.Answer
		slip, says string
	}{
		{exercise.Puzzle{Kind: exercise.FindMove, Position: nim.Limited(6).At(37)}, game.Answer{0, 1}, "unsafe", "takes 1 and leaves 35"},
		{exercise.Puzzle{Kind: exercise.ChooseStart, Position: nim.Limited(6).At(35)}, game.Answer{0}, "faces-safe", "Starting is not always better"},
		{limits(exercise.FindLimits, 55, false, 4, 5), game.Answer{4, 5}, "short-bundles", "holds 6, not 5"},
		{limits(exercise.FindLimits, 55, true, 4, 5), game.Answer{4}, "wrong-ending", "if the last one won"},
		{limits(exercise.RefuteClaim, 24, false, 5, 7), game.Answer{48}, "not-smallest", "48 does work"},
		{limits(exercise.RefuteClaim, 24, false, 5, 7), game.Answer{18}, "unsafe", "limit is 7"},
		{exercise.Puzzle{Kind: exercise.AddPile, Position: nim.Limited(4).At(38, 3)}, game.Answer{38}, "not-smallest", "a smaller one"},
		{turns, game.Answer{6}, "one-player", "as well as your own"},
		{turns, game.Answer{10}, "only-pairs", "how the game begins"},
		{turns, game.Answer{37}, "wrong-length", "must leave 35"},
		{wins, game.Answer{0}, "misses-move", "Take 2 from pile 1"},
		{wins, game.Answer{3}, "extra-move", "from pile 2"},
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

func TestAWrongMarkIsAnsweredBeforeAMissingOne(t *testing.T) {
	checked := 0
	for _, l := range course.Lessons {
		for i := 0; l.Exercises != nil && i < 24; i++ {
			p, ours := l.Series(1+i/8, 5).Puzzle(int64(i % 8)).(exercise.Puzzle)
			if !ours || p.Exercise().Form != game.SomeOptions {
				continue
			}
			e := p.Exercise()
			for _, option := range e.Options {
				mistake, right := e.Judge(game.Answer{option.Value}), slices.Contains(e.Key, option.Value)
				if checked++; mistake != nil && strings.HasPrefix(mistake.Says.Plain("en"), "You missed one") != right {
					t.Errorf("%s, marking %s: %s", l.Name, option.Label.Plain("en"), mistake.Says.Plain("en"))
				}
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d marks were checked", checked)
	}
}

func TestOnAStripTooAWrongMarkComesBeforeTheMissingZero(t *testing.T) {
	e := exercise.Puzzle{Level: 2, Kind: exercise.MarkSafe, Position: nim.Limited(7).At(24)}.Exercise()
	for want, marks := range map[string]game.Answer{"If you leave 7,": {21, 14, 7}, "You missed one": {8, 16, 24}, "16": {0, 8, 24}} {
		if says := e.Judge(marks).Says.Plain("en"); !strings.Contains(says, want) {
			t.Errorf("%v: %s", marks, says)
		}
	}
}
