package pilestep

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/solver/nim"
)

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
