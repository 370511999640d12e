package pilestep

import (
	"corro/app/game"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

var beatWords = text.Open(files, "beats")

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
	return v.Recall(lesson.OptionGuess{Name: guess, Options: starters()}, func(player int) ui.Reply {
		if opening.Safe() == (nim.Player(player) == nim.Second) {
			return ui.Confirm(beatWords.Say("guessed.right", "guess", starters()[player]))
		}
		return ui.Note(beatWords.Say("guessed.wrong", "guess", starters()[player]))
	})
}

// RecallOption is Recall for any guess among options, of which one is right.
func RecallOption(v *lesson.Visit, guess lesson.OptionGuess, right int) func(*game.Scene) {
	return v.Recall(guess, func(option int) ui.Reply {
		if option == right {
			return ui.Confirm(beatWords.Say("guessed.right", "guess", guess.Options[option]))
		}
		return ui.Note(beatWords.Say("guessed.missed", "guess", guess.Options[option]))
	})
}
