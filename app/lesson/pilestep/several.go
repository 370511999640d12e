package pilestep

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

// MarkGrid is a grid of two piles to mark. It is done once every safe cell is marked.
func MarkGrid(v *lesson.Visit, name string, survey piles.Survey, values ...any) lesson.Beat {
	keep(v, name, &survey.State, piles.Chart{}, &survey)
	return v.Do(name, survey.Solved(), survey.Scene, values...)
}

// Laid draws a position.
func Laid(p nim.Position, layout figure.Layout) figure.Piles {
	return figure.Piles{Sizes: p.Piles, Layout: layout}
}

// AfterYours draws what the reader's move leaves of a position.
func AfterYours(p nim.Position, move nim.Move, layout figure.Layout) figure.Piles {
	return figure.Piles{Sizes: p.After(move).Piles, Opening: p.Piles, Yours: move, Layout: layout}
}

// AfterTheirs draws what the opponent's move leaves of a position.
func AfterTheirs(p nim.Position, move nim.Move, layout figure.Layout) figure.Piles {
	return figure.Piles{Sizes: p.After(move).Piles, Opening: p.Piles, Theirs: move, Layout: layout}
}

// HowMany asks how many the solver's winning move takes from its pile, which
// the words must name. A wrong amount is shown with the opponent's answer to it.
func HowMany(p nim.Position, layout figure.Layout) lesson.Number {
	win := p.Reason().Move
	return lesson.Number{
		Answer: win.Take, Min: 1, Max: min(p.Piles[win.Pile], p.Take.Most()),
		Figure: Laid(p, layout), Solved: AfterYours(p, win, layout),
		Wrong: func(given int64) (text.Phrase, game.Figure) {
			move := nim.Move{Pile: win.Pile, Take: given}
			left, shown := p.After(move), AfterYours(p, move, layout)
			shown.Marked = left.Reason().Move
			return piles.FindSafeMistake(left).Says, shown
		},
	}
}

// Duel is a game told move by move, in which the opponent starts and the reader has every answer.
type Duel struct {
	Turns  []nim.Turn
	Layout figure.Layout
}

// NewDuel plays the opponent's moves from a safe opening, and the solver's answer to each.
func NewDuel(opening nim.Position, layout figure.Layout, theirs ...nim.Move) Duel {
	played := nim.MustGame(opening)
	for _, move := range theirs {
		played = nim.Must(played.Play(move, played.Position().After(move).Reason().Move))
	}
	return Duel{played.Review(), layout}
}

// After draws the table after the turn with this index. An answer stands beside the move that it answers.
func (d Duel) After(turn int) figure.Piles {
	shown := figure.Piles{Sizes: d.Turns[turn].After.Piles, Opening: d.Turns[0].Before.Piles, Layout: d.Layout}
	if shown.Theirs = d.Turns[turn-turn%2].Move; turn%2 == 1 {
		shown.Yours = d.Turns[turn].Move
	}
	return shown
}

// Terms are the values for a turn: the amount to "take", its "pile", what is
// "left", and "theirs", the opponent's latest amount.
func (d Duel) Terms(turn int) []any {
	move := d.Turns[turn].Move
	return []any{"take", move.Take, "pile", move.Pile + 1, "left", piles.SayPiles(d.Turns[turn].After), "theirs", d.Turns[turn-turn%2].Move.Take}
}

// Tell is the beat that shows a turn.
func (d Duel) Tell(v *lesson.Visit, name string, turn int) lesson.Beat {
	return v.Tell(name, d.After(turn), d.Terms(turn)...)
}

// RecallOption is Recall for any guess among options, of which one is right.
func RecallOption(v *lesson.Visit, guess lesson.OptionGuess, right int64) func(*game.Scene) {
	return func(scene *game.Scene) {
		switch option, made := v.Guess(guess.Name, 0, int64(len(guess.Options)-1)); {
		case !made:
		case option == right:
			scene.Reply = ui.Reply{Tone: ui.Right, Says: beatWords.Say("guessed.right", "guess", guess.Options[option])}
		default:
			scene.Reply = ui.Reply{Tone: ui.Noted, Says: beatWords.Say("guessed.missed", "guess", guess.Options[option])}
		}
	}
}
