// Package pilestep holds the beats that the lessons on piles have in common.
//
// Each takes a widget of package piles with its settings alone, and keeps its
// state under the beat's name. As in lesson.Visit.Do, the beat's words are the
// entry STEP.NAME, filled with the values:
//
//	pilestep.Play(v, "win", piles.Board{Mode: piles.Coached, Opening: classic, Layout: figure.LayoutFor(classic)})
//
// Use lesson.Beat.With to change a scene's Caption or Hints.
package pilestep

import (
	"embed"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/nim"
)

//go:embed words
var files embed.FS

// keep points a widget's state at what the step keeps under a name. The state
// starts afresh whenever it does not fit, as when the step changes the game.
func keep[T any](v *lesson.Visit, name string, state **T, fresh T, widget interface{ Fits() bool }) {
	if *state = lesson.Keep(v, name, fresh, nil); !widget.Fits() {
		**state = fresh
	}
}

// Kept returns the board with the state that the step keeps under a name. Call
// it to read a game, from its own beat or another, or to play one game in several beats.
func Kept(v *lesson.Visit, name string, board piles.Board) piles.Board {
	board.Visit = v.Visit
	keep(v, name, &board.State, board.Fresh(), &board)
	return board
}

// Play is a game on a board, which may come from Kept. It is done for good once
// a game has met the aim of the board's Mode.
func Play(v *lesson.Visit, name string, board piles.Board, values ...any) lesson.Beat {
	if board.State == nil {
		board = Kept(v, name, board)
	}
	return v.Do(name, board.State.Done, board.Scene, values...)
}

// Helping is for the With of a beat that gives away a game from Kept: whoever
// looks at it before winning has had help.
func Helping(board piles.Board) func(*game.Scene) {
	return func(*game.Scene) { board.State.Helped = board.State.Helped || !board.State.Done && !board.Over() }
}

// Method is for a board's With. It replaces the second hint, where that would state the lesson's rule too soon.
func Method(method text.Phrase) func(*game.Scene) {
	return func(scene *game.Scene) {
		if len(scene.Hints) > 1 {
			scene.Hints[1] = method
		}
	}
}

// Opening is a challenge's game: each of the openings in turn, as the reader asks for another.
func Opening(v *lesson.Visit, openings ...nim.Position) nim.Position {
	return openings[v.Round()%len(openings)]
}

// Win opens a challenge, on a board that needs only its Opening. The reader
// chooses who starts, and only an unaided win counts. After a win they are
// offered another game, which starts the whole step again.
func Win(v *lesson.Visit, name string, board piles.Board, values ...any) lesson.Beat {
	board.Mode, board.Start, board.Another = piles.Unaided, piles.ReaderChooses, v.Another
	return Play(v, name, board, values...)
}

// Mark is a strip to mark. It is done once every safe number is marked.
func Mark(v *lesson.Visit, name string, marker piles.Marker, values ...any) lesson.Beat {
	keep(v, name, &marker.State, piles.Marks{Cursor: marker.Given}, &marker)
	return v.Do(name, marker.Solved(), marker.Scene, values...)
}

// MarkGrid is a grid of two piles to mark. It is done once every safe cell is marked.
func MarkGrid(v *lesson.Visit, name string, survey piles.Survey, values ...any) lesson.Beat {
	keep(v, name, &survey.State, piles.Chart{}, &survey)
	return v.Do(name, survey.Solved(), survey.Scene, values...)
}

// Watch is a game to step through. It is done once its end has been seen.
func Watch(v *lesson.Visit, name string, replay piles.Replay, values ...any) lesson.Beat {
	keep(v, name, &replay.State, replay.Fresh(), &replay)
	return v.Do(name, replay.State.Done, replay.Scene, values...)
}

// TryRule has the reader test a rule of their own. It is done while one has its verdict, right or wrong.
func TryRule(v *lesson.Visit, name string, tester piles.Tester, values ...any) lesson.Beat {
	keep(v, name, &tester.State, piles.Rule{}, &tester)
	_, tested := tester.Verdict()
	return v.Do(name, tested, tester.Scene, values...)
}
