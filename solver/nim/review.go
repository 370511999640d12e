package nim

import (
	"cmp"
	"slices"
)

// Outcome is what a move did to its player's chances.
type Outcome int

// The outcomes of a move.
const (
	NoWin    Outcome = iota // the player faced a safe position, so every move loses
	Kept                    // it leaves a safe position
	GaveAway                // another move would have won
)

// Turn is one move of a game, judged.
type Turn struct {
	Player        Player
	Move          Move
	Before, After Position
	Outcome       Outcome
	Better        Move // when it GaveAway the win, the winning move most like it
}

// Review judges each move played.
func (g Game) Review() []Turn {
	turns := make([]Turn, g.played)
	position := g.opening
	for i, m := range g.Moves() {
		turns[i] = judge(Player(i%2), position, m)
		position = turns[i].After
	}
	return turns
}

// LosingMove returns the index of the move by which player lost a win that they
// have never had back. There is none if they can win now, or never could.
func (g Game) LosingMove(player Player) (index int, found bool) {
	if g.now.Safe() != (g.Turn() == player) {
		return 0, false
	}
	for i, turn := range slices.Backward(g.Review()) {
		if turn.Outcome == GaveAway {
			return i, true
		}
	}
	return 0, false
}

// Last judges the latest move, if there is one.
func (g Game) Last() (Turn, bool) {
	if g.played == 0 {
		return Turn{}, false
	}
	return judge(g.Turn().Other(), g.Undo().now, g.moves[g.played-1]), true
}

func judge(player Player, before Position, m Move) Turn {
	turn := Turn{Player: player, Move: m, Before: before, After: before.After(m)}
	switch {
	case turn.After.Safe():
		turn.Outcome = Kept
	case !before.Safe():
		turn.Outcome = GaveAway
		turn.Better = slices.MinFunc(before.WinningMoves(), func(a, b Move) int {
			return cmp.Compare(m.distance(a), m.distance(b))
		})
	}
	return turn
}

// distance measures how unlike two moves are: another pile is further than any
// other amount.
func (m Move) distance(other Move) int64 {
	distance := max(m.Take-other.Take, other.Take-m.Take)
	if m.Pile != other.Pile {
		distance += MaxPile
	}
	return distance
}
