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
	"corro/app/ui"
	"corro/solver/nim"
)

//go:embed words
var files embed.FS

var beatWords = text.Open(files, "beats")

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

// starters are the options of a guess at the winner, in the order of nim.Player.
func starters() []text.Phrase { return []text.Phrase{beatWords.Say("first"), beatWords.Say("second")} }

// WhoWins asks whether the first or the second player wins. The guess is saved
// under its own name, for any step of the lesson.
func WhoWins(v *lesson.Visit, name, guess string, figure game.Figure, values ...any) lesson.Beat {
	return v.GuessOption(name, lesson.OptionGuess{Name: guess, Options: starters(), Figure: figure}, values...)
}

// Recall sets a guess from WhoWins, if one was made, beside the truth about the
// opening. Give it to the With of the beat that tells who wins.
func Recall(v *lesson.Visit, guess string, opening nim.Position) func(*game.Scene) {
	return func(scene *game.Scene) {
		switch player, made := v.Guess(guess, 0, 1); {
		case !made:
		case opening.Safe() == (nim.Player(player) == nim.Second):
			scene.Reply = ui.Reply{Tone: ui.Right, Says: beatWords.Say("guessed.right", "guess", starters()[player])}
		default:
			scene.Reply = ui.Reply{Tone: ui.Noted, Says: beatWords.Say("guessed.wrong", "guess", starters()[player])}
		}
	}
}
